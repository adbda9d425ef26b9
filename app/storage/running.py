"""The text in `pig_game`: the running game, the wins, who starts next and the way back.

It is the version, a line break and the fields. It holds nothing that tells the dice. A browser
can have wins but no running game, as from a backup, which the field `idle` says.
"""

import json
import zlib
from dataclasses import replace

from app.evening import changes
from app.evening.evening import Evening, WayBack
from app.evening.game import Game
from app.game.record import Record
from app.storage import games
from app.storage.fields import Fields, FormatError, Json, to_text, without_empty
from app.storage.rivalries import read_rivalry, write_rivalry
from app.storage.shares import RUNNING

VERSION = "4"
_SEED_AND_SIGNATURE = 150
ORDINARY_MOVES = 300
"""A game keeps this many on record even if an absent player has to be forgotten for them."""


def write_running(evening: Evening, stored: str = "") -> str:
    """As much of the evening as fits. Only a freak one, such as with thousands of moves, is cut."""
    while not _fits(text := whole_text(evening), stored):
        game, absent = evening.game, evening.absent
        is_ordinary = game is None or game.move_count - game.folded <= ORDINARY_MOVES
        openings = max((len(each.openings) for each in evening.rivalries), default=0)
        if is_ordinary and openings > 1:
            fewer = tuple(each.with_openings(openings - 1) for each in evening.rivalries)
            evening = replace(evening, rivalries=fewer)
        elif is_ordinary and absent:
            evening = changes.with_absent(evening, absent, len(absent) - 1)
        elif game and game.can_be_shortened:
            evening = changes.with_absent(replace(evening, game=game.shortened()), absent)
        else:
            break
    return text


def whole_text(evening: Evening) -> str:
    return f"{VERSION}\n{to_text(_fields_of(evening))}"


def fits_whole(evening: Evening, stored: str) -> bool:
    return _fits(whole_text(evening), stored)


def _fits(text: str, stored: str) -> bool:
    is_small = len(text.encode()) <= RUNNING.usual // 2
    return is_small or _cookie_length(text) <= RUNNING.room_after(_cookie_length(stored))


def _cookie_length(text: str) -> int:
    """The session quotes the text once more, packs it, and signs it in base64."""
    packed = zlib.compress(json.dumps(text, ensure_ascii=False).encode())
    return len(packed) * 4 // 3 + _SEED_AND_SIGNATURE


def _fields_of(evening: Evening) -> Json:
    game, way_back = evening.game, evening.way_back
    return without_empty(
        idle=game is None,
        game=game and games.write_game(game),
        recent=game
        and game.recent.folded > game.record.folded
        and {"folded": game.recent.folded, **games.write_position(game.recent.start)},
        tally=games.write_tally(evening.tally),
        absent=list(map(games.write_player, evening.absent)),
        rotation=evening.rotation,
        way_back=way_back and _write_way_back(way_back),
        rivalries=list(map(write_rivalry, evening.rivalries)),
    )


def _write_way_back(way_back: WayBack) -> Json:
    tally = {"tally": games.write_tally(way_back.tally)} if way_back.tally else {}
    return without_empty(game=way_back.game, seats=way_back.seats, order=way_back.rotation) | tally


def read_running(text: str) -> Evening:
    """Only the recent turns are replayed, as the cookie's signature vouches for the others."""
    version, _, body = text.partition("\n")
    try:
        if version != VERSION:
            raise ValueError("Unknown version.")
        fields = Fields.parse(body)
        return Evening(
            None if fields.flag("idle") else _game_in(fields),
            games.read_tally(fields.group("tally")),
            games.read_players(fields.items("absent")),
            games.read_rotation(fields.items("rotation")),
            _read_way_back(fields.group("way_back")),
            rivalries=tuple(read_rivalry(Fields(each)) for each in fields.items("rivalries")),
        )
    except ValueError as error:
        raise FormatError("The stored game is damaged.") from error


def _game_in(fields: Fields) -> Game:
    game = games.read_game(fields.group("game"))
    recent = record = game.record
    if "recent" in fields:
        folded = fields.group("recent").number("folded")
        if not record.folded < folded <= record.move_count:
            raise ValueError("The recent turns lie outside the record.")
        start = games.read_position(fields.group("recent"), record.setup)
        recent = Record(record.setup, start, record.codes[folded - record.folded :], folded)
    return replace(game, known_recent=recent.replayed())


def _read_way_back(fields: Fields) -> WayBack | None:
    tally = games.read_tally(fields.group("tally")) if "tally" in fields else None
    order = games.read_rotation(fields.items("order"))
    way_back = WayBack(fields.id("game"), fields.flag("seats"), tally, order)
    return way_back if any(way_back) else None
