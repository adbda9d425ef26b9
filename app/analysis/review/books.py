"""Splits every swing of a game into the part chosen and the part rolled."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from app.analysis.solver.round_table import under
from app.analysis.solver.table import Chances, Shares, Table
from app.game.record import Record
from app.game.rules import Move

_ROUNDING = 1e-9
"""Chances that differ by less than this are the same chance, worked out in two ways."""


class Grade(Enum):
    """The least chance of winning that a decision must give up to earn each name.

    In casual Classic games (`scripts/bench grades`) the median wrong choice costs 0.8 points. These
    leave the cheapest 35% unremarked, and make 42% inaccuracies, 9% mistakes and 13% blunders. A
    blunder costs nearly as much as passing the first turn, which is 6.1.
    """

    BLUNDER = 0.05
    MISTAKE = 0.02
    INACCURACY = 0.005

    @classmethod
    def of(cls, cost: float) -> "Grade | None":
        return next((grade for grade in cls if cost >= grade.value), None)


class Step(NamedTuple):
    """One move, judged from the mover's side."""

    number: int
    move: Move
    chances: Chances
    cost: float
    """The chance given up by the choice, before any dice fell."""
    luck: float
    """The chance after the roll, minus the chance expected before it."""

    @property
    def grade(self) -> Grade | None:
        return Grade.of(self.cost)


class Account(NamedTuple):
    """One seat's books: start + luck - cost + what the others' choices gave it = now."""

    start: float
    luck: float
    """Net, over every seat's rolls: one player's bad roll is the others' good luck."""
    cost: float
    now: float


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]
    shares: tuple[Shares, ...]
    """Every seat's chance at the start, and then after each step."""
    expected: tuple[Shares, ...]
    """Every seat's chance once each step's choice was made, before any dice fell."""
    movers: tuple[int, ...]
    """Who made each step. In a game whose players change, a "seat" here stands for one player."""
    afters: tuple[Shares, ...]
    """Every seat's chance just after each step, before any change of players that followed it."""

    def steps_of(self, seat: int) -> list[Step]:
        return [step for step, mover in zip(self.steps, self.movers, strict=True) if mover == seat]

    def account(self, seat: int) -> Account:
        rolled = zip(self.expected, self.afters, strict=True)
        luck = sum(after[seat] - expected[seat] for expected, after in rolled)
        cost = sum(step.cost for step in self.steps_of(seat))
        return Account(self.shares[0][seat], luck, cost, self.shares[-1][seat])

    def others(self, seat: int) -> float:
        """What the other seats' choices gave this one."""
        chosen = zip(self.movers, self.shares, self.expected, strict=False)
        return sum(new[seat] - old[seat] for mover, old, new in chosen if mover != seat)

    def errors(self, seat: int) -> list[Step]:
        """The seat's graded decisions, costliest first."""
        graded = (step for step in self.steps_of(seat) if step.grade)
        return sorted(graded, key=lambda step: -step.cost)

    def decider(self, seat: int) -> Step | None:
        """The largest rise in this seat's chance that was never wholly undone."""
        lasting, lowest = {}, 1.0
        for index in reversed(range(len(self.steps))):
            lowest = min(lowest, self.afters[index][seat])
            if lowest > self.shares[index][seat] + _ROUNDING:
                lasting[index] = self._swing(index, seat)
        return self._largest(lasting)

    def biggest_swing(self) -> Step | None:
        """The move that changed any seat's chance the most, up or down."""
        seats = range(len(self.shares[0]))
        indices = range(len(self.steps))
        return self._largest({i: max(abs(self._swing(i, seat)) for seat in seats) for i in indices})

    def _swing(self, index: int, seat: int) -> float:
        return self.afters[index][seat] - self.shares[index][seat]

    def _largest(self, swings: dict[int, float]) -> Step | None:
        index = max(swings, key=swings.__getitem__, default=None)
        return self.steps[index] if index is not None and swings[index] > _ROUNDING else None


def review(record: Record, table: Table) -> Review:
    table = under(record.setup.rules, table)
    shares, expected, steps = [table.shares(record.start)], [], []
    for number, move in enumerate(record.moves, record.folded + 1):
        outlook = table.outlook(move.before)
        expected.append(outlook.after(move.action))
        shares.append(table.shares(move.after))
        steps.append(_step(number, move, outlook.chances, shares[-2], shares[-1]))
    movers = tuple(move.seat for move in record.moves)
    return Review(tuple(steps), tuple(shares), tuple(expected), movers, tuple(shares[1:]))


def judge(table: Table, move: Move, number: int) -> Step:
    chances = table.outlook(move.before).chances
    return _step(number, move, chances, table.shares(move.before), table.shares(move.after))


def cost_of(table: Table, move: Move) -> float:
    chosen = table.outlook(move.before).after(move.action)
    return table.shares(move.before)[move.seat] - chosen[move.seat]


def _step(number: int, move: Move, chances: Chances, before: Shares, after: Shares) -> Step:
    expected = chances.after(move.action)
    # An estimate shifts a little as the next turn is worked through. That counts as luck.
    luck = 0.0 if move.roll is None and len(after) == 2 else after[move.seat] - expected
    return Step(number, move, chances, before[move.seat] - expected, luck)
