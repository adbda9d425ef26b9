"""Makes each request a visit to the line of heavy work, weighed by the moves that it brings.

A few bytes of a cookie or a link can stand for thousands of moves, each some 400 bytes in memory.
"""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from flask import Flask, g, request

from app.analysis.review.books import Review
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.review import review_of
from app.storage import earlier
from app.web.http import services, session
from app.web.http.cookies import EARLIER_GAMES
from app.work.line import Rank, Visit, current_visit, this_visit

ORDINARY_MOVES = 7500
"""Real dice fill the cookies long before this. A request with more waits before it reads them."""
SHORT_GAME = 300
"""Beyond this many moves, a review takes megabytes to build, and so waits for its turn."""
SECONDS_A_MOVE = 0.0002
"""About what its part of a review takes. A full line then holds 100,000 moves, or 40 MB."""

_REPLAY_NOTHING = {
    "static",
    "health",
    "manifest",
    "lab",
    "teachers",
    "class_game",
    "classroom",
    "join",
}


def init_app(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(_end)


def carry(moves: int) -> None:
    """This request holds that many more moves in memory."""
    this_visit().seconds += moves * SECONDS_A_MOVE


def turn_to_review(games: Iterable[Game]) -> AbstractContextManager[None]:
    """The games are reviewed one after another, and have been counted as carried."""
    is_long = any(game.move_count - game.folded > SHORT_GAME for game in games)
    return services.work().line.turn(Rank.PAGE, 0) if is_long else nullcontext()


@contextmanager
def reviewing(game: Game) -> Iterator[tuple[Review, Table]]:
    """The review, and room in memory to present it."""
    table = services.table_of(game)
    with turn_to_review([game]):
        yield review_of(game, table), table


def _begin() -> None:
    current_visit.set(Visit())
    if (request.blueprint or request.endpoint) in _REPLAY_NOTHING:
        return
    moves = earlier.moves_in(EARLIER_GAMES.read()) + session.moves_being_played()
    carry(moves)
    if moves > ORDINARY_MOVES:
        g.turn = ExitStack()
        g.turn.enter_context(services.work().line.turn(Rank.PAGE, 0))


def _end(_: BaseException | None) -> None:
    if "turn" in g:
        g.pop("turn").close()
    current_visit.set(None)
