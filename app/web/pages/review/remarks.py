"""What a friend would tell one player: one thing done well, and one thing to try."""

from collections.abc import Sequence
from typing import NamedTuple

from app.analysis.review.books import Step
from app.analysis.review.habits import Habit
from app.analysis.review.skill import Skill, Slip
from app.evening.game import Game
from app.game.messages import Message
from app.game.rules import Odds
from app.game.thumb import Rule, Thumb
from app.web.pages.review.decision import move_link, setup_at
from app.web.text.chances import Wording
from app.web.text.thumb_words import statement_of, title_of, why
from app.web.text.words import _, ngettext, say, sentences

_TIPS = {
    Slip.PASSING: Message(
        "Try rolling instead of passing. That was the better choice on %(move)s."
    ),
    Slip.ROLLING_PAST_A_WIN: Message(
        "Try holding as soon as that wins. It would have won the game on %(move)s."
    ),
    Slip.ROLLING_TOO_LONG: Message(
        "Try holding sooner. On %(move)s you rolled at %(turn)s, and holding was better."
    ),
    Slip.HOLDING_WHEN_CHASED: Message(
        "Try rolling on when a rival is near the goal. "
        "On %(move)s you held at %(turn)s, and rolling was better."
    ),
    Slip.HOLDING_TOO_EARLY: Message(
        "Try rolling for longer. On %(move)s you held at %(turn)s, and rolling was better."
    ),
}


def credit_for(skill: Skill, steps: Sequence[Step], address: str) -> str:
    """The highest praise that is true of these steps, which are all one player's."""
    if not skill.had_a_real_choice:
        return _("There was no real choice to make.")
    if skill.points == 100:
        return _("Every choice was the best one.")
    if step := skill.finest:
        places = _places(step, address)
        if step.move.bust:
            return _("Rolling on at %(turn)s on %(move)s was right, and just unlucky.", **places)
        if step.move.roll:
            return _("Rolling on at %(turn)s on %(move)s was brave, and right.", **places)
        return _("Holding at just %(turn)s on %(move)s was well judged.", **places)
    if skill.clean_turns == skill.turns:
        return _("Every choice was the best, or close to it.")
    if 2 * skill.clean_turns >= skill.turns:
        return ngettext(
            "Well played in %(well)s of %(count)s turn with a choice.",
            "Well played in %(well)s of %(count)s turns with a choice.",
            skill.turns,
            well=skill.clean_turns,
        )
    return _credit_in_a_hard_game(steps, address)


def tip_for(costliest: Step, odds: Odds, address: str) -> str:
    return say(_TIPS[Slip.of(costliest, odds)], **_places(costliest, address))


def _credit_in_a_hard_game(steps: Sequence[Step], address: str) -> str:
    """Most turns had a slip, so this looks for one good move."""
    at_stake = [step for step in steps if step.move.before.turn_total]
    at_stake.sort(key=lambda step: -step.move.before.turn_total)
    for step in at_stake:
        if step.move.roll and step.move.action is step.chances.best:
            return _("Rolling on at %(turn)s on %(move)s was right.", **_places(step, address))
    for step in at_stake:
        if not step.move.roll:
            return _("The hold on %(move)s added %(turn)s to the total.", **_places(step, address))
    return ""


def _places(step: Step, address: str) -> dict[str, object]:
    move = move_link(address, step.number, before=True)
    return {"move": move, "turn": step.move.before.turn_total}


class Lesson(NamedTuple):
    """The one habit that would have gained a player most."""

    name: str
    rule: Rule
    title: str
    words: str


def lesson_for(game: Game, name: str, habit: Habit, thumb: Thumb, address: str) -> Lesson:
    goal, step, wording = game.setup.choice.goal, habit.example, Wording.throughout(game)
    places = {"name": name, "points": wording.points(habit.cost)}
    if wording.is_exact:
        cost = _(
            "This rule would have gained %(name)s most. Added up, the slips that it prevents "
            "cost %(points)s percentage points.",
            **places,
        )
    else:
        cost = _("By our estimate, this rule would have gained %(name)s most.", **places)
    example = _("It mattered most on %(move)s.", **_places(step, address))
    reason = why(thumb, setup_at(game, step).rules, step.move.before, step.chances, is_past=True)
    words = sentences([statement_of(habit.rule, thumb, goal), cost, example, reason])
    return Lesson(name, habit.rule, title_of(habit.rule, thumb), words)
