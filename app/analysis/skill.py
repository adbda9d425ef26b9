"""How well a seat chose, whatever the dice then did. docs/review.md has the definitions."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from app.analysis.review import Grade, Review, Step
from app.analysis.table import Table
from app.rules import Action, Odds, Position

NEGLIGIBLE = 1e-9
NEAR_THE_GOAL = 0.7
"""The share of the goal from which, in Classic, perfect play stops holding against a rival."""


class Slip(Enum):
    """A kind of wrong choice."""

    PASSING = auto()
    ROLLING_PAST_A_WIN = auto()
    ROLLING_TOO_LONG = auto()
    HOLDING_WHEN_CHASED = auto()
    """Too early, with a rival near the goal."""
    HOLDING_TOO_EARLY = auto()

    @classmethod
    def of(cls, step: Step, odds: Odds) -> "Slip":
        before = step.move.before
        if step.move.roll:
            wins = before.total + before.turn_total >= odds.goal
            return cls.ROLLING_PAST_A_WIN if wins else cls.ROLLING_TOO_LONG
        if not before.turn_total:
            return cls.PASSING
        return cls.HOLDING_WHEN_CHASED if is_chased(before, odds) else cls.HOLDING_TOO_EARLY


class Habit(NamedTuple):
    slip: Slip
    turns: int


class Skill(NamedTuple):
    scores: list[float]
    """From 0 to 1, for each turn in which the seat had a choice."""
    clean_turns: int
    """Those of them with no graded decision."""
    habit: Habit | None
    finest: Step | None
    """The clearest right choice that went against the rule of thumb."""

    @property
    def accuracy(self) -> int | None:
        return accuracy_of(self.scores)


def accuracy_of(scores: Sequence[float]) -> int | None:
    """From 0 to 100. Only play with no wrong choice gets 100."""
    if not scores:
        return None
    return 100 if min(scores) == 1 else min(99, round(100 * fmean(scores)))


def skill_of(review: Review, table: Table, seat: int) -> Skill:
    turns = [turn for turn in turns_of(review, seat) if any(map(_was_a_choice, turn))]
    shrewd = (step for turn in turns for step in turn if _is_shrewd(step, table.odds))
    return Skill(
        scores=[_score(turn, table) for turn in turns],
        clean_turns=sum(not any(step.grade for step in turn) for turn in turns),
        habit=_habit(turns, table.odds),
        finest=max(shrewd, key=margin_of, default=None),
    )


def turns_of(review: Review, seat: int) -> list[list[Step]]:
    turns: list[list[Step]] = [[]]
    for step in review.steps:
        if step.move.seat == seat:
            turns[-1].append(step)
            turns += [[]] * step.move.ends_turn
    return list(filter(None, turns))


def margin_of(step: Step) -> float:
    return abs(step.chances.roll - step.chances.hold)


def is_chased(position: Position, odds: Odds) -> bool:
    return position.rival_total >= NEAR_THE_GOAL * odds.goal


def _was_a_choice(step: Step) -> bool:
    return step.move.before.turn_total > 0 or step.move.roll is None


def _score(turn: list[Step], table: Table) -> float:
    """The share of the turn's worth that was kept. Its worth is what a pass would have cost."""
    cost = sum(step.cost for step in turn if step.cost > NEGLIGIBLE)
    if not cost:
        return 1
    first = turn[0].move.before
    opening = table.outlook(first._replace(turn_total=0)).chances if first.turn_total else None
    roll, hold = opening or turn[0].chances
    return 1 - cost / max(cost, roll - hold)


def _is_shrewd(step: Step, odds: Odds) -> bool:
    before = step.move.before
    if not before.turn_total or before.total + before.turn_total >= odds.goal:
        return False
    by_thumb = Action.HOLD if before.turn_total >= odds.break_even else Action.ROLL
    is_clear = margin_of(step) >= Grade.INACCURACY.value
    return is_clear and step.move.action is step.chances.best is not by_thumb


def _habit(turns: list[list[Step]], odds: Odds) -> Habit | None:
    """The costliest kind of slip that was made in two turns or more."""
    costs: defaultdict[Slip, float] = defaultdict(float)
    made_in: defaultdict[Slip, set[int]] = defaultdict(set)
    for index, turn in enumerate(turns):
        for step in turn:
            if step.grade:
                costs[slip := Slip.of(step, odds)] += step.cost
                made_in[slip].add(index)
    repeated = [slip for slip in costs if len(made_in[slip]) > 1]
    worst = max(repeated, key=costs.__getitem__, default=None)
    return worst and Habit(worst, len(made_in[worst]))
