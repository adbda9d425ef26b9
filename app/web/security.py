"""What every request must satisfy before a route sees it."""

from flask import Flask, abort, request
from flask_wtf.csrf import CSRFError, CSRFProtect

from app.config import MAX_BODY_BYTES


def init_app(app: Flask) -> None:
    app.before_request(_check_fields)
    _Protection(app)  # type: ignore[no-untyped-call]


class _Protection(CSRFProtect):
    def protect(self, apply_exemptions: bool = False) -> None:
        try:
            super().protect(apply_exemptions)  # type: ignore[no-untyped-call]
        except ValueError as error:  # Flask-WTF parses the referrer unguarded.
            raise CSRFError from error


def _check_fields() -> None:
    """No form of ours repeats a field, and guessing which value was meant could lose a move."""
    if request.routing_exception:
        raise request.routing_exception  # A wrong address is not to be reported as a CSRF failure.
    posted = request.method == "POST"
    # Werkzeug cuts a body of undeclared length off at the limit without complaint.
    if posted and not request.content_length and len(request.get_data()) >= MAX_BODY_BYTES:
        abort(413)
    fields = request.form if posted else request.args
    for name, values in fields.lists():
        if len(values) > 1:
            abort(400, f"The field “{name[:30]}” was sent more than once.")
