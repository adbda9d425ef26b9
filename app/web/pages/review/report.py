"""The review page."""

from typing import NamedTuple

from app.analysis.fairness import DiceCount, count_dice
from app.analysis.review import Account, Review
from app.record import Record
from app.web.pages.review.charts import chances_chart, dice_chart, totals_chart
from app.web.pages.review.decision import GRADE_NAMES, Decision, decision_of
from app.web.pages.review.story import story_of
from app.web.shared import narration
from app.web.shared.charts import Chart
from app.web.shared.numbers import percent
from app.web.shared.turns import TurnRow, history_of
from app.web.shared.words import _, say, sentences

COSTLIEST = 3
_UNUSUAL = 0.05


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
    story: str
    solved: bool
    chart: Chart
    players: list[PlayerReport]
    turns: list[TurnRow]
    grades: list[tuple[str, float]]


def report_of(record: Record, review: Review | None) -> Report:
    return Report(
        record=record,
        status=narration.status_of(record.setup, record.position),
        story=sentences(story_of(record, review)),
        solved=review is not None,
        chart=chances_chart(record, review) if review else totals_chart(record),
        players=[_player(record, review, seat) for seat in range(len(record.setup.seats))],
        turns=history_of(record),
        grades=[(say(name), grade.value) for grade, name in GRADE_NAMES.items()],
    )


def _player(record: Record, review: Review | None, seat: int) -> PlayerReport:
    name = narration.name_of(record.setup, seat)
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
        return _("That is too few dice to judge.")
    share = percent(dice.as_uneven)
    if dice.as_uneven < _UNUSUAL:
        return _(
            "Unusual, but it happens: fair dice look at least this uneven in %(share)s of games.",
            share=share,
        )
    return _(
        "Nothing unusual: fair dice look at least this uneven in %(share)s of games.", share=share
    )
