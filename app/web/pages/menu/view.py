"""What the menu shows besides its form."""

from typing import NamedTuple

from app.game import Game
from app.rules import opening
from app.setup import SEAT_COUNTS, Seat, Setup
from app.strategies import COMPUTERS, STRATEGIES
from app.web.shared.narration import default_name
from app.web.shared.rule_words import strategy_summaries
from app.web.shared.scene import Scene, moment_of, scene_of
from app.web.shared.seats import face_of
from app.web.shared.words import say


class Opponent(NamedTuple):
    kind: str
    title: str
    face: str
    summary: str


class Menu(NamedTuple):
    backdrop: Scene
    running: bool
    saves: bool
    """Whether the menu can change the running game."""
    has_wins: bool
    moment: str
    opponents: list[Opponent]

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
    opponents = [
        Opponent(kind, say(STRATEGIES[kind].title), face_of(kind), summary)
        for kind, summary in zip(COMPUTERS, strategy_summaries(), strict=True)
    ]
    return Menu(backdrop, game is not None, saves, has_wins, moment_of(game), opponents)
