"""The token in the link of a game played apart.

A token is the version, a dot, and unpadded base64url of the fields in raw DEFLATE followed by the
start of their HMAC-SHA-256. Without the server's key, nobody can write one with other dice. A link
has it in letters and digits, by `packing.spelled`.
"""

import hashlib
import hmac
import re
import zlib
from collections.abc import Sequence
from itertools import repeat
from typing import Any, cast

from app.evening.apart import Chair, Claim, Letter
from app.evening.game import Game
from app.game.messages import Message
from app.storage import games, packing
from app.storage.fields import Fields, FormatError, Json, to_text, without_empty

VERSION = "1"
MAX_LENGTH = 1200
"""A longer link would crowd the others out of their cookie, and its QR code would hardly scan."""

_SIGNATURE_BYTES = 10
_MAX_UNPACKED = 32_000
_TOKEN_AND_MORE = re.compile(r"([0-9]{1,9})\.([A-Za-z0-9_-]*)")
_CUT = Message("This link was cut short, so its game cannot be read. Ask for the whole link again.")
_UNKNOWN = "unknown"
"""Holds a seat in a letter from before there were claims, until its browser says that it does."""


Keys = Sequence[str | bytes]
"""The server's key, and then its fallbacks."""


class OtherKeyError(FormatError):
    """The token is whole, but none of our keys signed it. `game` is trusted no more than a link."""

    def __init__(self, game: Game) -> None:
        self.game = game


class Letters:
    """Reads each token once, and signs each letter once. It lasts for one request."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._read: dict[str, Letter] = {}
        self._written: dict[Letter, str] = {}

    def read(self, text: str) -> Letter:
        """The letter whose token starts `text`, whatever follows it. Raises `FormatError`."""
        if (text := packing.unspelled(text)) not in self._read:
            letter, token = _read_letter(text, self._keys)
            self._read[text], self._written[letter] = letter, token
        return self._read[text]

    def write(self, letter: Letter) -> str:
        return packing.spelled(self.for_a_cookie(letter))

    def for_a_cookie(self, letter: Letter) -> str:
        if letter not in self._written:
            self._written[letter] = _write_letter(letter, self._keys)
        return self._written[letter]


def _write_letter(letter: Letter, keys: Keys) -> str:
    """A game that is too long for a link loses its oldest moves."""
    game = letter.game
    while True:
        fields = _fields_of(letter._replace(game=game))
        token = _signed(packing.deflate(to_text(fields), packing.RAW_DEFLATE), keys[letter.key])
        if len(packing.spelled(token)) <= MAX_LENGTH or not game.can_be_shortened:
            return token
        game = game.shortened()


def _read_letter(text: str, keys: Keys) -> tuple[Letter, str]:
    if not (match := _TOKEN_AND_MORE.match(text)):
        raise FormatError(_CUT)
    if match[1] != VERSION:
        raise FormatError(Message("This link was altered, or comes from a newer version of Pig."))
    data = packing.from_base64(match[2] + "A" * (-len(match[2]) % 4))
    inflater = zlib.decompressobj(packing.RAW_DEFLATE, packing.DICTIONARY)
    try:
        unpacked = inflater.decompress(data, _MAX_UNPACKED)
    except zlib.error as error:
        raise FormatError(_CUT) from error
    tokens = [_signed(data[: len(data) - len(inflater.unused_data)], key) for key in keys]
    if not inflater.eof or len(match[0]) < len(tokens[0]):
        raise FormatError(_CUT)
    for key, token in enumerate(tokens):
        if hmac.compare_digest(token, match[0][: len(token)]):
            return _letter_in(Fields.parse(unpacked), key), token
    try:
        game = games.read_game(Fields.parse(unpacked).group("game")).replayed()
    except ValueError as error:
        raise FormatError(_CUT) from error
    raise OtherKeyError(game)


def _fields_of(letter: Letter) -> Json:
    game, chairs = letter.game, letter.chairs
    gone = [seat for seat in letter.people if letter.has_gone(seat)]
    wins = [each.wins for each in chairs]
    return without_empty(
        game=games.write_game(game),
        starter=letter.starter,
        wins=any(wins) and wins,
        series=letter.series != _series_of(game) and letter.series,
        changes=letter.serial - game.move_count,
        claims=[each.claim for each in chairs],
        gone={seat: games.write_player(chairs[seat].player) for seat in gone},
    )


def _letter_in(fields: Fields, key: int) -> Letter:
    """Its signature vouches for its fields."""
    stored = games.read_game(fields.group("game"))
    game, gone = Game(stored.id, stored.stretches), fields.group("gone")
    players = list(game.players)
    for seat in gone:
        players[int(seat)] = games.read_player(gone.group(seat))
    claims = [Claim(*cast(Any, each)) for each in fields.items("claims")] or _first_claims(game)
    chairs = tuple(map(Chair, players, claims, fields.numbers("wins") or repeat(0)))
    series, serial = (
        fields.id("series") or _series_of(game),
        game.move_count + fields.number("changes"),
    )
    return Letter(series, serial, game, chairs, fields.number("starter"), key)


def _first_claims(game: Game) -> list[Claim]:
    """Between two people, such a letter was always sent to the one whose turn it is."""
    is_pair = sum(each.is_human for each in game.players) == 2 and not game.is_over
    return [
        Claim(0, _UNKNOWN if is_pair and seat != game.position.active else "")
        for seat in range(len(game.players))
    ]


def _series_of(game: Game) -> str:
    """For a letter that names none. A game's id alone is too short to tell all series apart."""
    return hashlib.sha256(" ".join([game.id, *game.ids]).encode()).hexdigest()[:16]


def _signed(packed: bytes, key: str | bytes) -> str:
    secret = key.encode() if isinstance(key, str) else key
    signature = hmac.digest(secret, b"pig letter " + packed, "sha256")
    # Version 1 leaves one byte over, so that its base64 ends in a letter.
    length = _SIGNATURE_BYTES + (1 - len(packed) - _SIGNATURE_BYTES) % 3
    return f"{VERSION}.{packing.to_base64(packed + signature[:length])}"
