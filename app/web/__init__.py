"""Everything that knows about HTTP. `routes` answers requests, `views` prepares what they show."""

from pathlib import Path

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from app.web import assets, compression, errors, headers, security, services, templating
from app.web.cookies import TwoCookies
from app.web.prefix import mounted_at
from app.web.routes import board, lab, menu, pages, review


def init_app(app: Flask, static_folder: Path) -> None:
    app.session_interface = TwoCookies()
    services.init_app(app)
    templating.init_app(app, assets.init_app(app, static_folder))
    security.init_app(app)
    errors.init_app(app)
    for topic in (board, menu, pages, review, lab):
        app.register_blueprint(topic.blueprint)

    wsgi_app = compression.compressed(headers.with_standard_headers(app.wsgi_app))
    if prefix := app.config["APPLICATION_ROOT"].rstrip("/"):
        wsgi_app = mounted_at(prefix, wsgi_app)
    if app.config["PRODUCTION"]:
        wsgi_app = ProxyFix(wsgi_app, x_for=0, x_proto=1, x_host=1)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign, assignment]
