"""A solved game, and the chance of winning in any of its positions."""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from app.analysis.solver.arrays import Bools, Floats
from app.analysis.solver.estimate import sprint_chances, work_back
from app.analysis.solver.turn import hold_map_of
from app.game.rules import Action, Odds, Position


class Chances(NamedTuple):
    """The mover's chance of winning after each choice, if both sides play perfectly from there."""

    roll: float
    hold: float

    @property
    def best(self) -> Action:
        return Action.HOLD if self.hold > self.roll or self.hold == 1 else Action.ROLL

    def after(self, action: Action) -> float:
        return self.hold if action is Action.HOLD else self.roll


Shares = tuple[float, ...]
"""Every seat's chance of winning."""


class Outlook(NamedTuple):
    """Every seat's chance after each of the mover's choices. Beyond two seats, an estimate."""

    seat: int
    roll: Shares
    hold: Shares

    @property
    def chances(self) -> Chances:
        return Chances(self.roll[self.seat], self.hold[self.seat])

    def after(self, action: Action) -> Shares:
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
        self._work_back = lru_cache(maxsize=12)(
            partial(work_back, odds, starts, sprint_chances(odds))
        )

    def chances(self, total: int, rival_total: int, turn_total: int) -> Chances:
        reach = min(total + turn_total, self.odds.goal)
        wins = self.odds.hold_wins(total, turn_total)
        hold = 1.0 if wins else 1 - self.starts.item(rival_total, reach)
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

    def outlook(self, position: Position) -> Outlook:
        """The one valuation behind the coach, the review and the perfect seat."""
        seat, totals = position.active, position.totals
        if len(totals) == 2:
            pairs = ((each, 1 - each) for each in self.chances_at(position))
            return Outlook(seat, *(pair[::-1] if seat else pair for pair in pairs))
        turn = self._work_back(position.total, totals[seat + 1 :] + totals[:seat])
        rows = (each[min(position.turn_total, len(each) - 1)].tolist() for each in turn)
        return Outlook(seat, *((*row[-seat - 1 :], *row[: -seat - 1]) for row in rows))

    def shares(self, position: Position) -> Shares:
        """Every seat's chance of winning. A turn starts with a roll."""
        if position.is_over:
            return tuple(float(seat == position.winner) for seat in range(len(position.totals)))
        outlook = self.outlook(position)
        return outlook.after(outlook.chances.best if position.turn_total else Action.ROLL)

    def hold_map(self, rival_total: int) -> Bools:
        """Whether to hold, by [own total, turn total], against one rival total."""
        wins = np.ones(self.odds.largest_gain)
        return hold_map_of(self.odds, np.concatenate([1 - self.starts[rival_total], wins]))


class RoundOdds(NamedTuple):
    """The odds of a game in which the round is finished. That game has a table of its own."""

    odds: Odds


Tables = Callable[[Odds | RoundOdds], Table]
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
