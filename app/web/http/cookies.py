"""The cookies that are stores of their own, outside Flask's session.

Each is read and written by itself, so that trouble with one never costs another. They are unsigned,
so that a change of the server's key loses none of them, and their readers trust nothing. What
passes between devices brings its own signature.
"""

import re
from typing import NamedTuple

from flask import Request, Response, after_this_request, current_app, request

from app.game.classroom import LASTS_SECONDS


class Store(NamedTuple):
    name: str
    path: str = ""
    """Only the pages under it are sent the cookie, so that it takes no room from a game's."""
    seconds: int | None = None

    def read(self) -> str:
        """What the request brought, or an empty string."""
        return next(iter(values_of(self.name)), "")

    def write(self, value: str) -> None:
        """Has the response set the cookie if that would change it. An empty value deletes it."""
        if value != self.read():
            self._set(value)

    def erase(self) -> None:
        """Even from a page that is not sent the cookie."""
        self._set("")

    def _set(self, value: str) -> None:
        after_this_request(lambda x: set_cookie(x, self.name, value, self.path, self.seconds))


EARLIER_GAMES = Store("pig_games")
APART = Store("pig_apart")
CLASS_GAME = Store("pig_class")
ROOM = Store("pig_room", "/class", LASTS_SECONDS)
HEADCOUNT = Store("pig_headcount", "/class", LASTS_SECONDS)
PUPIL = Store("pig_pupil", "/join", LASTS_SECONDS)
STREAK = Store("pig_practice")
LEARNING = Store("pig_learning")
LANGUAGE = Store("pig_language")
ZONE = Store("pig_zone")


def set_cookie(
    response: Response, name: str, value: str, path: str = "", seconds: int | None = None
) -> Response:
    """Every cookie of ours has the attributes that are configured for the session."""
    app, settings = current_app, current_app.session_interface
    response.set_cookie(
        name,
        value,
        # An expiry date would depend on the server's clock being right, and an age does not.
        max_age=(seconds or app.permanent_session_lifetime) if value else 0,
        path=request.script_root + path if path else settings.get_cookie_path(app),
        domain=settings.get_cookie_domain(app),
        # It is Secure whenever the visitor came by HTTPS, so one image also works on localhost.
        secure=request.is_secure or settings.get_cookie_secure(app),
        httponly=settings.get_cookie_httponly(app),
        samesite=settings.get_cookie_samesite(app),
        partitioned=settings.get_cookie_partitioned(app),
    )
    return response


def values_of(name: str, sent: Request = request) -> list[str]:
    """Every cookie of this name that came with the request."""
    environ = sent.environ
    if "pig.cookies" not in environ:
        environ["pig.cookies"] = _cookies_in(environ.get("HTTP_COOKIE", ""))
    return [value for key, value in environ["pig.cookies"] if key == name]


def _cookies_in(header: str) -> list[tuple[str, str]]:
    """Werkzeug's parser would lose ours after a stray quote in another app's cookie."""
    pairs = (pair.partition("=") for pair in re.split("[;,]", header))
    return [(key.strip(), value.strip()) for key, _, value in pairs if value.strip()]
