"""A list of turns, as on the board and in the history."""

from typing import NamedTuple

from app.messages import Message
from app.record import Record, Turn
from app.rules import Move
from app.setup import Setup
from app.web.shared import narration
from app.web.shared.narration import Loss
from app.web.shared.words import bold, say

_BUSTS = {
    Loss.NOTHING: Message("%(name)s loses the turn, but no points"),
    Loss.TURN: Message("%(name)s loses %(turn)s from this turn"),
    Loss.TOTAL: Message("%(name)s loses %(penalty)s from the total, which leaves %(total)s"),
    Loss.BOTH: Message(
        "%(name)s loses %(turn)s from this turn and %(penalty)s from the total, "
        "which leaves %(total)s"
    ),
}


class TurnRow(NamedTuple):
    seat: int
    """Counted from one, as on the page."""
    rolls: list[str]
    kind: str
    outcome: str


def row_of(turn: Turn, setup: Setup) -> TurnRow:
    last = turn[-1]
    return TurnRow(
        seat=last.seat + 1,
        rolls=["+".join(map(str, move.roll)) for move in turn if move.roll],
        kind=narration.kind_of(last),
        outcome=say(
            _outcome(last),
            name=bold(narration.name_of(setup, last.seat)),
            turn=last.before.turn_total,
            penalty=last.penalty,
            total=last.total,
        ),
    )


def history_of(record: Record) -> list[TurnRow]:
    return [row_of(turn, record.setup) for turn in record.turns]


def _outcome(last: Move) -> Message:
    if last.bust:
        return _BUSTS[Loss.of(last.before.turn_total, last.penalty)]
    if last.roll:
        return Message("%(name)s is still rolling")
    if last.after.winner is not None:
        return Message("%(name)s holds %(turn)s and wins with %(total)s")
    if last.before.turn_total:
        return Message("%(name)s holds %(turn)s, for a total of %(total)s")
    return Message("%(name)s passes")
