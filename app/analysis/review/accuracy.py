"""How much of an average turn's worth a seat's choices kept.

A turn's worth is what passing it would have cost, and a choice's loss is its cost as a share of
that, so a slip counts the same in a lost game as in a close one.

A plain mean over turns would depend on the dice: a turn that busts early has no chance to go
wrong, and would count as perfect. So the average turn is rebuilt, as a life table is. The choices
are grouped by how many rolls came before them in their turn. Each group's mean loss is weighted by
the chance of getting that far with fair dice, given how often the seat rolled on.
"""

from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from app.analysis.review.books import Step
from app.analysis.solver.table import Table

NEGLIGIBLE = 1e-9
BEST_WITH_A_SLIP = 0.99
"""Only play with no wrong choice gets 100."""


class Accuracy(NamedTuple):
    kept: float
    """From 0 to 1."""
    turns: int

    @property
    def points(self) -> int:
        return round(100 * self.kept)


def accuracy_of(turns: Sequence[Sequence[Step]], table: Table) -> Accuracy:
    safe = 1 - table.odds.bust_rolls / table.odds.rolls
    reach, lost = 1.0, 0.0
    for depth in zip_longest(*(_choices_in(turn, table) for turn in turns)):
        choices = list(filter(None, depth))
        lost += reach * fmean(choice.loss for choice in choices)
        reach *= safe * fmean(choice.rolled for choice in choices)
    is_flawless = all(step.cost <= NEGLIGIBLE for turn in turns for step in turn)
    return Accuracy(1 if is_flawless else min(BEST_WITH_A_SLIP, max(0, 1 - lost)), len(turns))


def pooled(games: Sequence[Accuracy]) -> Accuracy:
    """Each game counts by its turns."""
    kept, turns = [game.kept for game in games], [game.turns for game in games]
    return Accuracy(1 if min(kept) == 1 else min(BEST_WITH_A_SLIP, fmean(kept, turns)), sum(turns))


class _Choice(NamedTuple):
    loss: float
    rolled: bool


def _choices_in(turn: Sequence[Step], table: Table) -> list[_Choice]:
    first = turn[0].move.before
    opening = table.outlook(first._replace(turn_total=0)).chances if first.turn_total else None
    roll, hold = opening or turn[0].chances
    return [_Choice(_loss(step.cost, roll - hold), step.move.roll is not None) for step in turn]


def _loss(cost: float, worth: float) -> float:
    return cost / max(cost, worth) if cost > NEGLIGIBLE else 0
