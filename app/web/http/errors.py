"""Friendly error pages, each with a way back to the game."""

from urllib.parse import quote

from flask import (
    Flask,
    Response,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, ServiceUnavailable

from app.game.messages import Message
from app.web.http import origin, session
from app.web.text.notices import RETRY_SECONDS
from app.web.text.typed import without_tail
from app.web.text.words import _, say
from app.work.line import BusyError, StillWorkingError

PAGES = {
    400: (Message("That did not make sense to us"), Message("The request could not be read.")),
    404: (Message("No such page"), Message("There is nothing at this address.")),
    405: (Message("Not that way"), Message("This address only works from its own button or link.")),
    413: (
        Message("That is too much to send"),
        Message("The request was far larger than any form here."),
    ),
    500: (Message("Something broke"), Message("That was our fault. Your game is as you left it.")),
    503: (
        Message("The pig is thinking"),
        Message(
            "The solver is busy with other games. Yours is unchanged: try again in a few seconds."
        ),
    ),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _show)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(origin.ForeignFormError, refuse_form)
    app.register_error_handler(BusyError, _busy)
    app.register_error_handler(CSRFError, refuse_form)
    app.register_error_handler(Exception, _crashed)


def _show(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, message = map(say, PAGES.get(status, PAGES[400]))
    if error.description and error.description != type(error).description:
        message = error.description
    current_app.logger.info("%s at %s", status, _route())
    # The Host header is malformed, so no page with links can be built.
    if not request.url_rule and status == 400:
        return Response(say(PAGES[400][1]), status, mimetype="text/plain")
    page = render_template("http/error.html", status=status, title=title, message=message)
    return page, status, error.get_headers()


def _busy(error: BusyError) -> ResponseReturnValue:
    if not (isinstance(error, StillWorkingError) and request.method == "GET"):
        return _show(ServiceUnavailable(retry_after=RETRY_SECONDS))
    words = _(
        "This server is still working that out. The page will open by itself when it is ready."
    )
    response = make_response(_show(ServiceUnavailable(words, retry_after=RETRY_SECONDS)))
    response.headers["Refresh"] = str(RETRY_SECONDS)
    return response


def _not_found(error: NotFound) -> ResponseReturnValue:
    """A link to any page may have picked up the punctuation that followed it."""
    path = request.path.partition("&")[0]
    meant = without_tail(path) if any(map(str.isalnum, path)) else "/"
    meant = "/" if meant == request.script_root else meant
    if meant != request.path and current_app.url_map.bind("").test(meant, "GET"):
        query = request.query_string.decode("latin-1")
        return redirect(f"{request.script_root}{quote(meant)}{'?' * bool(query)}{query}", 303)
    return _show(error)


def log_refusal(error: CSRFError | origin.ForeignFormError) -> None:
    cause = error.advice if isinstance(error, origin.ForeignFormError) else error.description
    current_app.logger.warning("A form was refused at %s: %s", _route(), cause)


def refuse_form(error: CSRFError | origin.ForeignFormError) -> ResponseReturnValue:
    log_refusal(error)
    if isinstance(error, CSRFError):
        if session.load_evening().game is None and "csrf_token" in request.form:
            return redirect(url_for("board.show", notice="lost"), 303)
        error.description = _(
            "That form could not be verified, so nothing changed. Reload the game."
        )
    return _show(error)


def _crashed(error: Exception) -> ResponseReturnValue:
    if current_app.testing or current_app.debug:
        raise error
    current_app.logger.error("Unhandled error at %s", _route(), exc_info=error)
    return _show(InternalServerError())


def _route() -> str:
    """Logs get the route's pattern and never the path, as a shared link holds players' names."""
    return request.url_rule.rule if request.url_rule else "an unknown route"
