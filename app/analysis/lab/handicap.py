"""The head start that makes a game between two unequal players even."""

from typing import NamedTuple

import numpy as np

from app.analysis.lab.pair import chances_under
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.table import RoundOdds, Tables
from app.game.rules import Odds


class Handicap(NamedTuple):
    head_starts: tuple[int, int]
    """At least one is zero."""
    chance: float
    """The first seat's chance of winning with them."""
    level_chance: float
    """The first seat's chance of winning without them."""


def most_head_start(goal: int) -> int:
    """With more, a child would have no game left to play."""
    return goal // 2


def fairest(
    tables: Tables, odds: Odds | RoundOdds, one: Strategy, other: Strategy, starts_share: float
) -> Handicap:
    """`starts_share` is the share of games in which `one` goes first."""
    table = tables(odds)
    starting, second = chances_under(table, one, other)
    chances = starts_share * starting + (1 - starts_share) * second
    allowed = range(most_head_start(table.odds.goal) + 1)
    options = [each for points in allowed for each in ((points, 0), (0, points))]
    best = options[int(np.argmin([abs(chances[each] - 0.5) for each in options]))]
    return Handicap(best, float(chances[best]), float(chances[0, 0]))
