"""A running game: its record, and what the table carries from one game to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.record import Record
from app.rules import Move, Position
from app.setup import Setup

RECENT_TURNS = 3
"""The fewest finished turns that the board shows. It always shows a whole round."""


@dataclass(frozen=True)
class Game:
    id: str
    record: Record
    recent: Record
    """The end of `record`, from a stored position: a move never replays the whole game."""
    starter: int
    wins: tuple[int, ...]
    coach: bool = False

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def position(self) -> Position:
        return self.recent.position

    @property
    def stamp(self) -> str:
        """Names this moment of this game. A form with any other stamp is stale."""
        return f"{self.id}.{self.record.move_count}"

    def after(self, moves: Sequence[Move]) -> "Game":
        """The game once `moves`, which follow on from its position, have been made."""
        recent = self.recent.extended(moves)
        if moves and moves[-1].ends_turn:
            older = recent.turns[: -max(RECENT_TURNS, len(self.setup.seats))]
            recent = recent.without_first(sum(map(len, older))) if older else recent
        record = self.record.extended(moves).capped()
        if record.folded > recent.folded:
            recent = record
        winner = moves[-1].after.winner if moves else None
        wins = tuple(won + (seat == winner) for seat, won in enumerate(self.wins))
        return Game(self.id, record, recent, self.starter, wins, self.coach)
