"""The review page."""

from typing import NamedTuple

from app.analysis.fairness import DiceCount, count_dice
from app.analysis.review import Account, Review
from app.analysis.skill import Skill, skill_of
from app.analysis.table import Table
from app.record import Record
from app.web.pages.review.charts import chances_chart, dice_chart, luck_and_skill_chart
from app.web.pages.review.decision import GRADE_NAMES, Decision, decision_of
from app.web.pages.review.remarks import credit_for, habit_in
from app.web.pages.review.story import story_of
from app.web.shared import narration
from app.web.shared.chances import Wording
from app.web.shared.charts import Chart
from app.web.shared.numbers import percent
from app.web.shared.turns import TurnRow, history_of
from app.web.shared.words import _, say, sentences

COSTLIEST = 3
_UNUSUAL = 0.05


class PlayerReport(NamedTuple):
    seat: int
    name: str
    is_human: bool
    total: int
    accuracy: int | None
    credit: str
    habit: str
    costliest: list[Decision]
    account: Account
    others: float
    turns: int
    dice: DiceCount
    dice_chart: Chart
    dice_verdict: str


class Report(NamedTuple):
    record: Record
    status: str
    story: str
    wording: Wording
    luck_and_skill: Chart | None
    chances: Chart
    players: list[PlayerReport]
    turns: list[TurnRow]
    grades: list[tuple[str, float]]

    @property
    def standings(self) -> list[PlayerReport]:
        return sorted(self.players, key=lambda player: -player.total)

    @property
    def has_enough_dice(self) -> bool:
        return all(player.dice.as_uneven is not None for player in self.players)


def report_of(record: Record, review: Review, table: Table, address: str) -> Report:
    """`address` is the review's own, for the links to its moves."""
    skills = [skill_of(review, table, seat) for seat in range(len(record.setup.seats))]
    return Report(
        record=record,
        status=narration.status_of(record.setup, record.position),
        story=sentences(story_of(record, review, skills, address)),
        wording=Wording.of(record.setup),
        luck_and_skill=luck_and_skill_chart(record, review, skills),
        chances=chances_chart(record, review, address),
        players=[_player(record, review, *each, address) for each in enumerate(skills)],
        turns=history_of(record),
        grades=[(say(name), grade.value) for grade, name in GRADE_NAMES.items()],
    )


def _player(record: Record, review: Review, seat: int, skill: Skill, address: str) -> PlayerReport:
    name = narration.name_of(record.setup, seat)
    dice = count_dice(record, seat)
    return PlayerReport(
        seat=seat + 1,
        name=name,
        is_human=record.setup.seats[seat].is_human,
        total=record.position.totals[seat],
        accuracy=skill.points,
        credit=credit_for(skill, address),
        habit=habit_in(skill),
        costliest=[decision_of(record, step) for step in review.errors(seat)[:COSTLIEST]],
        account=review.account(seat),
        others=review.others(seat),
        turns=sum(turn[0].seat == seat for turn in record.turns),
        dice=dice,
        dice_chart=dice_chart(seat, name, dice),
        dice_verdict=_dice_verdict(dice),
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
