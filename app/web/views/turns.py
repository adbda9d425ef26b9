"""The turn-by-turn history."""

from functools import lru_cache
from typing import NamedTuple

from app.record import Record, Turn
from app.setup import Setup
from app.web.views import narration


class TurnRow(NamedTuple):
    seat: int
    """Counted from one, as on the page."""
    name: str
    rolls: tuple[tuple[str, int], ...]
    """Each roll's faces, and the turn total that it left."""
    kind: str
    outcome: str
    total_before: int
    total_after: int
    status: str
    sentence: str


@lru_cache(maxsize=1024)
def recent_row_of(turn: Turn, setup: Setup) -> TurnRow:
    """For the board, which shows each turn again on every move of the next few."""
    return row_of(turn, setup)


def row_of(turn: Turn, setup: Setup) -> TurnRow:
    last = turn[-1]
    name = narration.spoken_names(setup)[last.seat]
    return TurnRow(
        seat=last.seat + 1,
        name=name,
        rolls=tuple(
            ("+".join(map(str, move.roll)), move.after.turn_total) for move in turn if move.roll
        ),
        kind=narration.kind_of(last),
        outcome=narration.effect_of(last) if last.ends_turn else "is still rolling",
        total_before=last.before.total,
        total_after=last.total,
        status=narration.turn_of(name),
        sentence=narration.sentence_for(last, name),
    )


def history_of(record: Record) -> list[TurnRow]:
    return [row_of(turn, record.setup) for turn in record.turns]
