"""Limits the moves that all the requests under way may replay, and so the memory that they take.

A few bytes of a cookie or a link can stand for thousands of moves, each some 400 bytes in memory.
"""

from contextlib import ExitStack

from flask import Flask, current_app, g, request

from app.analysis._admission import Allowance
from app.game.record import MAX_MOVES
from app.storage import earlier
from app.web.http import session
from app.web.http.cookies import EARLIER_GAMES

MOVES_AT_ONCE = 80_000
"""That is enough for a class of thirty to open the longest links together."""
ORDINARY_MOVES = 5000
"""A request to the board with no more than this is never kept waiting."""
PATIENCE_SECONDS = 5

_REPLAY_NOTHING = {"static", "health", "manifest", "lab", "teachers", "class_game"}


def init_app(app: Flask) -> None:
    app.extensions["pig.room"] = Allowance(MOVES_AT_ONCE, PATIENCE_SECONDS)
    app.before_request(_enter)
    app.teardown_request(_leave)


def _enter() -> None:
    if (request.blueprint or request.endpoint) in _REPLAY_NOTHING:
        return
    moves = earlier.moves_in(EARLIER_GAMES.read())
    moves += sum(len(kept.letter.game.record.codes) for kept in session.load_mailbag())
    if request.blueprint != "board" or moves > ORDINARY_MOVES:
        g.room = ExitStack()
        share = current_app.extensions["pig.room"].share(min(moves + MAX_MOVES, MOVES_AT_ONCE))
        g.room.enter_context(share)


def _leave(_: BaseException | None) -> None:
    if "room" in g:
        g.pop("room").close()
