"""The review page."""

from typing import Any, NamedTuple

from app.analysis.fairness import DiceCount, count_dice
from app.analysis.review import Account, Grade, Review, Step
from app.record import Record
from app.web.lab_form import position_fields
from app.web.views import narration
from app.web.views.charts import Chart
from app.web.views.numbers import percent, points
from app.web.views.review_charts import chances_chart, dice_chart, totals_chart
from app.web.views.story import story_of
from app.web.views.turns import TurnRow, history_of

COSTLIEST = 3
_UNUSUAL = 0.05


class Decision(NamedTuple):
    number: int
    grade: str
    verdict: str
    lab_fields: dict[str, Any]


class PlayerReport(NamedTuple):
    seat: int
    name: str
    total: int
    turns: int
    dice: DiceCount
    dice_chart: Chart
    dice_verdict: str
    account: Account | None
    rival_cost: float
    costliest: list[Decision]


class Report(NamedTuple):
    record: Record
    status: str
    story: list[str]
    solved: bool
    chart: Chart
    players: list[PlayerReport]
    turns: list[TurnRow]
    grades: list[tuple[str, float]]


def report_of(record: Record, review: Review | None) -> Report:
    names = narration.spoken_names(record.setup)
    return Report(
        record=record,
        status=narration.status_of(record.position, names),
        story=story_of(record, review),
        solved=review is not None,
        chart=chances_chart(record, review) if review else totals_chart(record),
        players=[_player(record, review, seat, name) for seat, name in enumerate(names)],
        turns=history_of(record),
        grades=[(grade.name.lower(), grade.value) for grade in reversed(Grade)],
    )


def decision_of(record: Record, step: Step) -> Decision:
    before = step.move.before
    did = "Rolled" if step.move.roll else "Held" if before.turn_total else "Passed"
    where = f"{did} at {before.turn_total}, on {before.total} against {before.rival_total}"
    chances = f"roll {percent(step.chances.roll)}, hold {percent(step.chances.hold)}"
    if step.grade:
        grade = step.grade.name.title()
        judgement = f" That gave up {points(step.cost)} percentage points."
    else:
        grade, judgement = "Best" if step.cost < 1e-9 else "Close enough", ""
    fields = position_fields(record.setup.choice, before)
    return Decision(step.number, grade, f"{where} ({chances}).{judgement}", fields)


def _player(record: Record, review: Review | None, seat: int, name: str) -> PlayerReport:
    dice = count_dice(record, seat)
    errors = review.errors(seat)[:COSTLIEST] if review else []
    return PlayerReport(
        seat=seat + 1,
        name=name,
        total=record.position.totals[seat],
        turns=sum(turn[0].seat == seat for turn in record.turns),
        dice=dice,
        dice_chart=dice_chart(seat, name, dice),
        dice_verdict=_dice_verdict(dice),
        account=review.account(seat) if review else None,
        rival_cost=review.account(1 - seat).cost if review else 0,
        costliest=[decision_of(record, step) for step in errors],
    )


def _dice_verdict(dice: DiceCount) -> str:
    if dice.as_uneven is None:
        return "That is too few dice to judge."
    opening = "Unusual, but it happens" if dice.as_uneven < _UNUSUAL else "Nothing unusual"
    return f"{opening}: fair dice look at least this uneven in {percent(dice.as_uneven)} of games."
