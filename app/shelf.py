"""A browser's earlier games, newest first, packed small enough for one cookie.

The text is the version, a dot, and unpadded base64url of the zlib-packed entries. Each is a line
with the day of its last change, and then the game as the running game's cookie would hold it.
"""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from app.formats import read_game, write_game
from app.game import Game

VERSION = "1"
MAX_LENGTH = 2600
"""Of the packed text. With the largest running game, all the cookies stay under 6,500 bytes."""
MAX_GAMES = 20
MAX_PRACTICE_GAMES = 3
"""So that trying one position again and again cannot push the real games out."""
KEPT_GAMES = 10
"""To keep this many, long games give up their moves."""

_MAX_UNPACKED = 60_000
_SEPARATOR = "\f"  # No name holds a control character.


class Entry(NamedTuple):
    day: date
    game: Game


def fitted(entries: Sequence[Entry]) -> list[Entry]:
    """As much of `entries` as there is room for."""
    practice = [entry for entry in entries if entry.game.chosen]
    kept = [entry for entry in entries if entry not in practice[MAX_PRACTICE_GAMES:]][:MAX_GAMES]
    while len(write_shelf(kept)) > MAX_LENGTH:
        longest = max(kept, key=lambda entry: len(entry.game.record.codes))
        if older_practice := [entry for entry in kept[1:] if entry.game.chosen]:
            kept.remove(older_practice[-1])
        elif len(kept) > KEPT_GAMES or len(longest.game.record.codes) <= 1:
            kept.pop()
        else:
            kept[kept.index(longest)] = longest._replace(game=_position_only(longest.game))
    return kept


def write_shelf(entries: Sequence[Entry]) -> str:
    # The recent turns are only there to make a move quick, and would not pack.
    texts = (f"{day}\n{write_game(replace(game, recent=game.record))}" for day, game in entries)
    packed = zlib.compress(_SEPARATOR.join(texts).encode(), 9)
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_shelf(text: str) -> list[Entry]:
    """It is unsigned, so that a change of key cannot lose it. A damaged one is empty."""
    version, _, body = text.partition(".")
    try:
        inflater = zlib.decompressobj()
        unpacked = inflater.decompress(base64.urlsafe_b64decode(body + "=="), _MAX_UNPACKED)
        if version != VERSION or not inflater.eof:
            return []
        pairs = (each.split("\n", 1) for each in unpacked.decode().split(_SEPARATOR)[:MAX_GAMES])
        entries = [Entry(date.fromisoformat(day), read_game(game)) for day, game in pairs]
        for entry in entries:
            entry.game.record.replayed()
    except (ValueError, zlib.error):
        return []
    return entries


def _position_only(game: Game) -> Game:
    """The last move stays, as a record cannot start from a win."""
    return game.with_record(game.record.without_first(len(game.record.codes) - 1))
