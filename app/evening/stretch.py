"""The part of a game that lies between two changes of players, and what such a change does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from app.evening.player import Player
from app.game.record import Record
from app.game.rules import Position

Sources = tuple[int | None, ...]
"""For each seat, the earlier seat whose total and turn it continues. None for a new seat."""


@dataclass(frozen=True)
class Stretch:
    players: tuple[Player, ...]
    record: Record
    """Its `folded` counts the moves of the earlier stretches too."""
    sources: Sources = ()
    """Empty in the first stretch on record."""
    next_head_starts: tuple[int, ...] = ()
    """What these seats will start the next game on. Empty if all are zero."""

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.players)

    def with_players(self, players: Sequence[Player]) -> "Stretch":
        """Raises `ValueError` if two of them have the same name."""
        setup = replace(self.record.setup, seats=tuple(player.seat for player in players))
        return replace(self, players=tuple(players), record=replace(self.record, setup=setup))


class Change(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    TAKE_OVER = "takeover"
    MOVE_SEAT = "reseat"


class Event(NamedTuple):
    change: Change
    player: Player
    seat: int
    """The seat that the player left, or now has."""
    total: int
    replaced: Player | None = None


def position_after_change(before: Position, sources: Sources, arriving: Sequence[int]) -> Position:
    """Totals stay with their players, and a turn in progress leaves with its player.

    A new seat starts on its number in `arriving`.
    """
    totals = tuple(
        arriving[seat] if old is None else before.totals[old] for seat, old in enumerate(sources)
    )
    if before.active in sources:
        return Position(totals, sources.index(before.active), before.turn_total)
    return Position(totals, _next_to_play(before, sources))


def _next_to_play(before: Position, sources: Sources) -> int:
    """The next player who has stayed, unless newcomers have sat down just ahead of them."""
    seats = len(before.totals)
    following = ((before.active + step) % seats for step in range(1, seats))
    seat = next((sources.index(old) for old in following if old in sources), None)
    if seat is None:
        return 0
    while sources[seat - 1] is None:
        seat = (seat - 1) % len(sources)
    return seat


def events_between(before: Stretch, after: Stretch) -> Iterator[Event]:
    for seat, player in enumerate(before.players):
        if seat not in after.sources:
            yield Event(Change.LEAVE, player, seat, before.record.position.totals[seat])
    old_order = iter(sorted(old for old in after.sources if old is not None))
    for seat, (player, old) in enumerate(zip(after.players, after.sources, strict=True)):
        total = after.record.start.totals[seat]
        if old is None:
            yield Event(Change.JOIN, player, seat, total)
            continue
        has_moved = old != next(old_order)
        if before.ids[old] != player.id:
            yield Event(Change.TAKE_OVER, player, seat, total, before.players[old])
        elif has_moved:
            yield Event(Change.MOVE_SEAT, player, seat, total)
