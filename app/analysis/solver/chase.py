"""A lead that has reached the goal, and the last turn in which a rival may pass it."""

import math
from typing import Any

import numpy as np

from app.analysis.solver.arrays import Floats, Ints
from app.analysis.solver.turn import gain_weights
from app.game.rules import Odds

_NEGLIGIBLE = 1e-11


class Chase:
    def __init__(self, odds: Odds) -> None:
        self._goal, self._bust = odds.goal, odds.bust_rolls / odds.rolls
        self._chances = _chances_of_gaining(odds)
        self.longest = len(self._chances)
        """A gap that is any larger is taken to be as hard to close as this one."""
        # A roll cannot pay once the lead is far less likely to be passed than a bust is to lose.
        least_risk = self._bust * self.passes(odds.goal) / 2
        self.horizon = int(np.count_nonzero(self._chances > least_risk))
        """This far past the goal, holding is better than rolling against any one rival."""
        gaps, weights = np.arange(self.horizon + odds.goal + 1), gain_weights(odds)
        after_a_roll = np.correlate(self.passes(np.arange(len(gaps) + odds.largest_gain)), weights)
        # By gap: how much the rolls that do not bust lower the chance that a lead is passed.
        self._secured = weights.sum() * self.passes(gaps) - after_a_roll
        self.horizon = self.worth_rolling(np.arange(odds.goal), np.full(odds.goal, self._bust))

    def passes(self, gap: Any) -> Any:
        """The chance that one turn takes a player who is this far behind into the lead."""
        return self._chances[np.clip(gap + 1, 0, self.longest - 1)]

    def worth_rolling(self, rivals: Ints, busts: Floats) -> int:
        """How far past the goal it can pay to roll on, against any of these rival totals.

        `busts` is the most that the busts contribute to the chance of beating each of them.
        """
        gaps = self._goal - rivals + np.c_[: self.horizon]
        # Whatever `busts` says, the rival may follow a bust by reaching the goal at once.
        losing = np.maximum(1 - busts / self._bust, self.passes(self._goal - 1 - rivals))
        risked = self._bust * (losing - self.passes(gaps))
        pays = (self._secured[gaps] > risked + _NEGLIGIBLE).any(axis=1)
        return int(np.flatnonzero(pays).max(initial=-1)) + 1


def _chances_of_gaining(odds: Odds) -> Floats:
    """By points: the chance of gaining at least that many in one turn."""
    weights, depth = gain_weights(odds)[:0:-1], odds.largest_gain
    # Every roll gains no more than `depth`, and has to escape a bust.
    rolls = math.ceil(math.log(_NEGLIGIBLE) / math.log(weights.sum()))
    chances, count = np.ones(depth * (rolls + 2)), depth
    while chances[count - 1] > _NEGLIGIBLE:
        chances[count] = weights.dot(chances[count - depth : count])
        count += 1
    return chances[depth - 1 : count].copy()
