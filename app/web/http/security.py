"""What every request must satisfy before a route sees it."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, abort, current_app, request
from flask_wtf.csrf import CSRFProtect

from app.config import MAX_BODY_BYTES
from app.web.http import origin
from app.web.text.words import _

View = TypeVar("View", bound=Callable[..., object])

csrf = CSRFProtect()


def init_app(app: Flask) -> None:
    app.before_request(_check_request)
    csrf.init_app(app)


def reads(*names: str) -> Callable[[View], View]:
    """Names a route's fields. Each may come once: guessing between two values could lose a move."""

    def mark(view: View) -> View:
        vars(view)["fields"] = names
        return view

    return mark


def _check_request() -> None:
    if request.routing_exception:
        raise request.routing_exception  # A wrong address is not to be reported as a CSRF failure.
    names = getattr(current_app.view_functions[str(request.endpoint)], "fields", ())
    if request.method != "POST":
        return _check_once(names, request.args.getlist)
    # Werkzeug cuts a body of undeclared length off at the limit without complaint.
    if not request.content_length and len(request.get_data()) >= MAX_BODY_BYTES:
        abort(413)
    _check_once(("csrf_token", *names), request.form.getlist)
    return origin.check()


def _check_once(names: tuple[str, ...], values_of: Callable[[str], list[str]]) -> None:
    for name in names:
        if len(values_of(name)) > 1:
            abort(400, _("The field “%(name)s” was sent more than once.", name=name))
