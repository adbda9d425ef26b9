"""What the setup menu shows besides its form."""

from functools import cache
from typing import NamedTuple

from app.analysis.turns import all_in_starter_chance
from app.game import Game
from app.rules import opening
from app.setup import Seat, Setup
from app.variants import CUSTOM, GOALS, VARIANTS, RuleChoice
from app.web.views.rulebook import computer_summaries, preset_summaries
from app.web.views.scene import Scene, scene_of


class RuleHints(NamedTuple):
    variants: dict[str, str]
    with_options: list[str]
    penalties: dict[str, str]
    goal_marks: range
    goal_stops: range
    doubles_starter_chance: float


class Menu(NamedTuple):
    backdrop: Scene
    running: bool
    hints: RuleHints
    computers: dict[str, str]


def menu_of(game: Game | None) -> Menu:
    if game:
        backdrop = scene_of(game.setup, game.position, wins=game.wins)
    else:
        backdrop = scene_of(Setup((Seat("Player 1"), Seat("Player 2"))), opening(2))
    return Menu(backdrop, game is not None, rule_hints(), computer_summaries())


@cache
def rule_hints() -> RuleHints:
    return RuleHints(
        variants={key: variant.summary for key, variant in VARIANTS.items()},
        with_options=[key for key, variant in VARIANTS.items() if variant.has_options],
        penalties=preset_summaries() | {CUSTOM: "Set both penalties yourself."},
        goal_marks=GOALS[::50],
        goal_stops=GOALS[::10],
        # Nobody holds early in that game (a test asks the solver), so the menu needs no table.
        doubles_starter_chance=all_in_starter_chance(RuleChoice("doubles").rules.odds),
    )
