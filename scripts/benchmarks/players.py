"""One perfect seat among steady ones, Classic to 100, taking each place in turn."""

import math
import random
from functools import cache, partial

from app.analysis.computers import POLICIES
from app.analysis.solver.solve import solve
from app.game.rules import Action, Position
from app.game.setup import SEAT_COUNTS
from app.game.variants import RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import humans, played

GAMES = 6000
CHOICE = RuleChoice()
_tables = cache(solve)


def main() -> None:
    heading("Players", "Perfect wins (95% interval)", "An equal share")
    dice = random.Random(1)
    for count in SEAT_COUNTS:
        setup = humans(CHOICE, count)
        seats = (game % count for game in range(GAMES))
        wins = sum(played(setup, partial(_choose, s), dice).position.winner == s for s in seats)
        share = wins / GAMES
        margin = 1.96 * math.sqrt(share * (1 - share) / GAMES)
        row(count, f"{share:.1%} ± {margin:.1%}", f"{1 / count:.1%}")


def _choose(perfect_seat: int, position: Position) -> Action:
    kind = "perfect" if position.active == perfect_seat else "steady"
    return POLICIES[kind].choose(CHOICE.rules, position, _tables)
