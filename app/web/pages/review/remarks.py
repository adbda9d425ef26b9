"""What a friend would tell one player: what went well, and a habit to watch."""

from app.analysis.skill import Skill, Slip
from app.web.pages.review.decision import move_link
from app.web.shared.words import _, ngettext, sentences


def credit_for(skill: Skill, address: str) -> str:
    turns = skill.turns
    if not turns:
        return _("There was no choice to make.")
    lines = []
    if skill.points == 100:
        lines.append(_("Every choice was the best one."))
    elif skill.clean_turns == turns:
        lines.append(_("Every choice was the best, or close to it."))
    elif skill.clean_turns:
        lines.append(
            ngettext(
                "Well played in %(well)s of %(count)s turn with a choice.",
                "Well played in %(well)s of %(count)s turns with a choice.",
                turns,
                well=skill.clean_turns,
            )
        )
    if step := skill.finest:
        move, turn = move_link(address, step.number, before=True), step.move.before.turn_total
        if step.move.roll:
            lines.append(
                _("Rolling on at %(turn)s on %(move)s was brave, and right.", move=move, turn=turn)
            )
        else:
            lines.append(
                _("Holding at just %(turn)s on %(move)s was well judged.", move=move, turn=turn)
            )
    return sentences(lines)


def habit_in(skill: Skill) -> str:
    if skill.habit is None:
        return ""
    slip, turns = skill.habit
    habit = {
        Slip.PASSING: _("A habit to watch: passing without a roll."),
        Slip.ROLLING_PAST_A_WIN: _("A habit to watch: rolling when a hold would win."),
        Slip.ROLLING_TOO_LONG: _("A habit to watch: rolling on for too long."),
        Slip.HOLDING_WHEN_CHASED: _(
            "A habit to watch: holding too early when a rival is near the goal."
        ),
        Slip.HOLDING_TOO_EARLY: _("A habit to watch: holding too early."),
    }[slip]
    often = ngettext("It showed in %(count)s turn.", "It showed in %(count)s turns.", turns)
    return sentences([habit, often])
