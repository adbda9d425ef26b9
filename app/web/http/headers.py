"""The headers on every response."""

from flask import Flask, Response, request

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
    if response.mimetype not in _NEVER_A_PAGE:
        response.headers.extend(HEADERS)
    # With any weaker setting than no-store, Back would show an old board.
    response.headers.setdefault("Cache-Control", "no-store")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
