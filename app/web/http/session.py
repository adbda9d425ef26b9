"""The running game, the earlier ones and the daily puzzles, in the session."""

from dataclasses import replace
from datetime import date
from typing import cast

from flask import request, session

from app.formats import FormatError, read_game, write_game
from app.game import Game
from app.record import Record
from app.rules import IllegalMoveError
from app.shelf import Entry, fitted, read_shelf, write_shelf
from app.streak import Progress, read_progress, write_progress
from app.web.http.cookies import GAME, PRACTICE, SEED, SHELF, Session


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
    went_back = taken_out is not None and replaced == taken_out.id
    # While the way back is on offer, nobody has moved.
    if previous and not went_back and _is_worth_filing(previous):
        entries.insert(0, _entry_for(previous))
        if not previous.is_over:
            replaced = previous.id
    if went_back:
        replaced = ""
    save_shelf(entries)
    game = replace(game, replaced=replaced)
    save_game(game)
    return game


def _is_worth_filing(running: Game) -> bool:
    return load_record() is not None and not (running.is_untouched or running.forgotten)


def load_shelf() -> list[Entry]:
    return read_shelf(session.get(SHELF, ""))


def save_shelf(entries: list[Entry]) -> None:
    if entries or SHELF in session:
        session[SHELF] = write_shelf(fitted(entries)) if entries else ""


def earlier_games() -> list[Entry]:
    """Newest first. A finished game is one of them while it is still on the board."""
    game = load_game()
    finished = game and game.is_over and not game.forgotten
    entries = [_entry_for(game)] if game and finished else []
    entries += [entry for entry in load_shelf() if not entry.game.is_untouched]
    return sorted(entries, key=lambda entry: entry.day, reverse=True)


def _entry_for(game: Game) -> Entry:
    """Dated by its last change, in the server's time zone."""
    saved_at = cast(Session, session).saved_at
    return Entry(saved_at.astimezone().date() if saved_at else date.today(), game)


def load_progress() -> Progress:
    return read_progress(session.get(PRACTICE, ""))


def save_progress(progress: Progress) -> None:
    session[PRACTICE] = write_progress(progress)


def has_unreadable_game() -> bool:
    """Whether the browser holds a game that another key signed, or that is damaged."""
    return cast(Session, session).unreadable or (GAME in session and load_game() is None)


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"
