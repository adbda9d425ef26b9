"""The last few turns of a record, which are all that a move or the board needs."""

from collections.abc import Sequence

from app.game.record import Record
from app.game.rules import Action, Move

RECENT_TURNS = 3
"""The fewest finished turns that the board shows. It always shows a whole round."""


def last_turns(record: Record) -> Record:
    finished = [turn for turn in record.turns if turn[-1].ends_turn]
    older = finished[: -max(RECENT_TURNS, len(record.setup.seats))]
    return record.without_first(sum(map(len, older))) if older else record


def last_turns_after(recent: Record, moves: Sequence[Move]) -> Record:
    extended = recent.extended(moves)
    return last_turns(extended) if moves and moves[-1].ends_turn else extended


def moves_to_take_back(recent: Record) -> Sequence[Move]:
    """The last move by a person and the computers' replies, unless the app threw its dice."""
    moves = recent.moves
    for index in reversed(range(len(moves))):
        if recent.setup.seats[moves[index].seat].is_human:
            was_a_press = recent.setup.own_dice or moves[index].action is Action.HOLD
            return moves[index:] if was_a_press else ()
    return ()
