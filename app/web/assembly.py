"""Fits the plumbing and the pages to an app."""

import importlib
import pkgutil
from pathlib import Path
from typing import cast

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from app.web import pages
from app.web.http import (
    assets,
    compression,
    errors,
    headers,
    health,
    language,
    manifest,
    proxy,
    security,
    services,
    templating,
)
from app.web.http.cookies import SplitCookies


def init_app(app: Flask, static_folder: Path) -> None:
    app.session_interface = SplitCookies()
    # A name takes far less of the cookie as UTF-8 than as escapes.
    cast(DefaultJSONProvider, app.json).ensure_ascii = False
    assets.init_app(app, static_folder)
    # The language comes first, so that a request that is refused is refused in it.
    for part in (language, security, services, templating, errors, headers, compression):
        part.init_app(app)
    for part in (health, manifest, proxy):
        part.init_app(app)
    for page in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        app.register_blueprint(importlib.import_module(f"{page.name}.routes").blueprint)
