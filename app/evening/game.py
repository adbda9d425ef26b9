"""One game, from its opening to its win, whoever joins or leaves on the way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from functools import cached_property
from itertools import pairwise

from app.evening import turns
from app.evening.player import Player
from app.evening.stretch import Event, Stretch, events_between, position_after_change
from app.game.record import MAX_MOVES, Record, Turn
from app.game.rules import IllegalMoveError, Move, Position
from app.game.setup import Setup

MAX_STRETCHES = 20
MAX_CAST = 12
"""Past either limit the oldest stretch is folded away, which bounds a link and its review."""


@dataclass(frozen=True)
class Game:
    id: str
    """It never changes, through any link or device."""
    stretches: tuple[Stretch, ...]
    seed: str = ""
    """With the server's key, it decides the dice. It changes whenever the game is carried on."""
    revision: int = 0
    """Counts the changes under this seed that were no move, such as a take-back."""
    time: int = 0
    """Of its last change, in milliseconds since 1970."""
    coach: bool = False
    quiet: bool = False
    """Whether the coach, when it is on, speaks only after a mistake."""
    scored: bool = False
    """Whether the tally counted this ending. Carrying on an old link can give a second ending."""
    reply_undone: bool = False
    """Whether a Hold was ever taken back after a computer had replied to it."""
    practice_from: Position | None = None
    """Where a practice game began."""
    known_recent: Record | None = field(default=None, compare=False, repr=False)
    """The last few turns, if the cookie had them. They spare a move from replaying the game."""

    @property
    def record(self) -> Record:
        """The moves since the players last changed."""
        return self.stretches[-1].record

    @property
    def players(self) -> tuple[Player, ...]:
        return self.stretches[-1].players

    @property
    def ids(self) -> tuple[str, ...]:
        """The ids of the seated players."""
        return self.stretches[-1].ids

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def next_setup(self) -> Setup:
        """The setup of a rematch, with the head starts that count from the next game."""
        return replace(self.setup, head_starts=self.stretches[-1].next_head_starts)

    @cached_property
    def recent(self) -> Record:
        """The last few turns of `record`."""
        return self.known_recent or turns.last_turns(self.record)

    @cached_property
    def position(self) -> Position:
        return self.recent.position

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def winner(self) -> Player | None:
        seat = self.position.winner
        return None if seat is None else self.players[seat]

    def day_in(self, zone: tzinfo | None) -> date:
        """The day of its last change. With no zone, that is the server's."""
        here = datetime.fromtimestamp(self.time // 1000)
        # The oldest formats stored only a day, which was read as the server's midnight.
        return (here if here.time() == datetime.min.time() else here.astimezone(zone)).date()

    @property
    def folded(self) -> int:
        """How many moves came before the first that is still on record."""
        return self.stretches[0].record.folded

    @property
    def move_count(self) -> int:
        return self.record.move_count

    @property
    def starts_at_opening(self) -> bool:
        return self.stretches[0].record.starts_at_opening

    @property
    def stamp(self) -> str:
        """Names this moment of this game. A form with any other stamp is stale."""
        revision = f"-{self.revision}" if self.revision else ""
        return f"{self.seed}{revision}.{self.move_count}"

    @property
    def is_untouched(self) -> bool:
        """Whether nothing would be lost with it: no person has moved, and nobody has won."""
        is_whole = self.starts_at_opening or (self.practice_from and not self.folded)
        has_had_a_round = self.recent.folded > self.record.folded
        if self.is_over or has_had_a_round or not is_whole:
            return False
        return not any(
            stretch.players[move.seat].is_human
            for stretch in self.stretches
            for move in stretch.record.moves
        )

    @property
    def starter(self) -> Player:
        """Who made the first move on record, or is about to."""
        first = next((each for each in self.stretches if each.record.codes), self.stretches[-1])
        return first.players[first.record.start.active]

    @cached_property
    def cast(self) -> tuple[Player, ...]:
        """Everyone who has played: those who are seated now, in order, and then those who left."""
        by_id: dict[str, Player] = {}
        for stretch in reversed(self.stretches):
            for player in stretch.players:
                by_id.setdefault(player.id, player)
        return tuple(by_id.values())

    def in_cast(self, stretch: Stretch) -> list[int]:
        """The index in `cast` of each of the stretch's seats."""
        ids = [player.id for player in self.cast]
        return [ids.index(each) for each in stretch.ids]

    def total_of(self, player_id: str) -> int:
        """The player's total now, or when they left. It is zero for anyone else."""
        for stretch in reversed(self.stretches):
            if player_id in stretch.ids:
                return stretch.record.position.totals[stretch.ids.index(player_id)]
        return 0

    def stretch_after(self, move_count: int) -> Stretch:
        """The stretch in which the move that follows this many is made."""
        return next(each for each in reversed(self.stretches) if each.record.folded <= move_count)

    def history(self) -> Iterator[Event | tuple[Stretch, Turn]]:
        """Every event and every turn on record, in order."""
        for before, stretch in zip((None, *self.stretches), self.stretches, strict=False):
            if before:
                yield from events_between(before, stretch)
            yield from ((stretch, turn) for turn in stretch.record.turns)

    def leads_to(self, later: "Game") -> bool:
        """Whether `later` is this game, and went the same way for as far as this one goes."""
        if (later.id, later.setup.choice) != (self.id, self.setup.choice):
            return False
        if self.move_count < later.folded:
            return not self.is_over  # `later` has folded away every move that could differ.
        # Records that start together are compared whole, with any change before the first move.
        shared_from = -1 if self.folded == later.folded else max(self.folded, later.folded)
        ours, theirs = ([at for at in game._trail if at[0] > shared_from] for game in (self, later))
        return theirs[: len(ours)] == ours and self._trail[-1] in later._trail

    @cached_property
    def _trail(self) -> list[tuple[int, tuple[str, ...], Position]]:
        """Each position of the game, with the number of moves before it and who sat where."""
        return [
            (stretch.record.folded + count, stretch.ids, stretch.record.position_after(count))
            for stretch in self.stretches
            for count in range(len(stretch.record.codes) + 1)
        ]

    def replayed(self) -> "Game":
        """This game, now known to be legal. Raises `IllegalMoveError` if it is not."""
        for before, after in pairwise(self.stretches):
            left, start = before.record.position, after.record.start
            expected = position_after_change(left, after.sources, start.totals)
            if left.is_over or start != expected:
                raise IllegalMoveError("The game does not go on from where it stood.")
        self.record.replayed()
        return self

    def after(self, moves: Sequence[Move]) -> "Game":
        """The game once `moves`, which follow on from its position, have been made."""
        last = replace(self.stretches[-1], record=self.record.extended(moves))
        recent = turns.last_turns_after(self.recent, moves)
        game = replace(self, stretches=(*self.stretches[:-1], last), known_recent=recent)
        while game.move_count - game.folded > MAX_MOVES:
            game = game.shortened()
        return game

    def before_last(self, moves: int) -> "Game":
        """The game without its last `moves`, which must all be in the last stretch."""
        record = replace(self.record, codes=self.record.codes[:-moves])
        return self.with_stretches(*self.stretches[:-1], replace(self.stretches[-1], record=record))

    def with_stretches(self, *stretches: Stretch) -> "Game":
        game = replace(self, stretches=stretches, known_recent=None)
        if self.practice_from and len(self.practice_from.totals) != len(game.players):
            game = replace(game, practice_from=game.record.start)
        if len(stretches) > MAX_STRETCHES or len(game.cast) > MAX_CAST:
            return self.with_stretches(replace(stretches[1], sources=()), *stretches[2:])
        return game

    def with_players(self, changed: Mapping[str, Player]) -> "Game":
        """The player with each of these ids is replaced, unless two names would then clash."""
        if not any(player.id in changed for player in self.cast):
            return self
        try:
            return self.with_stretches(
                *(
                    stretch.with_players([changed.get(each.id, each) for each in stretch.players])
                    for stretch in self.stretches
                )
            )
        except ValueError:
            return self

    @property
    def can_be_shortened(self) -> bool:
        return len(self.stretches) > 1 or len(self.record.codes) > 1

    def shortened(self) -> "Game":
        """The same game without about the oldest tenth of its moves, or its oldest stretch."""
        first, *later = self.stretches
        most = max(1, (self.move_count - self.folded) // 11)
        if later and len(first.record.codes) <= most:
            return self.with_stretches(replace(later[0], sources=()), *later[1:])
        between_turns = (cut for cut in range(most, 0, -1) if first.record.moves[cut - 1].ends_turn)
        record = first.record.without_first(next(between_turns, most))
        return self.with_stretches(replace(first, record=record), *later)

    def position_only(self) -> "Game":
        """The last move stays, as a record cannot start from a win."""
        record = self.record.without_first(max(0, len(self.record.codes) - 1))
        return self.with_stretches(replace(self.stretches[-1], record=record, sources=()))
