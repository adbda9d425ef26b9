"""Strategies for duels, in a form that decides many positions at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from app.analysis.arrays import Bools, Ints
from app.analysis.table import Table
from app.analysis.turns import break_even
from app.variants import RuleChoice

HOLD_TARGETS = range(1, 101)
KEEP_PACE_RULES = RuleChoice("classic", 100)
"""The one game that the constants of "keep pace" were tuned for."""

Holds = Callable[[Ints, Ints, Ints], Bools]
"""Whether to hold, given own totals, rival totals and turn totals short of the goal."""


@dataclass(frozen=True)
class HoldAt:
    target: int

    @property
    def title(self) -> str:
        return f"Hold at {self.target}"

    def holds(self, table: Table) -> Holds:
        return lambda own, rival, turn_total: turn_total >= self.target


@dataclass(frozen=True)
class Steady:
    title = "Steady"

    def holds(self, table: Table) -> Holds:
        return HoldAt(break_even(table.odds)).holds(table)


@dataclass(frozen=True)
class KeepPace:
    """Goes for the goal once anyone has 71. Until then, holds later when behind."""

    title = "Keep pace"

    def holds(self, table: Table) -> Holds:
        return lambda own, rival, turn_total: (
            (np.maximum(own, rival) < 71) & (turn_total >= 21 + (rival - own + 4) // 8)
        )


@dataclass(frozen=True)
class Perfect:
    title = "Perfect"

    def holds(self, table: Table) -> Holds:
        # A bit for each position: whole bytes would take 16 MB at the highest goal.
        maps = np.array([np.packbits(table.hold_map(rival), 1) for rival in range(table.odds.goal)])
        return lambda own, rival, turn_total: (
            maps[rival, own, turn_total // 8] & (128 >> turn_total % 8) > 0
        )


Strategy = HoldAt | Steady | KeepPace | Perfect
