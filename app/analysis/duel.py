"""Two strategies against each other: the exact chances, and a simulation beside them."""

from typing import NamedTuple

import numpy as np

from app.analysis.arrays import Bools, Floats
from app.analysis.fixed_point import fixed_point
from app.analysis.simulation import simulate
from app.analysis.strategies import Holds, Strategy
from app.analysis.sweep import bust_values
from app.analysis.table import Tables
from app.rules import Odds

TOLERANCE = 1e-11  # Tighter than the solver's: poor strategies make games of thousands of turns.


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
    first, second = _Turns(odds, one), _Turns(odds, other)
    # Two plain busts in a row lead back to the same position. That loop is summed exactly.
    escape = 1 - odds.plain_bust_share**2 * first.risk * second.risk.T

    def one_round(starts: Floats) -> Floats:
        return starts + (first.chances(second.chances(starts)) - starts) / escape

    starts = fixed_point(one_round, np.full((odds.goal, odds.goal), 0.5), TOLERANCE)
    return starts, 1 - second.chances(starts).T


class _Turns:
    """How one strategy's turn ends, from every pair of [own total, rival total]."""

    def __init__(self, odds: Odds, holds: Holds) -> None:
        goal, depth = odds.goal, odds.largest_gain + 1
        self._odds = odds
        self._holds = []
        """For each turn total: the pairs that hold there, as flat indices, and their chances."""
        own, rival = np.indices((goal, goal)).reshape(2, -1)
        rolling = np.zeros((depth, goal * goal))  # A ring of chances, by turn total.
        rolling[0] = 1
        rolls_made, held = np.ones(goal * goal), np.zeros(goal * goal)

        for turn_total in range(1, goal):
            short = (goal - turn_total) * goal  # The pairs that have not reached the goal.
            weights = np.zeros(depth)
            for points, ways in odds.gains:
                weights[(turn_total - points) % depth] = ways / odds.rolls
            reached = weights @ rolling[:, :short]
            live = np.flatnonzero(reached)
            holding = live[holds(own[live], rival[live], np.full_like(live, turn_total))]
            if holding.size:
                self._holds.append((turn_total, holding.astype(np.int32), reached[holding]))
                held[holding] += reached[holding]
                reached[holding] = 0
            rolling[turn_total % depth, :short] = reached
            rolls_made[:short] += reached

        self._rolls_made = rolls_made.reshape(goal, goal)
        self.risk = self._rolls_made * odds.bust_rolls / odds.rolls
        self._wins_now = 1 - self.risk - held.reshape(goal, goal)

    def chances(self, rival_starts: Floats) -> Floats:
        """The chance of winning as this side's turn begins, given the same for the rival."""
        held = np.ascontiguousarray(1 - rival_starts.T)
        chances: Floats = self._wins_now + self._rolls_made * bust_values(self._odds, held)
        flat_chances, flat_held = chances.ravel(), held.ravel()
        for turn_total, pairs, chance in self._holds:
            after = flat_held[turn_total * self._odds.goal :].take(pairs)
            np.add.at(flat_chances, pairs, chance * after)
        return chances
