"""What every request must satisfy, and the headers on every response."""

from flask import Flask, Response, abort, request
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Over HTTPS the CSRF check needs the referrer, so "no-referrer" would break every POST.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def init_app(app: Flask) -> None:
    if app.config["PRODUCTION"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_proto=1, x_host=1)  # type: ignore[method-assign]
    app.before_request(_check_fields)
    CSRFProtect(app)
    app.after_request(_add_headers)


def _check_fields() -> None:
    """No form of ours repeats a field, and guessing which value was meant could lose a move."""
    if request.routing_exception:
        raise request.routing_exception  # A wrong address is not to be reported as a CSRF failure.
    posted = request.method == "POST"
    # Werkzeug cuts a chunked body off at the limit without complaint.
    if posted and len(request.get_data()) == request.max_content_length:
        abort(413)
    fields = request.form if posted else request.args
    for name, values in fields.lists():
        if len(values) > 1:
            abort(400, f"The field “{name[:30]}” was sent more than once.")


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    # With anything weaker, Back shows an old board.
    response.headers.setdefault("Cache-Control", "no-store")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
