"""The evening and the daily puzzles' streak, in the session."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from flask import request, session

from app._evening import actions
from app._evening.evening import Evening
from app._stored import cookies, running
from app._stored.fields import FormatError
from app.rules import IllegalMoveError
from app.streak import Progress, read_progress, write_progress
from app.web.http.cookies import GAME, PRACTICE, SEED, SHELF, Session


def load_evening() -> Evening:
    """A running game that is damaged, or that the rules would not have allowed, counts as none."""
    evening = load_for_the_board()
    try:
        return replace(evening, game=evening.game and evening.game.replayed())
    except IllegalMoveError:
        return cookies.without_a_game(session.get(SHELF, ""))


def load_for_the_board() -> Evening:
    """Only the last few turns are replayed, so that a long game is as quick as a short one."""
    if evening := _evening_in(session.get(GAME)):
        return evening
    if evening := _evening_in(_session().foreign_game):
        with suppress(IllegalMoveError):
            evening.running.replayed()
            return actions.put_aside(evening)
    return cookies.without_a_game(session.get(SHELF, ""))


def _evening_in(text: object) -> Evening | None:
    if not isinstance(text, str):
        return None
    try:
        return cookies.read_evening(text, session.get(SHELF, ""), _session().saved_at)
    except FormatError:
        return None


def save_evening(evening: Evening) -> None:
    """Only for a POST. A slow GET that set a cookie would undo the moves made meanwhile."""
    if evening.game:
        session[GAME] = running.write_running(evening)
    stored = session.get(SHELF, "")
    if (text := cookies.shelf_text_for(evening, stored)) != stored:
        session[SHELF] = text


def forget_everything() -> None:
    _session().is_forgotten = True


def notice_of_another_game() -> str | None:
    """What will become of a game in this browser that is not running, if it holds one."""
    other = _evening_in(_session().foreign_game)
    if other and load_evening().versions_of(other.running.id):
        return "foreign"
    is_damaged = GAME in session and load_evening().game is None
    return "unreadable" if is_damaged or _session().unreadable else None


def load_progress() -> Progress:
    return read_progress(session.get(PRACTICE, ""))


def save_progress(progress: Progress) -> None:
    session[PRACTICE] = write_progress(progress)


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"


def _session() -> Session:
    return cast(Session, session)
