"""One choice, and what it was worth."""

from typing import Any, NamedTuple

from markupsafe import Markup

from app.analysis.review.accuracy import NEGLIGIBLE
from app.analysis.review.books import Grade, Step
from app.evening.game import Game
from app.game.messages import Message
from app.game.rules import Move
from app.game.setup import Setup
from app.web.components.links import position_fields
from app.web.text.chances import Wording
from app.web.text.narration import name_of
from app.web.text.numbers import ungrouped
from app.web.text.words import _, say, sentences

GRADE_NAMES = {
    Grade.INACCURACY: Message("Inaccuracy"),
    Grade.MISTAKE: Message("Mistake"),
    Grade.BLUNDER: Message("Blunder"),
}


class Decision(NamedTuple):
    number: int
    grade: str
    verdict: str
    lab_fields: dict[str, Any] | None
    """The lab knows only games for two."""


def setup_at(game: Game, step: Step) -> Setup:
    """Who sat where when the step was made."""
    return game.stretch_after(step.number - 1).record.setup


def decision_of(game: Game, step: Step) -> Decision:
    setup, before = setup_at(game, step), step.move.before
    done = say(
        _what_was_done(step.move),
        name=name_of(setup, step.move.seat),
        turn=before.turn_total,
        total=before.total,
        rival=before.rival_total,
    )
    if step.grade:
        grade = say(GRADE_NAMES[step.grade])
    else:
        grade = _("Best") if step.cost < NEGLIGIBLE else _("Close enough")
    verdict = sentences([done, Wording.of(setup).comparison(step.chances)])
    fields = position_fields(setup, before) if setup.is_solvable else None
    return Decision(step.number, grade, verdict, fields)


def move_link(address: str, number: int, before: bool = False) -> Markup:
    """The words "move 9", leading to the board after that move or just `before` it."""
    href = f"{address}?move={number}{'&before=y' if before else ''}"
    words = _("move %(number)s", number=ungrouped(number))
    return Markup('<a href="%s">%s</a>') % (href, words)


def _what_was_done(move: Move) -> Message:
    if move.roll:
        return Message(
            "%(name)s rolled with %(turn)s at stake, and a total of %(total)s "
            "against the leading rival’s %(rival)s."
        )
    if move.before.turn_total:
        return Message(
            "%(name)s held with %(turn)s at stake, and a total of %(total)s "
            "against the leading rival’s %(rival)s."
        )
    return Message(
        "%(name)s passed, with a total of %(total)s against the leading rival’s %(rival)s."
    )
