"""Everything that knows about HTTP. `routes` answers requests, `views` prepares what they show."""

from pathlib import Path

from flask import Flask

from app.web import assets, compression, errors, security, services
from app.web.routes import board, lab, menu, pages, review
from app.web.session import SessionInterface
from app.web.views import numbers


def init_app(app: Flask, static_folder: Path) -> None:
    app.session_interface = SessionInterface()
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(numbers.FILTERS)
    services.init_app(app)
    assets.init_app(app, static_folder)
    security.init_app(app)
    errors.init_app(app)
    app.after_request(compression.compress)
    for topic in (board, menu, pages, review, lab):
        app.register_blueprint(topic.blueprint)
