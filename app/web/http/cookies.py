"""Keeps the session in four cookies, so that trouble with one never costs another.

`pig_game` is Flask's signed session, and is written only when the game changes. `pig_games` holds
the earlier games, and `pig_practice` the daily puzzles' streak. `pig_form` holds the CSRF seed of
a visitor whose game is missing or cannot be read: the version, a dot and 40 hex digits. It needs no
signature, as the forms' tokens have one.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer

from app._stored import packing
from app._stored.fields import Fields

GAME, SHELF, PRACTICE, SEED = "game", "shelf", "practice", "csrf_token"
FORM_COOKIE = "pig_form"
_UNSIGNED = {SHELF: "pig_games", PRACTICE: "pig_practice"}
_FORM_VALUE = re.compile(r"1\.([0-9a-f]{40})")
_MAX_UNPACKED = 32_000


class Session(SecureCookieSession):
    unreadable = False
    """Whether a game's cookie came that failed its signature."""
    foreign_game: str | None = None
    """What that cookie holds. It is trusted no more than a link is."""
    saved_at = 0
    """When the game's cookie was written, in milliseconds since 1970."""
    is_forgotten = False
    """Whether the response is to delete every cookie of the session."""

    def __init__(self, initial: dict[str, Any]) -> None:
        super().__init__(initial)
        self.as_sent = initial


class SplitCookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Session:
        values = list(values_of(request, self.get_cookie_name(app)))
        signed, saved_at = next(self._verified(app, values), ({}, None))
        seed = next(filter(None, map(_FORM_VALUE.fullmatch, values_of(request, FORM_COOKIE))), None)
        unsigned = {SEED: seed[1]} if seed else {}
        for key, name in _UNSIGNED.items():
            if value := next(values_of(request, name), None):
                unsigned[key] = value
        # The game's copy of the seed wins: the board's open forms were made from it.
        session = Session(unsigned | signed)
        session.saved_at = int(1000 * (saved_at or datetime.now()).timestamp())
        if values and saved_at is None:
            session.unreadable, session.foreign_game = True, _unverified_game(values[0])
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, Session)
        if session.accessed:
            response.vary.add("Cookie")
        if session.is_forgotten:
            for name in (self.get_cookie_name(app), FORM_COOKIE, *_UNSIGNED.values()):
                set_cookie(app, response, name, "")
            return
        changed = {
            key for key in (GAME, SEED, *_UNSIGNED) if session.get(key) != session.as_sent.get(key)
        }
        if GAME in changed:
            signed = self._signer(app).dumps(
                {key: session[key] for key in session if key not in _UNSIGNED}
            )
            set_cookie(app, response, self.get_cookie_name(app), signed)
        elif SEED in changed:
            set_cookie(app, response, FORM_COOKIE, f"1.{session[SEED]}")
        for key in changed & _UNSIGNED.keys():
            set_cookie(app, response, _UNSIGNED[key], session[key])

    def _verified(
        self, app: Flask, values: list[str]
    ) -> Iterator[tuple[dict[str, Any], datetime | None]]:
        for value in values:
            # No `max_age`: with one, a signature from a clock that runs ahead would be refused.
            with suppress(BadData):
                yield self._signer(app).loads(value, return_timestamp=True)

    def _signer(self, app: Flask) -> URLSafeTimedSerializer:
        signer = self.get_signing_serializer(app)
        assert signer, "The configuration always has a key."
        return signer


def _unverified_game(cookie: str) -> str | None:
    """Cookies ignore ports, so an instance with another key may have written it.

    The signer could unpack it too, but with no limit on its size.
    """
    payload = cookie.rsplit(".", 2)[0]
    with suppress(ValueError):
        data = packing.from_base64(payload.lstrip("."))
        is_packed = payload.startswith(".")
        return Fields.parse(packing.inflate(data, _MAX_UNPACKED) if is_packed else data).text(GAME)
    return None


def set_cookie(app: Flask, response: Response, name: str, value: str) -> None:
    """With the session's attributes."""
    settings = app.session_interface
    response.set_cookie(
        name,
        value,
        # An age, as a date would rest on the server's clock. An empty value deletes the cookie.
        max_age=app.permanent_session_lifetime if value else 0,
        path=settings.get_cookie_path(app),
        domain=settings.get_cookie_domain(app),
        # Secure whenever the visitor came by HTTPS, so one image also works on localhost.
        secure=request.is_secure or settings.get_cookie_secure(app),
        httponly=settings.get_cookie_httponly(app),
        samesite=settings.get_cookie_samesite(app),
        partitioned=settings.get_cookie_partitioned(app),
    )


def values_of(request: Request, name: str) -> Iterator[str]:
    """Every cookie of this name. To Werkzeug, another app's stray quote can swallow ours."""
    for pair in re.split("[;,]", request.headers.get("Cookie", "")):
        key, _, value = pair.partition("=")
        if key.strip() == name and value.strip():
            yield value.strip()
