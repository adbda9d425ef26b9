"""Keeps the session in two cookies, so that showing a form never has to write the game's.

`pig_game` is Flask's signed session, and is written only when the game changes. `pig_form` holds
the CSRF seed of a visitor whose game is missing or cannot be read. docs/formats.md has both.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer

GAME, SEED = "game", "csrf_token"
FORM_COOKIE = "pig_form"
_FORM_VALUE = re.compile(r"1\.([0-9a-f]{40})")


class Session(SecureCookieSession):
    def __init__(self, initial: dict[str, Any], unreadable: bool) -> None:
        super().__init__(initial)
        self.as_sent = initial
        self.unreadable = unreadable
        """Whether a game's cookie came that failed its signature."""


class TwoCookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Session:
        values = list(_values(request, self.get_cookie_name(app)))
        signed = next(self._verified(app, values), None)
        seed = next(filter(None, map(_FORM_VALUE.fullmatch, _values(request, FORM_COOKIE))), None)
        unsigned = {SEED: seed[1]} if seed else {}
        # The game's copy of the seed wins: the board's open forms were made from it.
        return Session(unsigned | (signed or {}), unreadable=bool(values) and signed is None)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, Session)
        if session.accessed:
            response.vary.add("Cookie")
        if session.get(GAME) != session.as_sent.get(GAME):
            self._set(
                app, response, self.get_cookie_name(app), self._signer(app).dumps({**session})
            )
        elif session.get(SEED) != session.as_sent.get(SEED):
            self._set(app, response, FORM_COOKIE, f"1.{session[SEED]}")

    def _verified(self, app: Flask, values: list[str]) -> Iterator[dict[str, Any]]:
        for value in values:
            # No `max_age`: with one, a signature from a clock that runs ahead would be refused.
            with suppress(BadData):
                yield self._signer(app).loads(value)

    def _signer(self, app: Flask) -> URLSafeTimedSerializer:
        signer = self.get_signing_serializer(app)
        assert signer, "The configuration always has a key."
        return signer

    def _set(self, app: Flask, response: Response, name: str, value: str) -> None:
        response.set_cookie(
            name,
            value,
            max_age=app.permanent_session_lifetime,  # A date would rest on the server's clock.
            path=self.get_cookie_path(app),
            domain=self.get_cookie_domain(app),
            # Secure whenever the visitor came by HTTPS, so one image also works on localhost.
            secure=request.is_secure or self.get_cookie_secure(app),
            httponly=self.get_cookie_httponly(app),
            samesite=self.get_cookie_samesite(app),
            partitioned=self.get_cookie_partitioned(app),
        )


def _values(request: Request, name: str) -> Iterator[str]:
    """Every cookie of this name. To Werkzeug, another app's stray quote can swallow ours."""
    for pair in re.split("[;,]", request.headers.get("Cookie", "")):
        key, _, value = pair.partition("=")
        if key.strip() == name and value.strip():
            yield value.strip()
