"""Splits every swing of a two-player game into the part chosen and the part rolled."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from app.analysis.table import Chances, Table
from app.record import Record
from app.rules import Move, Position


class Grade(Enum):
    """The least chance of winning that a decision must give up to earn each name.

    docs/review.md derives them from the costs in simulated games (`scripts/bench grades`).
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
    first_seat_chance: float
    """The first seat's chance of winning after the move, whoever made it."""

    @property
    def grade(self) -> Grade | None:
        return Grade.of(self.cost)


class Account(NamedTuple):
    """One seat's books: start + luck - cost + the other seat's cost = now."""

    start: float
    luck: float
    """Net, over both seats' rolls: one player's bad roll is the other's good luck."""
    cost: float
    now: float


@dataclass(frozen=True)
class Review:
    start: float
    """The first seat's chance of winning where the record starts."""
    steps: tuple[Step, ...]

    def account(self, seat: int) -> Account:
        now = self.steps[-1].first_seat_chance if self.steps else self.start
        luck = sum(step.luck if step.move.seat == seat else -step.luck for step in self.steps)
        cost = sum(step.cost for step in self.steps if step.move.seat == seat)
        return Account(_for_seat(seat, self.start), luck, cost, _for_seat(seat, now))

    def errors(self, seat: int) -> list[Step]:
        """The seat's graded decisions, costliest first."""
        graded = (step for step in self.steps if step.move.seat == seat and step.grade)
        return sorted(graded, key=lambda step: -step.cost)

    def turning_point(self, seat: int) -> Step | None:
        """The move that raised this seat's chance the most."""

        def swing(step: Step) -> float:
            return (step.luck - step.cost) * (1 if step.move.seat == seat else -1)

        return max((step for step in self.steps if swing(step) > 1e-9), key=swing, default=None)


def review(record: Record, table: Table) -> Review:
    numbered = enumerate(record.moves, record.folded + 1)
    steps = tuple(judge(table, move, number) for number, move in numbered)
    return Review(chance_of(table, record.start, 0), steps)


def judge(table: Table, move: Move, number: int) -> Step:
    chances = table.chances_at(move.before)
    expected = chances.after(move.action)
    after = chance_of(table, move.after, move.seat)
    luck = 0.0 if move.roll is None else after - expected
    return Step(number, move, chances, cost_of(table, move), luck, _for_seat(move.seat, after))


def cost_of(table: Table, move: Move) -> float:
    return table.value(move.before) - table.chances_at(move.before).after(move.action)


def chance_of(table: Table, position: Position, seat: int) -> float:
    if position.winner is not None:
        return float(position.winner == seat)
    value = table.value(position)
    return value if position.active == seat else 1 - value


def _for_seat(seat: int, chance: float) -> float:
    """Converts between the first seat's chance and this seat's, in either direction."""
    return 1 - chance if seat else chance
