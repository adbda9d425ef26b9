"""Friendly error pages, each with a way back to the game."""

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, InternalServerError, ServiceUnavailable

from app.analysis.cache import BusyError
from app.web import session
from app.web.redirects import to_board
from app.web.routes import menu
from app.web.views.notices import RETRY_SECONDS

PAGES = {
    400: ("That did not make sense to us", "The request could not be read."),
    404: ("No such page", "There is nothing at this address."),
    405: ("Not that way", "This address only works from its own button or link."),
    413: ("That is too much to send", "The request was far larger than any form here."),
    500: ("Something broke", "That was our fault. Your game is as you left it."),
    503: (
        "The pig is thinking",
        "The solver is busy with other games. Yours is unchanged: try again in a few seconds.",
    ),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _show)
    app.register_error_handler(BusyError, _busy)
    app.register_error_handler(CSRFError, _unverified)
    app.register_error_handler(Exception, _crashed)


def _show(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, message = PAGES.get(status, PAGES[400])
    if error.description and error.description != type(error).description:
        message = error.description
    current_app.logger.info("%s at %s", status, _route())
    page = render_template("error.html", status=status, title=title, message=message)
    return page, status, error.get_headers()


def _busy(error: BusyError) -> ResponseReturnValue:
    return _show(ServiceUnavailable(retry_after=RETRY_SECONDS))


def _unverified(error: CSRFError) -> ResponseReturnValue:
    if request.endpoint == "menu.submit" and _sent_from_here():
        return menu.show_again()
    if session.is_empty() and "csrf_token" in request.form:
        return to_board(notice="lost")
    error.description = "That form could not be verified, so nothing changed. Reload the game."
    return _show(error)


def _sent_from_here() -> bool:
    """Another site's form arrives without our cookie. A menu would set a new one over the game."""
    return request.origin is None or request.origin == request.host_url.rstrip("/")


def _crashed(error: Exception) -> ResponseReturnValue:
    if current_app.testing or current_app.debug:
        raise error
    current_app.logger.error("Unhandled error at %s", _route(), exc_info=error)
    return _show(InternalServerError())


def _route() -> str:
    """The pattern, never the path: a shared link holds the players' names."""
    return request.url_rule.rule if request.url_rule else "an unknown route"
