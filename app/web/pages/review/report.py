"""The review page."""

from typing import NamedTuple

from app.analysis.review.books import Account, Review
from app.analysis.review.fairness import DiceCount
from app.analysis.review.habits import costliest_habit
from app.analysis.review.skill import Skill, skill_of
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.review import dice_of, gain_from_changes
from app.game.thumb import Thumb
from app.web.components.charts import Chart
from app.web.components.turns import TurnRow, colour_of, history_of
from app.web.pages.review.charts import chances_chart, dice_chart, luck_and_skill_chart
from app.web.pages.review.decision import GRADE_NAMES, Decision, decision_of
from app.web.pages.review.remarks import Lesson, credit_for, lesson_for, tip_for
from app.web.pages.review.story import result_of, story_of, turning_point_of
from app.web.text import narration
from app.web.text.chances import Wording
from app.web.text.numbers import percent
from app.web.text.words import _, say

COSTLIEST = 3
_UNUSUAL = 0.05


class PlayerReport(NamedTuple):
    seat: int
    """Counted from one. Those who have left come after those who are seated."""
    colour: int
    has_left: bool
    name: str
    is_human: bool
    total: int
    accuracy: int | None
    credit: str
    tip: str
    costliest: list[Decision]
    account: Account
    others: float
    changes: float
    """What the changes of players gave this one."""
    dice: DiceCount
    dice_chart: Chart
    dice_verdict: str


class Report(NamedTuple):
    game: Game
    result: str
    story: str
    turning_point: str
    wording: Wording
    luck_and_skill: Chart | None
    chances: Chart
    players: list[PlayerReport]
    turns: list[TurnRow]
    grades: list[tuple[str, float]]
    lessons: list[Lesson] | None
    """One for each person who slipped. None while the rule of thumb is being worked out."""

    @property
    def standings(self) -> list[PlayerReport]:
        winner = self.game.position.winner
        return sorted(self.players, key=lambda x: (x.has_left, -x.total, x.seat - 1 != winner))

    @property
    def throwers(self) -> list[PlayerReport]:
        """Those whose dice are tested. The table's own dice are not mixed with a computer's."""
        return [each for each in self.players if each.is_human or not self.game.setup.own_dice]


def report_of(
    game: Game, review: Review, table: Table, thumb: Thumb | None, address: str
) -> Report:
    """`address` is the review's own, for the links to its moves."""
    skills = [skill_of(review, table, seat) for seat in range(len(game.cast))]
    return Report(
        game=game,
        result=result_of(game, review),
        story=story_of(game, review, skills),
        turning_point=turning_point_of(game, review, address),
        wording=Wording.throughout(game),
        luck_and_skill=luck_and_skill_chart(game, review, skills),
        chances=chances_chart(game, review),
        players=[_player(game, review, *each, address) for each in enumerate(skills)],
        turns=history_of(game),
        grades=[(say(name), grade.value) for grade, name in GRADE_NAMES.items()],
        lessons=_lessons(game, review, thumb, address) if thumb else None,
    )


def _lessons(game: Game, review: Review, thumb: Thumb, address: str) -> list[Lesson]:
    return [
        lesson_for(game, name, habit, thumb, address)
        for seat, name in enumerate(narration.names_in(game))
        if game.cast[seat].is_human
        and (habit := costliest_habit(review.errors(seat), thumb, game.setup.choice.goal))
    ]


def _player(game: Game, review: Review, seat: int, skill: Skill, address: str) -> PlayerReport:
    player, name, dice = game.cast[seat], narration.names_in(game)[seat], dice_of(game, seat)
    errors = review.errors(seat)
    return PlayerReport(
        seat=seat + 1,
        colour=colour_of(seat),
        has_left=player.id not in game.ids,
        name=name,
        is_human=player.is_human,
        total=game.total_of(player.id),
        accuracy=skill.points,
        credit=credit_for(skill, review.steps_of(seat), address),
        tip=tip_for(errors[0], game.setup.rules.odds, address) if errors else "",
        costliest=[decision_of(game, step) for step in errors[:COSTLIEST]],
        account=review.account(seat),
        others=review.others(seat),
        changes=gain_from_changes(review, seat),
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
