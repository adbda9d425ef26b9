"""The players' boxes."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from app.game.rules import Move, Position, still_to_play, total_to_beat
from app.game.setup import Setup
from app.game.strategies import COMPUTERS
from app.web.text.narration import in_readers_words
from app.web.text.words import say

_FACES = {"human": "person"} | {kind: kind for kind in ("gentle", "easy", "steady", "perfect")}
_NAME_WIDTHS = 4, 6, 8, 10, 13
"""The widths for a name, in ems. `seat.css` has a class for each."""


class SeatBox(NamedTuple):
    number: int
    name: str
    computer: str
    """Such as "Computer: easy", or nothing for a human."""
    face: str
    total: int
    turn_total: int
    active: bool
    winner: bool
    rank: int
    """Counted from 1 once the game is over, and 0 until then. Losers on equal totals share one."""
    wins: int
    banked: int
    """The points that this seat has just held."""
    bust: bool
    to_beat: int | None
    """The leading total, if this seat has its last turn still to play."""

    @property
    def name_width(self) -> int:
        """The room that the name needs to stand on two lines with no word broken."""
        needed = max(_ems(self.name) / 2, *map(_ems, self.name.split()))
        return next((width for width in _NAME_WIDTHS if width >= needed), _NAME_WIDTHS[-1])


def boxes_of(
    setup: Setup, position: Position, latest: Sequence[Move], wins: Sequence[int]
) -> list[SeatBox]:
    over = position.is_over
    banked = {move.seat: move.before.turn_total for move in latest if move.roll is None}
    busted = {move.seat for move in latest if move.bust}
    lead = total_to_beat(setup.rules, position)
    chasers = [position.active, *still_to_play(setup.rules, position)] if lead else []
    return [
        SeatBox(
            number=index + 1,
            name=in_readers_words(setup.names[index]),
            computer="" if seat.is_human else say(COMPUTERS[seat.kind].label),
            face=face_of(seat.kind),
            total=total,
            turn_total=position.turn_total if index == position.active else 0,
            active=index == position.active and not over,
            winner=index == position.winner,
            rank=_rank(position, index) if over else 0,
            wins=wins[index] if wins else 0,
            banked=banked.get(index, 0),
            bust=index in busted,
            to_beat=lead if index in chasers and total < setup.rules.goal else None,
        )
        for index, (seat, total) in enumerate(zip(setup.seats, position.totals, strict=True))
    ]


def _rank(position: Position, seat: int) -> int:
    """In a last round the winner may only have got to an equal total first."""
    ahead = sum(other > position.totals[seat] for other in position.totals)
    return 1 + max(ahead, seat != position.winner)


def face_of(kind: str) -> str:
    """Its id in `faces.svg`. A computer with no portrait of its own gets the plain one."""
    return _FACES.get(kind, "computer")


def _ems(text: str) -> float:
    """How wide bold `text` is at most, in the fonts that browsers commonly use."""
    return sum(map(_letter_ems, text))


def _letter_ems(letter: str) -> float:
    if letter in "MWmwЖШЩЮжшщюмф" or unicodedata.east_asian_width(letter) in "WF":
        return 1.15
    return 0.45 if letter in " Ifijlrt.’'-" else 0.85 if letter.isupper() else 0.72
