"""The headers on every response."""

from flask import Flask, Response, request

from app.web.http.templating import is_for_script, takes_parts

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # With "no-referrer", an older browser's forms would not say that they are ours.
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}
_NEVER_A_PAGE = {"text/css", "text/javascript"}


def init_app(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A browser opens no address with that header, so what answers it is never a page of its own.
    if response.mimetype not in _NEVER_A_PAGE and not takes_parts():
        response.headers.extend(HEADERS)
    response.headers.setdefault("Cache-Control", _caching_of(response))
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response


def _caching_of(response: Response) -> str:
    """On Back, a browser fetches a page again if it may not store it, and so no old board shows.

    It cannot do that for a page that answered a form, such as the menu with a mistake marked. It
    would show an error of its own, and lose what was typed. So it may keep those.
    """
    if request.method == "POST" and not (response.location or is_for_script()):
        return "private, max-age=0"
    return "no-store"
