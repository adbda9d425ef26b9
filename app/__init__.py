"""Pig, the dice game."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(overrides: Mapping[str, Any] | None = None) -> "Flask":
    """The WSGI application, configured from the environment and then from `overrides`."""
    # Imported here, so that `import app.rules` loads neither Flask nor NumPy.
    from flask import Flask

    from app import config, logs
    from app.web import assembly

    # A wheel carries the templates inside the package. In a checkout they are beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent

    logs.log_to_stdout()
    app = Flask(__name__, template_folder=root / "templates", static_folder=None)
    app.config.update(config.load(overrides or {}))
    assembly.init_app(app, root / "static")
    return app
