"""Changes the seats of an `app.game.Game`, for the programs that were written against it.

The app itself tells who is who in `app._evening.menu`.
"""

from collections.abc import Sequence

from app.game import Game
from app.names import name_key
from app.rules import Position
from app.setup import Setup

Origins = Sequence[int | None]
"""For each new seat, the seat that its player had before. None for a newcomer."""


def recognise(setup: Setup, earlier: Setup, rows: Origins = ()) -> Origins:
    """Players are known by name. One with a new name is whoever had that row of the menu."""
    seat_of = {name_key(name): seat for seat, name in enumerate(earlier.names)}
    origins = [seat_of.get(name_key(name)) for name in setup.names]
    for seat, row in enumerate(rows):
        if origins[seat] is None and row not in origins:
            origins[seat] = row
    return origins


def carried(
    values: Sequence[int], origins: Origins, otherwise: Sequence[int] = ()
) -> tuple[int, ...]:
    """Each player's value in the new seats. A newcomer's is in `otherwise`, or is zero."""
    fallback = otherwise or (0,) * len(origins)
    return tuple(fallback[seat] if old is None else values[old] for seat, old in enumerate(origins))


def next_staying(seat: int, origins: Origins) -> int:
    """The new seat of this player or, if they have left, of the next who has not."""
    later = (new for new, old in enumerate(origins) if old is None or old >= seat)
    return next(later, 0)


def position_in(game: Game, origins: Origins, arriving_on: Sequence[int]) -> Position:
    """The game's position in the new seats. A turn in progress leaves with its player."""
    position = game.position
    turn_total = position.turn_total if position.active in origins else 0
    totals = carried(position.totals, origins, arriving_on)
    return Position(totals, next_staying(position.active, origins), turn_total)
