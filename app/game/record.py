"""The history of a game: its setup, a starting position and one character for each move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from string import ascii_lowercase, digits

from app.game import rules
from app.game.rules import FACES, Move, Position, Roll
from app.game.setup import Setup

MAX_MOVES = 2200
"""Past this, the oldest turns are folded into the starting position."""

# Stored games depend on these codes. One die is written as its face, and two dice as their place
# in the order 1 1, 1 2 ... 6 6, in base 36.
HOLD_CODE = "-"
ROLL_CODES: dict[int, dict[str, Roll]] = {
    1: {str(face): (face,) for face in FACES},
    2: dict(zip(digits + ascii_lowercase, product(FACES, repeat=2), strict=True)),
}
_CODE_OF = {roll: code for codes in ROLL_CODES.values() for code, roll in codes.items()}

Turn = tuple[Move, ...]
"""One seat's moves in a row. The last turn of a record may be unfinished."""


@dataclass(frozen=True)
class Record:
    setup: Setup
    start: Position
    codes: str = ""
    folded: int = 0
    """How many moves came before `start`."""

    @property
    def move_count(self) -> int:
        """Every move of the game so far, the folded ones too."""
        return self.folded + len(self.codes)

    @property
    def starts_at_opening(self) -> bool:
        """False for a long game that was folded, and for one that changed its seats."""
        return not self.folded and self.start == self.setup.opening(self.start.active)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        turns, first = [], 0
        for count, move in enumerate(self.moves, 1):
            if move.ends_turn or count == len(self.moves):
                turns.append(self.moves[first:count])
                first = count
        return tuple(turns)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The replay. Raises `IllegalMoveError` if the rules would not have allowed it."""
        game_rules, position, moves = self.setup.rules, self.start, []
        rolls = ROLL_CODES[game_rules.dice]
        for code in self.codes:
            if code == HOLD_CODE:
                moves.append(rules.hold(game_rules, position))
            else:
                moves.append(rules.roll(game_rules, position, rolls.get(code, ())))
            position = moves[-1].after
        return tuple(moves)

    @property
    def position(self) -> Position:
        return self.position_after(len(self.codes))

    def position_after(self, count: int) -> Position:
        """The position once the first `count` moves that are still on record have been made."""
        return self.moves[count - 1].after if count else self.start

    def leads_to(self, later: "Record") -> bool:
        """Whether `later` is this record, with or without more moves."""
        return replace(later, codes=later.codes[: len(self.codes)]) == self

    def replayed(self) -> "Record":
        """This record, now known to be legal. Raises `IllegalMoveError` if it is not."""
        _ = self.moves
        return self

    def extended(self, moves: Iterable[Move]) -> "Record":
        added = "".join(HOLD_CODE if move.roll is None else _CODE_OF[move.roll] for move in moves)
        return Record(self.setup, self.start, self.codes + added, self.folded)

    def without_first(self, count: int) -> "Record":
        """The same game, with its first `count` moves folded into the starting position."""
        return Record(
            self.setup, self.position_after(count), self.codes[count:], self.folded + count
        )
