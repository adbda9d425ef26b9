"""A solved game, and the chance of winning in any of its positions."""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from app.analysis.arrays import Bools, Floats
from app.analysis.sweep import bust_values
from app.rules import Action, Odds, Position


class Chances(NamedTuple):
    """The mover's chance of winning after each choice, if both sides play perfectly from there."""

    roll: float
    hold: float

    @property
    def best(self) -> Action:
        return Action.HOLD if self.hold > self.roll or self.hold == 1 else Action.ROLL

    def after(self, action: Action) -> float:
        return self.hold if action is Action.HOLD else self.roll


class Table:
    """Holds only `starts[own total, rival total]`, the chance of winning as a turn begins.

    The rest of a turn is rebuilt from it on demand.
    """

    def __init__(self, odds: Odds, starts: Floats) -> None:
        self.odds = odds
        self.starts = starts
        # Not a cached method: that would be a reference cycle, and an evicted table would linger.
        self._roll_values = lru_cache(maxsize=64)(partial(_roll_values, odds, starts))

    def chances(self, total: int, rival_total: int, turn_total: int) -> Chances:
        reach = min(total + turn_total, self.odds.goal)
        hold = 1.0 if reach == self.odds.goal else 1 - self.starts.item(rival_total, reach)
        if turn_total == 0:
            return Chances(self.starts.item(total, rival_total), hold)
        return Chances(self._roll_values(total, rival_total)[reach - total], hold)

    def chances_at(self, position: Position) -> Chances:
        """The active seat's chances against its leading rival."""
        return self.chances(position.total, position.rival_total, position.turn_total)

    def value(self, position: Position) -> float:
        """The active seat's chance of winning. A turn starts with a roll."""
        chances = self.chances_at(position)
        return max(chances) if position.turn_total else chances.roll

    def hold_map(self, rival_total: int) -> Bools:
        """Whether to hold, by [own total, turn total], against one rival total."""
        odds, goal = self.odds, self.odds.goal
        weights = np.zeros(odds.largest_gain + 1)
        for points, ways in odds.gains:
            weights[points] = ways / odds.rolls
        held = 1 - self.starts[rival_total]
        busts = bust_values(odds, held)
        values = np.ones((goal + len(weights), goal))  # [reach, own total]
        holds = np.ones((goal, goal), dtype=bool)
        totals = np.arange(goal)
        for reach in range(goal - 1, 0, -1):
            rolls = weights @ values[reach : reach + len(weights), :reach] + busts[:reach]
            np.maximum(rolls, held[reach], out=values[reach, :reach])
            holds[totals[:reach], reach - totals[:reach]] = held[reach] > rolls
        holds[:, 0] = False
        return holds


Tables = Callable[[Odds], Table]
"""Finds the table for some odds, solving it first if need be."""


def _roll_values(odds: Odds, starts: Floats, total: int, rival_total: int) -> Sequence[float]:
    """The chance of winning by rolling, by turn total. The last entry is for the goal and beyond.

    Each step is a handful of products, which plain Python does faster than NumPy.
    """
    held = (1 - starts[rival_total]).tolist()
    bust = sum(ways * held[max(total - penalty, 0)] for penalty, ways in odds.busts) / odds.rolls
    gains = [(points, ways / odds.rolls) for points, ways in odds.gains]
    values = [1.0] * (odds.goal + odds.largest_gain + 1)
    rolls = array("d")
    for reach in range(odds.goal, total - 1, -1):
        value = bust
        for points, chance in gains:
            value += chance * values[reach + points]
        rolls.append(value)
        if reach < odds.goal:
            values[reach] = value if value > held[reach] else held[reach]
    rolls.reverse()
    return rolls
