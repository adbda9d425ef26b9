"""The stored forms of a game: the text in the cookie, and the token in a shared link.

Both outlive a release, and tests/data holds a frozen sample of each version. To change one, add a
version and keep reading the old ones.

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

A token is the version, a dot, and unpadded base64url of the record in raw DEFLATE followed by the
big-endian CRC-32 of those packed bytes. It is unsigned, so that it opens on any deployment. The
checksum catches damage, not forgery.
"""

import base64
import re
import zlib
from contextlib import suppress

from app.game import Game
from app.messages import Message
from app.record import MAX_MOVES, Record
from app.rules import Position, opening
from app.setup import First, Kind, Seat, Setup
from app.variants import Penalties, RuleChoice

COOKIE_VERSION = "3"
LINK_VERSION = "2"
MAX_TOKEN_LENGTH = 4000
MAX_RECORD_BYTES = 4000

_LINK_VERSIONS = "1", "2"
_COOKIE_VERSIONS = "1", "2", "3"
_NUMBERS = re.compile(r"[0-9]{1,9}( [0-9]{1,9})*")
_GAME_ID = re.compile(r"[0-9a-f]{16}")
_TOKEN_AND_MORE = re.compile(r"[0-9]+\.([A-Za-z0-9_-]+)")
_RAW_DEFLATE = -zlib.MAX_WBITS


class FormatError(ValueError):
    """The text is not a game that this release can read."""


def write_game(game: Game) -> str:
    table = _write_numbers(game.coach, game.starter, *game.wins)
    flags = _write_numbers(game.revision, game.counts, game.forgotten, game.quiet, game.chosen)
    identity = f"{game.id} {game.replaced} {flags}"
    lines = COOKIE_VERSION, identity, table, _write_start(game.recent), _write_record(game.record)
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
        record = _read_record(record_text, version)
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


def write_token(record: Record) -> str:
    return _seal(zlib.compress(_write_record(record).encode(), 9, _RAW_DEFLATE), LINK_VERSION)


def read_token(token: str) -> Record:
    """The record in a link, which anyone may have written: bounded, validated and replayed."""
    version, dot, body = token.partition(".")
    if len(token) > MAX_TOKEN_LENGTH:
        raise FormatError(Message("This link is too long to be a game of Pig."))
    if dot and version not in _LINK_VERSIONS and _NUMBERS.fullmatch(version):
        raise FormatError(Message("This link was altered, or comes from a newer version of Pig."))
    try:
        packed = base64.urlsafe_b64decode(body + "==")[:-4]
        if version not in _LINK_VERSIONS or _seal(packed, version) != token:
            raise ValueError("The checksum does not match.")
        inflater = zlib.decompressobj(_RAW_DEFLATE)
        text = inflater.decompress(packed, MAX_RECORD_BYTES).decode()
        if not inflater.eof or inflater.unused_data:
            raise ValueError("The record is too large, or cut short.")
        return _read_record(text, version).replayed()
    except (ValueError, zlib.error) as error:
        raise FormatError(
            Message("This link was cut off or altered, so its game cannot be read.")
        ) from error


def find_token(text: str) -> str:
    """The token that `text` starts with, whatever follows it. Without a whole one, all of `text`.

    A token needs no end mark: its packed record says where it ends.
    """
    if match := _TOKEN_AND_MORE.match(text[:MAX_TOKEN_LENGTH]):
        body = match[1] + "A" * (-len(match[1]) % 4)
        data, inflater = base64.urlsafe_b64decode(body), zlib.decompressobj(_RAW_DEFLATE)
        with suppress(zlib.error):
            inflater.decompress(data, MAX_RECORD_BYTES)
        token = _seal(data[: len(data) - len(inflater.unused_data)], text.partition(".")[0])
        if inflater.eof and text.startswith(token):
            return token
    return text


def _seal(packed: bytes, version: str) -> str:
    body = base64.urlsafe_b64encode(packed + zlib.crc32(packed).to_bytes(4, "big"))
    return f"{version}.{body.decode().rstrip('=')}"


def _write_record(record: Record) -> str:
    setup, choice = record.setup, record.setup.choice
    numbers = _write_numbers(
        choice.goal, *choice.custom, choice.single1, choice.bust, *setup.head_starts
    )
    # A name holds no control character, so tabs and newlines are safe separators.
    seats = "\t".join(f"{seat.kind} {seat.name}" for seat in setup.seats)
    rules = f"{choice.variant} {choice.penalties} {setup.first} {numbers}"
    return "\n".join((rules, seats, _write_start(record), record.codes))


def _read_record(text: str, version: str) -> Record:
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
