"""Loads and saves an evening.

The running game, the tally and the way back are in Flask's session. The earlier games and the
games played apart each have a cookie of their own.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import cast

from flask import Flask, current_app, g, request, session
from flask_wtf.csrf import generate_csrf

from app.evening import actions
from app.evening.evening import Evening
from app.evening.mailbag import Mailbag
from app.game.record import MAX_MOVES
from app.game.rules import IllegalMoveError
from app.storage import evening as stored
from app.storage import mailbag, running
from app.storage.fields import FormatError
from app.storage.games import id_from
from app.storage.letters import Letters
from app.web.http.cookies import (
    APART,
    CLASS_GAME,
    EARLIER_GAMES,
    HEADCOUNT,
    LEARNING,
    PUPIL,
    ROOM,
    STREAK,
)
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
    if (evening := _evening_in(_session().foreign_game)) and evening.game:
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
        session[GAME] = running.write_running(evening, session.get(GAME, ""))
    save_earlier_games(evening)


def load_mailbag() -> Mailbag:
    text = APART.read()
    return mailbag.read_mailbag(text, letters()) if text else ()


def moves_being_played() -> int:
    """At most how many the running game and the games apart hold, found without replaying any."""
    running_game = session.get(GAME) or _session().foreign_game
    apart = sum(len(kept.letter.game.record.codes) for kept in load_mailbag())
    return min(len(str(running_game)), MAX_MOVES) + apart


def is_playing_apart() -> bool:
    return any(kept.is_being_played for kept in load_mailbag())


def save_mailbag(bag: Mailbag) -> None:
    APART.write(mailbag.write_mailbag(bag, letters(), APART.read()))


def save_earlier_games(evening: Evening) -> None:
    EARLIER_GAMES.write(stored.shelf_text_for(evening, EARLIER_GAMES.read()))


def holder_in(series: str) -> str:
    """What this browser is called in that series. It tells nobody the seed that it comes from."""
    generate_csrf()  # A new browser gets its seed.
    return hashlib.sha256(f"{session[SEED]} {series}".encode()).hexdigest()[:10]


def texts() -> stored.Texts:
    """What the evening's two cookies came with."""
    return stored.Texts(session.get(GAME, ""), EARLIER_GAMES.read())


def save_whole(evening: Evening, room: stored.Texts) -> None:
    """Even with no running game. Each cookie has as much room as that text would have."""
    session[GAME] = running.write_running(evening, room.running)
    EARLIER_GAMES.write(stored.shelf_text_for(evening, room.earlier))


def letters() -> Letters:
    if "letters" not in g:
        g.letters = Letters(keys_of(current_app))
    return cast(Letters, g.letters)


def keys_of(app: Flask) -> list[str]:
    """The server's key, and then its fallbacks."""
    return [app.config["SECRET_KEY"], *(app.config["SECRET_KEY_FALLBACKS"] or ())]


def forget_everything() -> None:
    _session().is_forgotten = True
    EARLIER_GAMES.write("")
    APART.write("")
    CLASS_GAME.write("")
    ROOM.erase()
    HEADCOUNT.erase()
    PUPIL.erase()
    STREAK.write("")
    LEARNING.write("")


def notice_of_another_game() -> str | None:
    """What will become of a game in this browser that is not running, if it holds one."""
    other = _evening_in(_session().foreign_game)
    if other and other.game and load_evening().versions_of(other.running.id):
        return "foreign"
    ours = _evening_in(session.get(GAME))
    is_idle = ours is not None and ours.game is None
    is_damaged = GAME in session and not is_idle and load_evening().game is None
    return "unreadable" if is_damaged or _session().unreadable else None


def has_seed() -> bool:
    """Whether a form can be shown without setting a cookie."""
    return SEED in session


def mark() -> str:
    """The same for all of this browser's pages, until everything is forgotten."""
    return id_from(f"mark {session.get(SEED)}")


def form_identity() -> str:
    """The same when one form is sent twice, and different for any other."""
    return f"{session.get(SEED)} {request.form.get('csrf_token')}"


def _session() -> Session:
    return cast(Session, session)
