"""The text in `pig_games`: the earlier games and the practice games.

It is the version, the real games, the practice games and the id of a deleted game, with dots
between. Each list has a line of fields for each game, and is packed by itself, so that practice
never takes a real game's room. It is unsigned, so that a change of key cannot lose it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from app.evening import practice
from app.evening.game import Game
from app.evening.player import computer, default_name, person
from app.storage import games, packing
from app.storage.fields import Fields, as_id, to_text
from app.storage.legacy import lines, migration
from app.storage.shares import EARLIER

VERSION = "2"
FOR_PRACTICE = 400
"""The real games leave at least this much of the cookie to practice."""
MAX_GAMES = 20
KEPT_GAMES = 10
"""To keep this many, long games give up their moves."""
MAX_MOVES_IN_ALL = 10_000
"""Real dice fill the cookie long before this. Past it, older games keep only their positions."""

_OTHER_FIELDS = 100
_MAX_UNPACKED = 200_000
_MAX_LINES = 2 * MAX_GAMES
"""A game that was carried on from a link may have more than one version."""


class Shelf(NamedTuple):
    earlier: Sequence[Game]
    practice: Sequence[Game]
    deleted: str = ""


@dataclass(frozen=True)
class _Unopened(Sequence[Game]):
    """Games that are read only once they are looked at. Most moves never look."""

    read: Callable[[str], Iterator[Game]]
    text: str

    @cached_property
    def _games(self) -> tuple[Game, ...]:
        return tuple(_within_the_limit(self.read(self.text)))

    def __len__(self) -> int:
        return len(self._games)

    def __getitem__(self, index: Any) -> Any:
        return self._games[index]


def read_shelf(text: str) -> Shelf:
    """A game that cannot be read is left out."""
    version, _, body = text.partition(".")
    if version == lines.SHELF_VERSION:
        return Shelf(_Unopened(migration.real_games, text), _Unopened(migration.practice, text))
    with suppress(ValueError):
        real, practised, deleted = body.split(".")
        if version == VERSION:
            return Shelf(_Unopened(_real, real), _Unopened(_practice, practised), as_id(deleted))
    return Shelf(_Unopened(_real, ""), _Unopened(_practice, ""))


def moves_in(text: str) -> int:
    """About how many reading this shelf will keep, found without replaying any."""
    version, *parts = text.split(".")[:3]
    unpacked = b""
    for part in parts:
        with suppress(ValueError):
            unpacked += packing.inflate(packing.from_base64(part), _MAX_UNPACKED)
    # A move is one character of the text. A game's other fields take over a hundred.
    moves = len(unpacked) - _OTHER_FIELDS * min(unpacked.count(b"\n"), _MAX_LINES)
    return min(max(moves, 0), 2 * MAX_MOVES_IN_ALL) if version == VERSION else len(unpacked)


def _within_the_limit(newest_first: Iterable[Game]) -> Iterator[Game]:
    moves = 0
    for game in newest_first:
        moves += game.move_count - game.folded
        yield game if moves <= MAX_MOVES_IN_ALL else game.position_only()


def _real(text: str) -> Iterator[Game]:
    return (game for game in _unpacked(text, _MAX_LINES) if not game.practice_from)


def _practice(text: str) -> Iterator[Game]:
    return (game for game in _unpacked(text, practice.MAX_GAMES) if game.practice_from)


def _unpacked(text: str, most: int) -> Iterator[Game]:
    with suppress(ValueError):
        unpacked = packing.inflate(packing.from_base64(text), _MAX_UNPACKED)
        for line in unpacked.split(b"\n")[:most]:
            with suppress(ValueError):
                yield games.read_game(Fields.parse(line)).replayed()


def write_shelf(shelf: Shelf, stored: str = "") -> str:
    """As much of the shelf as fits."""
    length = _room_after(stored)
    room = length - FOR_PRACTICE
    real = _as_stored(shelf.earlier, room) or _packed_real(shelf.earlier, room)
    room = length - len(f"{VERSION}.{real}..{shelf.deleted}")
    practised = _as_stored(shelf.practice, room) or _packed_practice(shelf.practice, room)
    return f"{VERSION}.{real}.{practised}.{shelf.deleted}" if real or practised else ""


def fit_whole(earlier: Sequence[Game], stored: str) -> bool:
    moves = sum(game.move_count - game.folded for game in earlier)
    is_few = len(kept := _listed(earlier)) == len(earlier) and moves <= MAX_MOVES_IN_ALL
    return is_few and len(_packed(kept)) <= _room_after(stored) - FOR_PRACTICE


def _room_after(stored: str) -> int:
    version, real, *_ = f"{stored}.".split(".")
    if version == lines.SHELF_VERSION:  # Its games take more room in today's fields.
        return EARLIER.largest
    return EARLIER.room_after(max(len(stored), len(real) + FOR_PRACTICE))


def _as_stored(stored: Sequence[Game], room: int) -> str:
    if isinstance(stored, _Unopened) and stored.read in (_real, _practice):
        return stored.text if len(stored.text) <= room else ""
    return ""


def _listed(earlier: Sequence[Game]) -> list[Game]:
    ids = [*dict.fromkeys(game.id for game in earlier if not game.is_untouched)]
    # A game gets a fresh seed when it is carried on, so it needs none here.
    kept = [replace(game, seed="", revision=0) for game in earlier[:_MAX_LINES]]
    return [game for game in kept if game.id not in ids[MAX_GAMES:]]


def _packed_real(earlier: Sequence[Game], room: int) -> str:
    """The newest game is the last to lose any moves, as the way back may lead to it."""
    kept = _listed(earlier)
    while len(text := _packed(kept)) > room:
        longest = max(kept[1:] or kept, key=lambda game: game.move_count - game.folded)
        if len(kept) > KEPT_GAMES:
            kept.pop()
        elif len(kept) > 1 and longest.can_be_shortened:
            kept[kept.index(longest)] = longest.position_only()
        elif kept[0].can_be_shortened and len(_packed(kept[:1])) > room // 2:
            kept[0] = kept[0].shortened()
        else:
            kept.pop()
    return text


def _packed_practice(practised: Sequence[Game], room: int) -> str:
    kept = list(practised)
    while len(text := _packed(kept)) > room:
        game = kept[0]
        if len(kept) > 1:
            kept.pop()
        elif game.can_be_shortened:
            kept = [game.shortened()]
        else:
            kept = [_nameless(game)] if any(player.name for player in game.players) else []
    return text


def _nameless(game: Game) -> Game:
    """Six long names can take more room than is left for practice."""
    players = [
        person(each.id, default_name(seat)) if each.is_human else computer(each.kind, each.number)
        for seat, each in enumerate(game.players, 1)
    ]
    return game.with_stretches(game.stretches[-1].with_players(players))


def _packed(kept: Sequence[Game]) -> str:
    text = "\n".join(to_text(games.write_game(game)) for game in kept)
    return text and packing.to_base64(packing.deflate(text))
