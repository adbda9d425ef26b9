"""A list of turns, as on the board and in the history."""

from typing import NamedTuple

from app.evening.game import Game
from app.evening.stretch import Event
from app.game.messages import Message
from app.game.record import Turn
from app.game.rules import Move
from app.game.setup import SEAT_COUNTS, Setup
from app.web.text import events, narration
from app.web.text.narration import Loss
from app.web.text.words import bold, say

_BUSTS = {
    Loss.NOTHING: Message("%(name)s loses only the turn"),
    Loss.TURN: Message("%(name)s loses %(turn)s from this turn"),
    Loss.TOTAL: Message("%(name)s loses %(penalty)s from the total, which leaves %(total)s"),
    Loss.BOTH: Message(
        "%(name)s loses %(turn)s from this turn and %(penalty)s from the total, "
        "which leaves %(total)s"
    ),
}


class TurnRow(NamedTuple):
    seat: int
    """Whose colour and shape it has, counted from one."""
    rolls: list[str]
    kind: str
    outcome: str


def row_of(turn: Turn, setup: Setup, is_past: bool = False) -> TurnRow:
    """A past turn has no ending if the players changed in the middle of it."""
    last = turn[-1]
    return TurnRow(
        seat=last.seat + 1,
        rolls=["+".join(map(str, move.roll)) for move in turn if move.roll],
        kind=narration.kind_of(last),
        outcome=say(
            _outcome(last, is_past),
            name=bold(narration.name_of(setup, last.seat)),
            turn=last.before.turn_total,
            stake=last.after.turn_total,
            penalty=last.penalty,
            total=last.total,
        ),
    )


def history_of(game: Game) -> list[TurnRow]:
    """Every turn and every change of players. Each player has one colour throughout."""
    rows = []
    for each in game.history():
        if isinstance(each, Event):
            rows.append(event_row(game, each))
        else:
            stretch, turn = each
            colour = colour_of(game.in_cast(stretch)[turn[0].seat])
            is_past = stretch is not game.stretches[-1]
            rows.append(row_of(turn, stretch.record.setup, is_past)._replace(seat=colour))
    return rows


def event_row(game: Game, event: Event) -> TurnRow:
    player = [each.id for each in game.cast].index(event.player.id)
    return TurnRow(colour_of(player), [], event.change, events.in_words(event))


def colour_of(player: int) -> int:
    """For an index in a game's cast. Past six players the colours come round again."""
    return player % SEAT_COUNTS[-1] + 1


def _outcome(last: Move, is_past: bool) -> Message:
    if last.bust:
        return _BUSTS[Loss.of(last.before.turn_total, last.penalty)]
    if last.roll and is_past:
        return Message("%(name)s has a turn total of %(stake)s so far")
    if last.roll:
        return Message("%(name)s is still rolling")
    if last.after.winner == last.seat:
        return Message("%(name)s holds %(turn)s and wins with %(total)s")
    if last.before.turn_total:
        return Message("%(name)s holds %(turn)s, for a total of %(total)s")
    return Message("%(name)s passes")
