"""Serving under a path such as /pig/."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def mounted_at(prefix: str, app: WSGIApplication) -> WSGIApplication:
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
