"""Two strategies against each other: the exact chances, and a simulation beside them.

How each side's turns end gives linear equations for the chance of winning, or for the length of
the game. The simulation shares only the strategies with them, and throws every die.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from app.analysis._pair import TOLERANCE as TOLERANCE
from app.analysis._pair import chances_of, escape_of
from app.analysis.arrays import Bools, Floats
from app.analysis.duel_turns import Turns, turns_of
from app.analysis.fixed_point import NotConvergedError, fixed_point
from app.analysis.simulation import simulate
from app.analysis.strategies import Holds, Strategy
from app.analysis.table import Tables
from app.rules import Odds

_LONGEST = 10_000


class Duel(NamedTuple):
    """All from the first strategy's side. Index 0 is when it starts, 1 when it goes second."""

    exact: tuple[float, float]
    won: Bools
    """[starting order, game]: whether it won each simulated game."""


def duel(tables: Tables, odds: Odds, one: Strategy, other: Strategy, games: int, seed: int) -> Duel:
    table = tables(odds)
    holds = one.holds(table), other.holds(table)
    return Duel(exact_chances(odds, *holds), simulate(odds, holds, games, seed))


def exact_chances(odds: Odds, one: Holds, other: Holds) -> tuple[float, float]:
    """The chance that `one` wins when it starts, and when `other` does."""
    starting, second = chances_from_any_totals(odds, one, other)
    return float(starting[0, 0]), float(second[0, 0])


def chances_from_any_totals(odds: Odds, one: Holds, other: Holds) -> tuple[Floats, Floats]:
    """The same, each by [`one`'s total, `other`'s total]."""
    return chances_of(odds, turns_of(odds, one), turns_of(odds, other))


def league(tables: Tables, odds: Odds, strategies: tuple[Strategy, ...]) -> Floats:
    """By [one, other]: the chance that one beats the other, when they take turns to start."""
    table = tables(odds)
    turns = [turns_of(odds, each.holds(table)) for each in strategies]
    grid = np.full((len(turns), len(turns)), 0.5)
    for one, other in combinations(range(len(turns)), 2):
        # Each request for a table lets any game that is waiting for its own table go first.
        tables(odds)
        starting, second = chances_of(odds, turns[one], turns[other])
        grid[one, other] = (starting[0, 0] + second[0, 0]) / 2
        grid[other, one] = 1 - grid[one, other]
    return grid


def duel_length(tables: Tables, odds: Odds, one: Strategy, other: Strategy) -> float | None:
    """Both players' turns on average, when they take turns to start. None if all but endless."""
    table = tables(odds)
    first, second = (turns_of(odds, each.holds(table)) for each in (one, other))
    escape = escape_of(odds, first, second)

    # Lengths are in units of the longest that is reported, so that they can be mixed as chances.
    def ahead(turns: Turns, rival_lengths: Floats) -> Floats:
        return 1 / _LONGEST + turns.chances(1 - rival_lengths) - turns.wins_now

    def one_round(lengths: Floats) -> Floats:
        return lengths + (ahead(first, ahead(second, lengths)) - lengths) / escape

    try:
        lengths = fixed_point(one_round, np.zeros((odds.goal, odds.goal)), TOLERANCE)
    except NotConvergedError:
        return None
    mean = float(lengths[0, 0] + ahead(second, lengths)[0, 0]) / 2
    return mean * _LONGEST if mean < 0.5 else None
