"""How Flask's session is kept. It holds two things: the running game and the CSRF seed.

Its cookie, `pig_game`, is signed as usual, but is written only when the game changes. Flask would
also write it to store a new seed, and so would overwrite a game that this server cannot open. Until
there is a game, the seed therefore waits in `pig_form`: the version, a dot and 40 hex digits. That
needs no signature, because the forms' tokens have one.
"""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

from app.storage import packing
from app.storage.fields import Fields
from app.web.http.cookies import set_cookie, values_of

GAME, SEED = "game", "csrf_token"
FORM_COOKIE = "pig_form"
_FORM_VALUE = re.compile(r"1\.([0-9a-f]{40})")
_MAX_UNPACKED = 32_000


def init_app(app: Flask) -> None:
    app.session_interface = _Interface(app)


class Session(SecureCookieSession):
    unreadable = False
    """Whether a game's cookie came that failed its signature."""
    foreign_game: str | None = None
    """What that cookie holds. It is trusted no more than a link is."""
    saved_at = 0
    """When the game's cookie was written, in milliseconds since 1970."""
    is_forgotten = False
    """Whether the response is to delete both of the session's cookies."""

    def __init__(self, initial: dict[str, Any]) -> None:
        super().__init__(initial)
        self.as_sent = initial


class _Interface(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        signer = self.get_signing_serializer(app)
        assert signer, "The configuration always has a key."
        # The session holds only text, so it needs none of Flask's tags. This JSON also leaves a
        # name as UTF-8, which takes far less of the cookie than escapes would.
        signer.serializer = signer.default_serializer
        self._signer = signer

    def open_session(self, app: Flask, request: Request) -> Session:
        values = values_of(self.get_cookie_name(app), request)
        signed, saved_at = self._first_verified(values)
        seeds = filter(None, map(_FORM_VALUE.fullmatch, values_of(FORM_COOKIE, request)))
        # The game's copy of the seed comes last and wins, as the board's forms were made from it.
        session = Session(next(({SEED: seed[1]} for seed in seeds), {}) | signed)
        session.saved_at = int(1000 * (saved_at or datetime.now()).timestamp())
        if values and saved_at is None:
            session.unreadable, session.foreign_game = True, _unverified_game(values[0])
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, Session)
        # With Vary, Back could not return to the answer to a form once a cookie had changed.
        if session.accessed and request.method != "POST":
            response.vary.add("Cookie")
        if session.is_forgotten:
            set_cookie(response, self.get_cookie_name(app), "")
            set_cookie(response, FORM_COOKIE, "")
            response.headers["Clear-Site-Data"] = '"cache"'  # It may hold a menu with names.
        elif session.get(GAME) != session.as_sent.get(GAME):
            set_cookie(response, self.get_cookie_name(app), self._signer.dumps(dict(session)))
        elif session.get(SEED) != session.as_sent.get(SEED):
            set_cookie(response, FORM_COOKIE, f"1.{session[SEED]}")

    def _first_verified(self, values: list[str]) -> tuple[dict[str, Any], datetime | None]:
        for value in values:
            # With a `max_age`, a signature from an instance whose clock is ahead would be refused.
            with suppress(BadData):
                contents, saved_at = self._signer.loads(value, return_timestamp=True)
                return contents, saved_at
        return {}, None


def _unverified_game(cookie: str) -> str | None:
    """Cookies ignore ports, so an instance with another key may have written this one.

    The signer could unpack it too, but with no limit on its size.
    """
    payload = cookie.rsplit(".", 2)[0]
    with suppress(ValueError):
        data = packing.from_base64(payload.lstrip("."))
        is_packed = payload.startswith(".")
        return Fields.parse(packing.inflate(data, _MAX_UNPACKED) if is_packed else data).text(GAME)
    return None
