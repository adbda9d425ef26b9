"""The game in the session."""

from typing import cast

from flask import request, session

from app.formats import FormatError, read_game, write_game
from app.game import Game
from app.record import Record
from app.rules import IllegalMoveError
from app.web.http.cookies import GAME, SEED, Session


def load_game() -> Game | None:
    """The running game. A damaged one counts as none."""
    text = session.get(GAME)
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
    session[GAME] = write_game(game)


def has_unreadable_game() -> bool:
    """Whether the browser holds a game that another key signed, or that is damaged."""
    return cast(Session, session).unreadable or (GAME in session and load_game() is None)


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"
