"""The lines of text in the old formats.

A record is four lines. Seats count from zero, and `app.game.record` has the moves' codes.

    classic standard player1 100 40 20 0 1   rules, penalties, first, goal, double1, double6,
                                             single1, bust, and each head start unless all are 0
    human Player 1<TAB>perfect<SPACE>        each seat's kind and name, a default one in English
    0 0 0 0 0                                moves folded away, active seat, turn total, totals
    66-41                                    a character for each move

The cookie's game is four lines and then the record. It holds nothing that tells the dice.

    3                             the version
    0123456789abcdef  0 1 0 0 0   the id, replaced, revision, counts, forgotten, quiet, chosen
    0 0 2 1                       coach, the seat that started, each seat's wins
    3 1 0 12 0                    the position a few turns ago, like the record's third line

A link holds a record. The earlier games are the version, a dot, and unpadded base64url of the
zlib-packed entries. Each is a line with the day of its last change, and then the cookie's game.
"""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from app.game.record import MAX_MOVES, Record
from app.game.rules import Position, opening
from app.game.setup import First, Seat, Setup
from app.game.variants import Penalties, RuleChoice
from app.storage import packing
from app.storage.fields import FormatError

LINK_VERSIONS = "1", "2"
SHELF_VERSION = "1"
_MAX_RECORD_BYTES = 4000
_MAX_GAMES = 20

_COOKIE_VERSIONS = "1", "2", "3"
_NUMBERS = re.compile(r"[0-9]{1,13}( [0-9]{1,13})*")
_GAME_ID = re.compile(r"[0-9a-f]{16}")
_MAX_UNPACKED = 60_000
_SEPARATOR = "\f"  # No name holds a control character.


class OldGame(NamedTuple):
    id: str
    record: Record
    recent: Record
    """The last few turns of `record`."""
    starter: int
    wins: tuple[int, ...]
    coach: bool
    revision: int
    replaced: str
    """The id of an unfinished game that this one replaced, until a person moved in this one."""
    counts: bool
    """False if this game's win may be in the tally already."""
    forgotten: bool
    """True for a finished game that is to stay out of the earlier games."""
    quiet: bool
    chosen: bool
    """True for a practice game."""

    @property
    def is_over(self) -> bool:
        return self.recent.position.is_over


def read_game(text: str) -> OldGame:
    """The game in a cookie. The signature vouches for the older moves, which are not replayed."""
    try:
        version, identity, table, recent_start, record_text = text.split("\n", 4)
        game_id, replaced, flags = (
            (identity, "", "0 1 0") if version == "1" else identity.split(" ", 2)
        )
        if version not in _COOKIE_VERSIONS or not all(
            map(_GAME_ID.fullmatch, (game_id, replaced or game_id))
        ):
            raise ValueError("Unknown version or game id.")
        # Before version 3, no coach was quiet and no game was played from a chosen position.
        revision, *switches = _read_numbers(flags if version == "3" else f"{flags} 0 0")
        counts, forgotten, quiet, chosen = map(bool, switches)
        record = _read_record(record_text, version)
        coach, starter, *wins = _read_numbers(table)
        folded, start = _read_start(recent_start, record.setup)
        if not (starter < len(wins) == len(start.totals)):
            raise ValueError("The tally does not fit the seats.")
        if not record.folded <= folded <= record.move_count:
            raise ValueError("The recent turns lie outside the record.")
        recent = Record(record.setup, start, record.codes[folded - record.folded :], folded)
        table_state = starter, tuple(wins), bool(coach), revision, replaced
        return OldGame(
            game_id, record, recent.replayed(), *table_state, counts, forgotten, quiet, chosen
        )
    except ValueError as error:
        raise FormatError("The stored game is damaged.") from error


def read_shelf(text: str) -> list[tuple[date, OldGame]]:
    """An entry that cannot be read is left out."""
    version, _, body = text.partition(".")
    entries = []
    with suppress(ValueError):
        unpacked = packing.inflate(packing.from_base64(body), _MAX_UNPACKED)
        for entry in unpacked.split(_SEPARATOR.encode())[:_MAX_GAMES]:
            with suppress(ValueError):
                day, game_text = entry.decode().split("\n", 1)
                game = read_game(game_text)
                game.record.replayed()
                entries.append((date.fromisoformat(day), game))
    return entries if version == SHELF_VERSION else []


def read_link(packed: bytes, version: str) -> tuple[Record, str]:
    """The record, and its text as version 2 has it, from which the game's id is made."""
    text = packing.inflate(packed, _MAX_RECORD_BYTES, packing.RAW_DEFLATE).decode()
    return _read_record(text, version).replayed(), _as_version_2(text, version)


def _as_version_2(text: str, version: str) -> str:
    """Version 1 has no bust face and no head starts."""
    return text.replace("\n", " 1\n", 1) if version == "1" else text


def _read_record(text: str, version: str) -> Record:
    rules, seats, start_text, codes = _as_version_2(text, version).split("\n")
    if len(codes) > MAX_MOVES:
        raise ValueError("Too many moves.")
    setup = _read_setup(rules, seats)
    folded, start = _read_start(start_text, setup)
    if version == "1" and not folded and start != opening(len(setup.seats), start.active):
        raise ValueError("In version 1, a whole game starts from zero.")
    return Record(setup, start, codes, folded)


def _read_setup(rules: str, seats: str) -> Setup:
    variant, penalties, first, numbers = rules.split(" ", 3)
    goal, double1, double6, single1, bust, *head_starts = _read_numbers(numbers)
    choice = RuleChoice(variant, goal, penalties, Penalties(double1, double6), bool(single1), bust)
    pairs = (seat.split(" ", 1) for seat in seats.split("\t"))
    return Setup(
        tuple(Seat(name, kind) for kind, name in pairs),
        choice,
        First(first),
        tuple(head_starts),
    )


def _read_start(text: str, setup: Setup) -> tuple[int, Position]:
    folded, active, turn_total, *totals = _read_numbers(text)
    start = Position(tuple(totals), active, turn_total)
    if not (active < len(totals) == len(setup.seats)) or max(totals) >= setup.choice.goal:
        raise ValueError("The starting position does not fit the setup.")
    return folded, start


def _read_numbers(text: str) -> list[int]:
    if not _NUMBERS.fullmatch(text):
        raise ValueError("Expected whole numbers.")
    return list(map(int, text.split(" ")))
