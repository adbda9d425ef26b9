"""Loads and saves an evening.

The running game, the tally and the way back are in Flask's session. The earlier games are in a
cookie of their own.
"""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from flask import request, session

from app._evening import actions
from app._evening.evening import Evening
from app._stored import evening as stored
from app._stored import running
from app._stored.fields import FormatError
from app.rules import IllegalMoveError
from app.web.http.cookies import EARLIER_GAMES, STREAK
from app.web.http.session_cookie import GAME, SEED, Session


def load_evening() -> Evening:
    """A running game that is damaged, or that the rules would not have allowed, counts as none."""
    evening = load_for_the_board()
    try:
        return replace(evening, game=evening.game and evening.game.replayed())
    except IllegalMoveError:
        return stored.without_a_game(EARLIER_GAMES.read())


def load_for_the_board() -> Evening:
    """Only the last few turns are replayed, so that a long game is as quick as a short one."""
    if evening := _evening_in(session.get(GAME)):
        return evening
    if evening := _evening_in(_session().foreign_game):
        with suppress(IllegalMoveError):
            evening.running.replayed()
            return actions.put_aside(evening)
    return stored.without_a_game(EARLIER_GAMES.read())


def _evening_in(text: object) -> Evening | None:
    if not isinstance(text, str):
        return None
    try:
        return stored.read_evening(text, EARLIER_GAMES.read(), _session().saved_at)
    except FormatError:
        return None


def save_evening(evening: Evening) -> None:
    """Only for a POST. A slow GET that set a cookie would undo the moves made meanwhile."""
    if evening.game:
        session[GAME] = running.write_running(evening)
    EARLIER_GAMES.write(stored.shelf_text_for(evening, EARLIER_GAMES.read()))


def forget_everything() -> None:
    _session().is_forgotten = True
    EARLIER_GAMES.write("")
    STREAK.write("")


def notice_of_another_game() -> str | None:
    """What will become of a game in this browser that is not running, if it holds one."""
    other = _evening_in(_session().foreign_game)
    if other and load_evening().versions_of(other.running.id):
        return "foreign"
    is_damaged = GAME in session and load_evening().game is None
    return "unreadable" if is_damaged or _session().unreadable else None


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"


def _session() -> Session:
    return cast(Session, session)
