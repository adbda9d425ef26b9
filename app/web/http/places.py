"""The two places where a game is played: the board, and the practice board beside it."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from flask import request, url_for

from app._evening import actions, practice
from app._evening.evening import Evening
from app._evening.game import Game
from app._evening.world import World
from app.rules import Action
from app.web.http.security import View


class Place(NamedTuple):
    """Where to find a board's game in an evening, and what each of its buttons does."""

    is_practice: bool
    game_in: Callable[[Evening], Game | None]
    move: Callable[[Evening, World, Action], Evening]
    take_back: Callable[[Evening], Evening]
    play_again: Callable[[Evening, World], Evening]
    set_coach: Callable[[Evening, bool, bool], Evening]

    def address(self, endpoint: str = "board.show", notice: str | None = None) -> str:
        """Of this place's form of a route that both places have."""
        return url_for(f"{endpoint}_in_practice" if self.is_practice else endpoint, notice=notice)


RUNNING = Place(
    False, attrgetter("game"), actions.move, actions.take_back, actions.rematch, actions.set_coach
)
# With no practice game this refuses. Falling back on the board would send a press to its game.
PRACTICE = Place(
    True,
    attrgetter("practising"),
    practice.move,
    practice.take_back,
    practice.try_again,
    practice.set_coach,
)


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
