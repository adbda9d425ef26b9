"""The running game and the earlier ones, in the session."""

from dataclasses import replace
from datetime import date
from typing import cast

from flask import request, session

from app.formats import FormatError, read_game, write_game
from app.game import Game
from app.record import Record
from app.rules import IllegalMoveError
from app.shelf import Entry, fitted, read_shelf, write_shelf
from app.web.http.cookies import GAME, SEED, SHELF, Session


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


def replace_game(previous: Game | None, game: Game, taken_out: Game | None = None) -> Game:
    """Saves `game`, files `previous` among the earlier games, and takes `taken_out` from them."""
    entries = [each for each in load_shelf() if not taken_out or each.game.id != taken_out.id]
    replaced = previous.replaced if previous else ""
    if taken_out and replaced == taken_out.id:
        replaced = ""  # The way back was taken, so no person has moved in `previous`.
    elif previous and load_record() and not (previous.is_untouched or previous.forgotten):
        entries.insert(0, _entry_for(previous))
        replaced = replaced if previous.is_over else previous.id
    save_shelf(entries)
    game = replace(game, replaced=replaced)
    save_game(game)
    return game


def load_shelf() -> list[Entry]:
    return read_shelf(session.get(SHELF, ""))


def save_shelf(entries: list[Entry]) -> None:
    if entries or SHELF in session:
        session[SHELF] = write_shelf(fitted(entries)) if entries else ""


def earlier_games() -> list[Entry]:
    """Newest first. A finished game is one of them while it is still on the board."""
    game = load_game()
    finished = game and game.is_over and not game.forgotten
    return [*([_entry_for(game)] if game and finished else []), *load_shelf()]


def _entry_for(game: Game) -> Entry:
    """Dated by its last change, in the server's time zone."""
    saved_at = cast(Session, session).saved_at
    return Entry(saved_at.astimezone().date() if saved_at else date.today(), game)


def has_unreadable_game() -> bool:
    """Whether the browser holds a game that another key signed, or that is damaged."""
    return cast(Session, session).unreadable or (GAME in session and load_game() is None)


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"
