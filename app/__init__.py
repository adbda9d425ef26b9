"""Pig, the dice game."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(overrides: Mapping[str, Any] | None = None) -> "Flask":
    """The WSGI application, configured from the environment and then from `overrides`."""
    # The imports are inside the functions, so that `import app.game.rules` loads no Flask or NumPy.
    from flask import Flask

    from app import config
    from app.server import logs

    # A wheel carries the templates inside the package. In a checkout they are beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent

    logs.log_to_stdout()
    app = Flask(__name__, template_folder=root / "templates", static_folder=None)
    app.config.update(config.load(overrides or {}))
    _add_plumbing(app, root / "static")
    _add_pages(app)
    return app


def _add_plumbing(app: "Flask", static_folder: Path) -> None:
    from app.web.http import (
        address,
        assets,
        compression,
        errors,
        headers,
        language,
        proxy,
        security,
        services,
        session_cookie,
        templating,
        visit,
    )

    address.init_app(app)
    assets.init_app(app, static_folder)
    session_cookie.init_app(app)
    # The language is chosen before a request is checked, so that a refusal is in that language.
    language.init_app(app)
    security.init_app(app)
    services.init_app(app)
    visit.init_app(app)
    templating.init_app(app)
    errors.init_app(app)
    headers.init_app(app)
    compression.init_app(app)
    proxy.init_app(app)


def _add_pages(app: "Flask") -> None:
    from app.web.http import health, manifest
    from app.web.pages.apart import routes as apart
    from app.web.pages.backup import routes as backup
    from app.web.pages.board import routes as board
    from app.web.pages.class_game import routes as class_game
    from app.web.pages.classroom import routes as classroom
    from app.web.pages.games import routes as games
    from app.web.pages.join import routes as join
    from app.web.pages.lab import routes as lab
    from app.web.pages.learn import routes as learn
    from app.web.pages.menu import routes as menu
    from app.web.pages.practice import routes as practice
    from app.web.pages.puzzles import routes as puzzles
    from app.web.pages.review import routes as review
    from app.web.pages.rules import routes as rules
    from app.web.pages.teachers import routes as teachers
    from app.web.play import buttons

    app.register_blueprint(board.blueprint)
    app.register_blueprint(buttons.blueprint)
    app.register_blueprint(buttons.blueprint, name="practice_buttons", url_prefix="/practice/game")
    app.register_blueprint(menu.blueprint)
    app.register_blueprint(games.blueprint)
    app.register_blueprint(backup.blueprint)
    app.register_blueprint(review.blueprint)
    app.register_blueprint(puzzles.blueprint)
    app.register_blueprint(practice.blueprint)
    app.register_blueprint(apart.blueprint)
    app.register_blueprint(rules.blueprint)
    app.register_blueprint(learn.blueprint)
    app.register_blueprint(lab.blueprint)
    app.register_blueprint(class_game.blueprint)
    app.register_blueprint(classroom.blueprint)
    app.register_blueprint(join.blueprint)
    app.register_blueprint(teachers.blueprint)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(manifest.blueprint)
