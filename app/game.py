"""A game as cookies up to version 3 held it, kept for the programs that were written against it.

The app itself plays with `app._evening`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app._evening import turns
from app.record import Record
from app.rules import IllegalMoveError, Move, Position
from app.setup import Setup

RECENT_TURNS = turns.RECENT_TURNS


@dataclass(frozen=True)
class Game:
    id: str
    record: Record
    recent: Record
    """The last few turns of `record`, kept so that a move never replays the whole game."""
    starter: int
    wins: tuple[int, ...]
    coach: bool = False
    revision: int = 0
    """Counts the changes that were no move, such as a take-back."""
    replaced: str = ""
    """The id of an unfinished game that this one replaced, until a person moves in this one."""
    counts: bool = True
    """False if this game's win may be in the tally already."""
    forgotten: bool = False
    """True for a finished game that is to stay out of the earlier games."""
    quiet: bool = False
    """Whether the coach, when it is on, speaks only after a mistake."""
    chosen: bool = False
    """True for a game played on from a chosen position, which is only practice."""

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def position(self) -> Position:
        return self.recent.position

    @property
    def stamp(self) -> str:
        """Names this moment of this game. A form with any other stamp is stale."""
        revision = f"-{self.revision}" if self.revision else ""
        return f"{self.id}{revision}.{self.record.move_count}"

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def is_untouched(self) -> bool:
        """Whether nothing would be lost with it: no person has moved, and nobody has won."""
        is_whole = self.record.starts_at_opening or (self.chosen and not self.record.folded)
        if self.is_over or not is_whole:
            return False
        return not any(self.setup.seats[move.seat].is_human for move in self.record.moves)

    @property
    def hold_to_take_back(self) -> Move | None:
        """A person's Hold, for as long as no die has been thrown after it."""
        moves = turns.moves_to_take_back(self.recent)
        return moves[0] if len(moves) == 1 and moves[0].roll is None else None

    def taken_back(self) -> "Game":
        """Raises `IllegalMoveError` unless there is a Hold to take back."""
        if (hold := self.hold_to_take_back) is None:
            raise IllegalMoveError("There is no Hold to take back.")
        earlier = self.with_record(replace(self.record, codes=self.record.codes[:-1]))
        wins = self._tally(hold.after.winner, -1)
        return replace(earlier, wins=wins, revision=self.revision + 1, forgotten=False)

    def with_record(self, record: Record) -> "Game":
        """Replays the whole of `record`, so it is not for every move."""
        return replace(self, record=record, recent=turns.last_turns(record))

    def after(self, moves: Sequence[Move]) -> "Game":
        """The game once `moves`, which follow on from its position, have been made."""
        recent = turns.last_turns_after(self.recent, moves)
        record = self.record.extended(moves).capped()
        if record.folded > recent.folded:
            recent = record
        wins = self._tally(moves[-1].after.winner if moves else None, +1)
        return replace(self, record=record, recent=recent, wins=wins)

    def _tally(self, winner: int | None, change: int) -> tuple[int, ...]:
        if winner is None or not self.counts:
            return self.wins
        return tuple(max(0, won + change * (seat == winner)) for seat, won in enumerate(self.wins))
