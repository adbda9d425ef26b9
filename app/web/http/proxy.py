"""What a proxy changes about our address: the scheme, and a path such as /pig/."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix


def init_app(app: Flask) -> None:
    wsgi_app: WSGIApplication = app.wsgi_app
    if prefix := app.config["APPLICATION_ROOT"].rstrip("/"):
        wsgi_app = _mounted_at(prefix, wsgi_app)
    if app.config["PRODUCTION"]:
        # Not every host sets or strips X-Forwarded-Host, so a visitor may have written it.
        wsgi_app = ProxyFix(wsgi_app, x_for=1, x_proto=1, x_host=0)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign, assignment]


def _mounted_at(prefix: str, app: WSGIApplication) -> WSGIApplication:
    """Links start with `prefix`. A request may or may not, as some proxies take it off.

    Flask has no hook for this: the request is routed before any of them runs.
    """

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if not environ.get("SCRIPT_NAME") and f"{path}/".startswith(f"{prefix}/"):
            path = path.removeprefix(prefix)
        environ.update(SCRIPT_NAME=prefix, PATH_INFO=path or "/")
        return app(environ, start_response)

    return respond
