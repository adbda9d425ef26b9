"""Reads and writes an `app.game.Game` and a `Record`, for programs that were written against them.

The readers take every version. The writers give the last versions that held no more than these
types do, and the app still opens those. The formats themselves are in `app._stored`.
"""

import zlib

from app._stored import lines, links, migration, packing, running
from app._stored.fields import FormatError
from app._stored.links import find_token
from app.game import Game
from app.record import Record

__all__ = [
    "COOKIE_VERSION",
    "LINK_VERSION",
    "MAX_RECORD_BYTES",
    "MAX_TOKEN_LENGTH",
    "FormatError",
    "find_token",
    "read_game",
    "read_token",
    "write_game",
    "write_token",
]

COOKIE_VERSION = lines.COOKIE_VERSION
LINK_VERSION = lines.LINK_VERSIONS[-1]
MAX_TOKEN_LENGTH = links.MAX_LENGTH
MAX_RECORD_BYTES = lines.MAX_RECORD_BYTES


def write_game(game: Game) -> str:
    return lines.write_game(game)


def read_game(text: str) -> Game:
    """The game in a cookie, since its players last changed."""
    if text.partition("\n")[0] != running.VERSION:
        return lines.read_game(text)
    evening = running.read_running(text)
    return migration.old_game_from(evening.running, evening)


def write_token(record: Record) -> str:
    packed = zlib.compress(lines.write_record(record).encode(), 9, packing.RAW_DEFLATE)
    return links.seal(packed, LINK_VERSION)


def read_token(token: str) -> Record:
    """The record in a link, since its players last changed."""
    contents = links.read_contents(token)
    return contents if isinstance(contents, Record) else contents.game.record
