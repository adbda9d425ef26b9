"""One choice, and what it was worth."""

from typing import Any, NamedTuple

from app.analysis.review import Grade, Step
from app.messages import Message
from app.record import Record
from app.rules import Move
from app.web.shared.links import position_fields
from app.web.shared.numbers import percent, points
from app.web.shared.words import _, say, sentences

GRADE_NAMES = {
    Grade.INACCURACY: Message("Inaccuracy"),
    Grade.MISTAKE: Message("Mistake"),
    Grade.BLUNDER: Message("Blunder"),
}


class Decision(NamedTuple):
    number: int
    grade: str
    verdict: str
    lab_fields: dict[str, Any]


def decision_of(record: Record, step: Step) -> Decision:
    before = step.move.before
    verdict = [
        say(
            _what_was_done(step.move),
            turn=before.turn_total,
            total=before.total,
            rival=before.rival_total,
            roll=percent(step.chances.roll),
            hold=percent(step.chances.hold),
        )
    ]
    if step.grade:
        grade = say(GRADE_NAMES[step.grade])
        verdict.append(_("That gave up %(cost)s percentage points.", cost=points(step.cost)))
    else:
        grade = _("Best") if step.cost < 1e-9 else _("Close enough")
    fields = position_fields(record.setup.choice, before)
    return Decision(step.number, grade, sentences(verdict), fields)


def _what_was_done(move: Move) -> Message:
    if move.roll:
        return Message(
            "Rolled at %(turn)s, on %(total)s against %(rival)s (roll %(roll)s, hold %(hold)s)."
        )
    if move.before.turn_total:
        return Message(
            "Held at %(turn)s, on %(total)s against %(rival)s (roll %(roll)s, hold %(hold)s)."
        )
    return Message("Passed at 0, on %(total)s against %(rival)s (roll %(roll)s, hold %(hold)s).")
