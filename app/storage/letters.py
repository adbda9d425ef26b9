"""The token in the link of a game played apart.

A token is the version, a dot, and unpadded base64url of the fields in raw DEFLATE followed by the
start of their HMAC-SHA-256. Without the server's key, nobody can write one with other dice. A link
has it in letters and digits, by `packing.spelled`.
"""

import hmac
import re
import zlib
from collections.abc import Sequence

from app.evening.apart import Letter
from app.evening.game import Game
from app.game.messages import Message
from app.storage import games, packing
from app.storage.fields import Fields, FormatError, to_text, without_empty

VERSION = "1"
MAX_LENGTH = 1200
"""A longer link would crowd the others out of their cookie, and its QR code would hardly scan."""

_SIGNATURE_BYTES = 10
_MAX_UNPACKED = 32_000
_TOKEN_AND_MORE = re.compile(r"([0-9]{1,9})\.([A-Za-z0-9_-]*)")
_CUT = Message("This link was cut short, so its game cannot be read. Ask for the whole link again.")
_FOREIGN = Message(
    "This link was altered, or was made by another copy of Pig. Ask for the link again."
)

Keys = Sequence[str | bytes]
"""The server's key, and then its fallbacks."""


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
    wins = any(letter.wins_before) and letter.wins_before
    while True:
        fields = without_empty(game=games.write_game(game), starter=letter.starter, wins=wins)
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
    raise FormatError(_FOREIGN)


def _letter_in(fields: Fields, key: int) -> Letter:
    game = games.read_game(fields.group("game"))
    wins = fields.numbers("wins") or (0,) * len(game.players)
    return Letter(Game(game.id, game.stretches), fields.number("starter"), wins, key)


def _signed(packed: bytes, key: str | bytes) -> str:
    secret = key.encode() if isinstance(key, str) else key
    signature = hmac.digest(secret, b"pig letter " + packed, "sha256")
    # Version 1 leaves one byte over, so that its base64 ends in a letter.
    length = _SIGNATURE_BYTES + (1 - len(packed) - _SIGNATURE_BYTES) % 3
    return f"{VERSION}.{packing.to_base64(packed + signature[:length])}"
