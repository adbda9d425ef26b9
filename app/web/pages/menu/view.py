"""What the menu shows besides its form."""

from typing import NamedTuple

from app.game import Game
from app.rules import opening
from app.setup import SEAT_COUNTS, Seat, Setup
from app.variants import GOALS
from app.web.shared.rule_words import strategy_summaries
from app.web.shared.scene import Scene, moment_of, scene_of
from app.web.shared.words import _


class Menu(NamedTuple):
    backdrop: Scene
    running: bool
    saves: bool
    """Whether the menu can change the running game."""
    has_wins: bool
    moment: str
    computers: list[str]
    goal_marks: range = GOALS[::50]
    goal_stops: range = GOALS[::10]

    @property
    def seated(self) -> int:
        """How many rows are not for late arrivals."""
        return len(self.backdrop.seats) if self.saves else SEAT_COUNTS[-1]


def menu_of(game: Game | None, saves: bool) -> Menu:
    if game:
        backdrop = scene_of(game.setup, game.position, wins=game.wins)
    else:
        backdrop = scene_of(Setup((Seat(default_name(1)), Seat(default_name(2)))), opening(2))
    has_wins = game is not None and any(game.wins)
    return Menu(backdrop, game is not None, saves, has_wins, moment_of(game), strategy_summaries())


def default_name(number: int) -> str:
    return _("Player %(number)s", number=number)
