"""How well a seat chose, whatever the dice then did. docs/review.md has the definitions."""

from enum import Enum, auto
from typing import NamedTuple

from app.analysis.review.accuracy import NEGLIGIBLE, Accuracy, accuracy_of
from app.analysis.review.books import Grade, Review, Step
from app.analysis.solver.table import Table
from app.game.rules import Action, Odds, Position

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
            return cls.ROLLING_PAST_A_WIN if step.chances.hold == 1 else cls.ROLLING_TOO_LONG
        if not before.turn_total:
            return cls.PASSING
        return cls.HOLDING_WHEN_CHASED if is_chased(before, odds) else cls.HOLDING_TOO_EARLY


class Skill(NamedTuple):
    accuracy: Accuracy | None
    """None until the seat has had a choice."""
    turns: int
    """Those in which it had one."""
    clean_turns: int
    """Those of them with no graded decision."""
    finest: Step | None
    """The clearest right choice that went against holding at break-even."""
    had_a_real_choice: bool
    """Whether it ever went wrong, or stood where a sensible player might have held."""

    @property
    def points(self) -> int | None:
        """The accuracy, from 0 to 100."""
        return self.accuracy.points if self.accuracy else None


def skill_of(review: Review, table: Table, seat: int) -> Skill:
    every_turn = turns_of(review, seat)
    turns = [turn for turn in every_turn if any(map(_was_a_choice, turn))]
    shrewd = (step for turn in turns for step in turn if _is_shrewd(step, table.odds))
    return Skill(
        accuracy=accuracy_of(every_turn, table) if turns else None,
        turns=len(turns),
        clean_turns=sum(not any(step.grade for step in turn) for turn in turns),
        finest=max(shrewd, key=margin_of, default=None),
        had_a_real_choice=any(_is_real(step, table.odds) for turn in turns for step in turn),
    )


def turns_of(review: Review, seat: int) -> list[list[Step]]:
    turns: list[list[Step]] = []
    for step in review.steps_of(seat):
        last = turns[-1][-1] if turns else None
        # A change of players can cut a turn off before it ends.
        goes_on = last and last.number + 1 == step.number and step.move.before.turn_total
        if last and goes_on and not last.move.ends_turn:
            turns[-1].append(step)
        else:
            turns.append([step])
    return turns


def margin_of(step: Step) -> float:
    return abs(step.chances.roll - step.chances.hold)


def is_chased(position: Position, odds: Odds) -> bool:
    return position.rival_total >= NEAR_THE_GOAL * odds.goal


def _was_a_choice(step: Step) -> bool:
    return step.move.before.turn_total > 0 or step.move.roll is None


def _is_real(step: Step, odds: Odds) -> bool:
    stake = step.move.before.turn_total
    might_hold = stake and (step.chances.best is Action.HOLD or stake >= odds.break_even)
    return bool(step.cost > NEGLIGIBLE or (might_hold and 0 < step.chances.hold < 1))


def _is_shrewd(step: Step, odds: Odds) -> bool:
    before = step.move.before
    if not before.turn_total or step.chances.hold in (0, 1):
        return False  # A hold that wins, or that loses, takes no judgement.
    by_thumb = Action.HOLD if before.turn_total >= odds.break_even else Action.ROLL
    is_clear = margin_of(step) >= Grade.INACCURACY.value
    return is_clear and step.move.action is step.chances.best is not by_thumb
