"""The only module that touches the cookie."""

import json
from functools import cache

from flask import Flask, request, session
from flask.sessions import SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf

from app.formats import FormatError, read_game, write_game
from app.game import Game
from app.record import Record
from app.rules import IllegalMoveError


class SessionInterface(SecureCookieSessionInterface):
    serializer = json  # type: ignore[assignment]
    """The session holds plain values, so it can do without Flask's slower tagged JSON."""

    def __init__(self) -> None:
        self.get_signing_serializer = cache(super().get_signing_serializer)  # type: ignore[method-assign]

    def get_cookie_secure(self, app: Flask) -> bool:
        """Secure whenever the visitor came by HTTPS, so one image also works on plain localhost."""
        return request.is_secure or super().get_cookie_secure(app)


def load_game() -> Game | None:
    """The running game. A damaged one counts as none."""
    text = session.get("game")
    try:
        return read_game(text) if isinstance(text, str) else None
    except FormatError:
        return None


def load_record() -> Record | None:
    """The running game's record, once every move in it has been replayed."""
    game = load_game()
    try:
        return game.record.replayed() if game else None
    except IllegalMoveError:
        return None


def save_game(game: Game) -> None:
    """Only for a POST. A slow GET that set the cookie would undo the moves made meanwhile."""
    session.permanent = True
    session["game"] = write_game(game)


def is_empty() -> bool:
    """Whether the request came with no cookie, or with one that failed its signature."""
    return not session


def begin() -> None:
    """Let a first visit's cookie, and so its open form, outlive a restart of the browser."""
    if is_empty():
        session.permanent = True


def visitor() -> str:
    """A random value that is this browser's alone: the seed of its CSRF tokens."""
    generate_csrf()
    return str(session["csrf_token"])
