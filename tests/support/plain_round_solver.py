"""Plain value iteration for two players who finish the round. It shares no code with the solver."""

from collections import Counter
from functools import cache

import numpy as np

from app.game.rules import Gain

FAR = 260
"""With this much at stake the player is made to hold. Nobody would roll on so far."""


class Solved:
    """`chances` gives those of a roll and of a hold, in any position."""

    def __init__(self, rules):
        self.goal, rolls = rules.goal, len(rules.outcomes)
        counts = Counter(rules.outcomes.values()).items()
        self.gains = [(x.points, n / rolls) for x, n in counts if isinstance(x, Gain)]
        self.busts = [(x.penalty, n / rolls) for x, n in counts if not isinstance(x, Gain)]
        self.gains_over = cache(self._gains_over)
        self.lead_stands = np.array([1 - self.gains_over(gap) for gap in range(2 * FAR)])
        first = second = np.full((self.goal, self.goal), 0.5)
        while True:
            self.turns = {True: self._turn(second, True), False: self._turn(first, False)}
            before, first, second = (first, second), *(self.turns[x][0][0] for x in (True, False))
            if np.abs(np.subtract(before, (first, second))).max() < 1e-11:
                break

    def _gains_over(self, gap):
        return 1 if gap < 0 else sum(p * self.gains_over(gap - gain) for gain, p in self.gains)

    def _turn(self, rival_starts, is_starter):
        """The chances after a roll and after a hold, by [turn total, total, rival total]."""
        totals = np.arange(self.goal)
        ended = np.ones((self.goal + FAR + 30, self.goal))
        ended[: self.goal] = 1 - rival_starts.T
        if is_starter:
            ended[self.goal :] = self.lead_stands[np.c_[self.goal : len(ended)] - totals]
        bust = sum(p * ended[np.maximum(totals - penalty, 0)] for penalty, p in self.busts)
        hold = ended[np.c_[: FAR + 30] + totals]
        best, roll = hold.copy(), np.zeros_like(hold)
        for turn in reversed(range(FAR if is_starter else 2 * self.goal + 40)):
            roll[turn] = bust + sum(p * best[turn + gain] for gain, p in self.gains)
            best[turn] = np.maximum(roll[turn], hold[turn])
        return roll, hold

    def chances(self, is_starter, total, rival, turn):
        if rival < self.goal:
            return tuple(float(each[turn, total, rival]) for each in self.turns[is_starter])
        gap = rival - total - turn
        return sum(p * self.gains_over(gap - gain) for gain, p in self.gains), float(gap < 0)
