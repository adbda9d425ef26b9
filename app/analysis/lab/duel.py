"""Two strategies against each other: the exact chances, and a simulation beside them.

How each side's turns end gives linear equations for the chance of winning, or for the length of
the game. The simulation shares only the strategies with them, and throws every die.
"""

from typing import NamedTuple

import numpy as np

from app.analysis.lab.duel_turns import LimitTurns, Turns, turns_of
from app.analysis.lab.pair import TOLERANCE, chances_of, escape_of, summed_over_rounds
from app.analysis.lab.simulation import simulate
from app.analysis.lab.strategies import Holds, Strategy
from app.analysis.solver.arrays import Bools, Floats
from app.analysis.solver.fixed_point import NotConvergedError, fixed_point
from app.analysis.solver.table import Tables
from app.game.rules import Odds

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
        if isinstance(first, LimitTurns) and isinstance(second, LimitTurns):
            lengths = summed_over_rounds(first, second, (2 - first.wins_now) / _LONGEST)
        else:
            lengths = fixed_point(one_round, np.zeros((odds.goal, odds.goal)), TOLERANCE)
    except NotConvergedError:
        return None
    mean = float(lengths[0, 0] + ahead(second, lengths)[0, 0]) / 2
    return mean * _LONGEST if mean < 0.5 else None
