"""The two places where a game is played: the board, and the practice board beside it.

A practice game is kept among the earlier games. So it needs no room of its own in the cookies,
and nothing that is done to it writes the running game's.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from flask import request, url_for
from werkzeug.exceptions import NotFound

from app.game import Game
from app.record import Record
from app.shelf import Entry
from app.web.http import session
from app.web.http.security import View


class NoPracticeGameError(NotFound):
    pass


class Place(NamedTuple):
    is_practice: bool
    load: Callable[[], Game | None]
    save: Callable[[Game], None]

    def address(self, endpoint: str = "board.show", notice: str | None = None) -> str:
        """Of this place's form of a route that both places have."""
        return url_for(f"{endpoint}_in_practice" if self.is_practice else endpoint, notice=notice)


def practice_game_of(record: Record, running: Game | None, filed: Sequence[Game]) -> Game | None:
    """The practice game that `record` shows, as it stands by now."""
    if any(game and not game.chosen and game.record == record for game in [running, *filed]):
        return None
    return next((game for game in filed if game.chosen and record.leads_to(game.record)), None)


def latest_practice_game() -> Game | None:
    return next((game for _, game in session.load_shelf() if game.chosen), None)


def _load_practice_game() -> Game:
    """Answers 404 if there is none: falling back on the board would send a press to its game."""
    if (game := latest_practice_game()) is None:
        raise NoPracticeGameError
    return game.with_record(game.record)


def _save_practice_game(game: Game) -> None:
    others = [
        entry
        for entry in session.load_shelf()
        if entry.game.id != game.id and not entry.game.is_untouched
    ]
    session.save_shelf([Entry(date.today(), game), *others])


RUNNING = Place(False, session.load_game, session.save_game)
PRACTICE = Place(True, _load_practice_game, _save_practice_game)


def in_both_places(
    route: Callable[..., Callable[[View], View]], path: str
) -> Callable[[View], View]:
    """Serves a view at `path`, and again for the practice board. It takes the `place`."""

    def register(view: View) -> View:
        twin, name = f"/practice/game{path.rstrip('/')}", f"{view.__name__}_in_practice"
        route(twin, endpoint=name, defaults={"place": PRACTICE})(view)
        return route(path, defaults={"place": RUNNING})(view)

    return register


def current_place() -> Place:
    """The place that this request is about."""
    return PRACTICE if (request.view_args or {}).get("place") is PRACTICE else RUNNING
