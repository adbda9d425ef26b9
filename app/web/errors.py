"""Friendly error pages, each with a way back to the game."""

from urllib.parse import quote

from flask import Flask, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, ServiceUnavailable

from app.analysis.cache import BusyError
from app.web import origin, session
from app.web.redirects import to_board
from app.web.routes import menu
from app.web.typed import without_tail
from app.web.views.notices import NOTICES, RETRY_SECONDS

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
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(origin.ForeignFormError, _foreign)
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


def _not_found(error: NotFound) -> ResponseReturnValue:
    """A link to any page may have picked up the punctuation that followed it."""
    path = request.path.partition("&")[0]
    meant = without_tail(path) if any(map(str.isalnum, path)) else "/"
    meant = "/" if meant == request.script_root else meant
    if meant != request.path and current_app.url_map.bind("").test(meant, "GET"):
        query = request.query_string.decode("latin-1")
        return redirect(f"{request.script_root}{quote(meant)}{'?' * bool(query)}{query}", 303)
    return _show(error)


def _foreign(error: origin.ForeignFormError) -> ResponseReturnValue:
    current_app.logger.warning("A form was refused at %s: %s", _route(), error.advice)
    if request.endpoint == "menu.submit" and session.has_seed():
        return menu.show_again(str(error.description))
    return _show(error)


def _unverified(error: CSRFError) -> ResponseReturnValue:
    current_app.logger.info("A form was refused at %s: %s", _route(), error.description)
    if request.endpoint == "menu.submit" and (session.has_seed() or origin.may_be_ours()):
        return menu.show_again(NOTICES["superseded" if session.load_game() else "unverified"])
    if session.load_game() is None and "csrf_token" in request.form:
        return to_board(notice="lost")
    error.description = "That form could not be verified, so nothing changed. Reload the game."
    return _show(error)


def _crashed(error: Exception) -> ResponseReturnValue:
    if current_app.testing or current_app.debug:
        raise error
    current_app.logger.error("Unhandled error at %s", _route(), exc_info=error)
    return _show(InternalServerError())


def _route() -> str:
    """The pattern, never the path: a shared link holds the players' names."""
    return request.url_rule.rule if request.url_rule else "an unknown route"
