"""The formats from before named fields: `pig_game` 1 to 3, `pig_games` 1 and links 1 and 2.

A record is four lines. Seats count from zero, and `app.record` has the moves' codes.

    classic standard player1 100 40 20 0 1   rules, penalties, first, goal, double1, double6,
                                             single1, bust, and each head start unless all are 0
    human Player 1<TAB>perfect<SPACE>        each seat's kind and name, a default one in English
    0 0 0 0 0                                moves folded away, active seat, turn total, totals
    66-41                                    a character for each move

The cookie's game is four lines and then the record. It holds nothing that tells the dice.

    3                             the version
    0123456789abcdef  0 1 0 0 0   `Game`'s id, replaced, revision, counts, forgotten, quiet, chosen
    0 0 2 1                       coach, the seat that started, each seat's wins
    3 1 0 12 0                    the position a few turns ago, like the record's third line

A link holds a record. The earlier games are the version, a dot, and unpadded base64url of the
zlib-packed entries. Each is a line with the day of its last change, and then the cookie's game.
"""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from app._stored import packing
from app._stored.fields import FormatError
from app.game import Game
from app.record import MAX_MOVES, Record
from app.rules import Position, opening
from app.setup import First, Kind, Seat, Setup
from app.variants import Penalties, RuleChoice

COOKIE_VERSION = "3"
LINK_VERSIONS = "1", "2"
SHELF_VERSION = "1"
MAX_RECORD_BYTES = 4000
MAX_GAMES = 20

_COOKIE_VERSIONS = "1", "2", "3"
_NUMBERS = re.compile(r"[0-9]{1,13}( [0-9]{1,13})*")
_GAME_ID = re.compile(r"[0-9a-f]{16}")
_MAX_UNPACKED = 60_000
_SEPARATOR = "\f"  # No name holds a control character.


def write_game(game: Game) -> str:
    table = _write_numbers(game.coach, game.starter, *game.wins)
    flags = _write_numbers(game.revision, game.counts, game.forgotten, game.quiet, game.chosen)
    identity = f"{game.id} {game.replaced} {flags}"
    lines = COOKIE_VERSION, identity, table, _write_start(game.recent), write_record(game.record)
    return "\n".join(lines)


def read_game(text: str) -> Game:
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
        record = read_record(record_text, version)
        coach, starter, *wins = _read_numbers(table)
        folded, start = _read_start(recent_start, record.setup)
        if not (starter < len(wins) == len(start.totals)):
            raise ValueError("The tally does not fit the seats.")
        if not record.folded <= folded <= record.move_count:
            raise ValueError("The recent turns lie outside the record.")
        recent = Record(record.setup, start, record.codes[folded - record.folded :], folded)
        table_state = starter, tuple(wins), bool(coach), revision, replaced
        return Game(
            game_id, record, recent.replayed(), *table_state, counts, forgotten, quiet, chosen
        )
    except ValueError as error:
        raise FormatError("The stored game is damaged.") from error


def write_shelf(entries: Iterable[tuple[date, Game]]) -> str:
    # The recent turns are only there to make a move quick, and would not pack.
    texts = (f"{day}\n{write_game(replace(game, recent=game.record))}" for day, game in entries)
    return f"{SHELF_VERSION}.{packing.to_base64(zlib.compress(_SEPARATOR.join(texts).encode(), 9))}"


def read_shelf(text: str) -> list[tuple[date, Game]]:
    """An entry that cannot be read is left out."""
    version, _, body = text.partition(".")
    entries = []
    with suppress(ValueError):
        unpacked = packing.inflate(packing.from_base64(body), _MAX_UNPACKED)
        for entry in unpacked.split(_SEPARATOR.encode())[:MAX_GAMES]:
            with suppress(ValueError):
                day, game_text = entry.decode().split("\n", 1)
                game = read_game(game_text)
                game.record.replayed()
                entries.append((date.fromisoformat(day), game))
    return entries if version == SHELF_VERSION else []


def write_record(record: Record) -> str:
    setup, choice = record.setup, record.setup.choice
    if choice.friendly or choice.finishes_the_round or setup.own_dice:
        raise FormatError("This format cannot hold a friendly double, a last round or own dice.")
    numbers = _write_numbers(
        choice.goal, *choice.custom, choice.single1, choice.bust, *setup.head_starts
    )
    # A name holds no control character, so tabs and newlines are safe separators.
    seats = "\t".join(f"{seat.kind} {seat.name}" for seat in setup.seats)
    rules = f"{choice.variant} {choice.penalties} {setup.first} {numbers}"
    return "\n".join((rules, seats, _write_start(record), record.codes))


def read_record(text: str, version: str) -> Record:
    rules, seats, start_text, codes = text.split("\n")
    if len(codes) > MAX_MOVES:
        raise ValueError("Too many moves.")
    # Version 1 has no bust face and no head starts.
    setup = _read_setup(f"{rules} 1" if version == "1" else rules, seats)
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
        tuple(Seat(name, Kind(kind)) for kind, name in pairs),
        choice,
        First(first),
        tuple(head_starts),
    )


def _write_start(record: Record) -> str:
    start = record.start
    return _write_numbers(record.folded, start.active, start.turn_total, *start.totals)


def _read_start(text: str, setup: Setup) -> tuple[int, Position]:
    folded, active, turn_total, *totals = _read_numbers(text)
    start = Position(tuple(totals), active, turn_total)
    if not (active < len(totals) == len(setup.seats)) or max(totals) >= setup.choice.goal:
        raise ValueError("The starting position does not fit the setup.")
    return folded, start


def _write_numbers(*numbers: int) -> str:
    return " ".join([f"{number:d}" for number in numbers])


def _read_numbers(text: str) -> list[int]:
    if not _NUMBERS.fullmatch(text):
        raise ValueError("Expected whole numbers.")
    return list(map(int, text.split(" ")))
