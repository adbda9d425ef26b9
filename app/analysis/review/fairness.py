"""A player's dice, against what fair dice would give."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.game.record import Record
from app.game.rules import FACES

MIN_DICE = 5 * len(FACES)
"""The chi-squared test needs about five of each face to be expected."""


class DiceCount(NamedTuple):
    faces: tuple[int, ...]
    """How often each face came up, from 1 to 6."""
    rolls: int
    busts: int
    expected_busts: float

    @property
    def dice(self) -> int:
        return sum(self.faces)

    @property
    def expected_per_face(self) -> float:
        return self.dice / len(FACES)

    @property
    def as_uneven(self) -> float | None:
        """How often fair dice look at least this uneven. None if there are too few to say."""
        return _chi_squared_tail(self.faces) if self.dice >= MIN_DICE else None


def count_dice(record: Record, seat: int) -> DiceCount:
    rolls = [move for move in record.moves if move.seat == seat and move.roll]
    faces = Counter(face for move in rolls for face in move.roll or ())
    odds = record.setup.rules.odds
    return DiceCount(
        faces=tuple(faces[face] for face in FACES),
        rolls=len(rolls),
        busts=sum(move.bust for move in rolls),
        expected_busts=len(rolls) * odds.bust_rolls / odds.rolls,
    )


def _chi_squared_tail(counts: Sequence[int]) -> float:
    """The closed form for five degrees of freedom, which is what six faces have."""
    expected = sum(counts) / len(counts)
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    density = math.sqrt(2 * statistic / math.pi) * math.exp(-statistic / 2)
    return math.erfc(math.sqrt(statistic / 2)) + density * (1 + statistic / 3)
