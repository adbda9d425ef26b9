"""The listed strategies, in a form that decides many positions at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from app.analysis.lab.formula import Formula
from app.analysis.solver.arrays import Bools, Ints
from app.analysis.solver.table import Table
from app.game.strategies import STRATEGIES, Situation
from app.game.thumb import Thumb

HOLD_TARGETS = range(1, 251)
ROLL_TARGETS = range(1, 101)

Holds = Callable[[Ints, Ints, Ints], Bools]
"""Whether to hold, given own totals, rival totals and turn totals short of the goal."""


@dataclass(frozen=True)
class Limit:
    """`Holds` for a strategy that never looks at the totals, and so is quick to work out."""

    target: int
    counts_rolls: bool = False

    def __call__(self, own: Ints, rival: Ints, count: Ints) -> Bools:
        """`count` is the turn total, or the rolls made if those are what it counts."""
        return count >= self.target


class Targets:
    """`Holds` for a strategy that picks a target as its turn begins."""

    def __init__(self, goal: int, target: Callable[[int, Ints, Ints], Ints]) -> None:
        own, rival = np.indices((goal, goal))
        self.by_totals = np.clip(target(goal, own, rival), 1, goal - own).astype(np.uint8)
        """By [own total, rival total]. None is past the goal."""

    def __call__(self, own: Ints, rival: Ints, turn_total: Ints) -> Bools:
        return turn_total >= self.by_totals[own, rival]


@dataclass(frozen=True)
class Strategy:
    """Any entry of `STRATEGIES`, with its target if it takes one."""

    key: str
    target: int = 0
    rule: Thumb | Formula | None = None
    """For a strategy whose target depends on the totals."""

    @property
    def title(self) -> str:
        return STRATEGIES[self.key].title_with(self.target)

    @property
    def formula(self) -> str:
        return self.rule.text if isinstance(self.rule, Formula) else ""

    def holds(self, table: Table) -> Holds:
        entry = STRATEGIES[self.key]
        if self.key == "hold" or entry.counts_rolls:
            return Limit(self.target, entry.counts_rolls)
        if entry.fixed_target:
            return Limit(entry.fixed_target(table.odds))
        if self.rule:
            return Targets(table.odds.goal, self.rule.target)
        maps = _packed_hold_maps(table) if entry.needs_table else np.empty(0, np.uint8)

        def decide(own: Ints, rival: Ints, turn_total: Ints) -> Bools:
            solver_holds = partial(_look_up, maps, own, rival, turn_total)
            at = Situation(table.odds, own, rival, turn_total, solver_holds, self.target)
            return np.asarray(entry.holds(at))

        return decide


def _packed_hold_maps(table: Table) -> NDArray[np.uint8]:
    """A bit for each position: whole bytes would take 16 MB at the highest goal."""
    return np.array([np.packbits(table.hold_map(rival), 1) for rival in range(table.odds.goal)])


def _look_up(maps: NDArray[np.uint8], own: Ints, rival: Ints, turn_total: Ints) -> Bools:
    return maps[rival, own, turn_total // 8] & (128 >> turn_total % 8) > 0
