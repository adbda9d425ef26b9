"""The token in a shared link.

A token is the version, a dot, and unpadded base64url of the fields in raw DEFLATE followed by the
big-endian CRC-32 of those packed bytes. It is written in letters and digits, by `packing.spelled`.
It is unsigned, so that it opens on any deployment. The checksum catches damage, not forgery.
"""

import re
import zlib
from contextlib import suppress

from app.evening.game import Game
from app.evening.link import Link
from app.game.messages import Message
from app.storage import games, packing
from app.storage.fields import Fields, FormatError, to_text, without_empty
from app.storage.legacy import lines, migration

VERSION = "3"
MAX_LENGTH = 4000

_MAX_UNPACKED = 32_000
_VERSIONS = (*lines.LINK_VERSIONS, VERSION)
_TOKEN_AND_MORE = re.compile(r"[0-9]+\.([A-Za-z0-9_-]+)")


def write_link(link: Link) -> str:
    """A game that is too long for a link loses its oldest moves."""
    game = _travelling(link.game)
    rest = without_empty(tally=games.write_tally(link.tally), rotation=link.rotation)
    while True:
        text = to_text({"game": games.write_game(game), **rest})
        token = packing.spelled(seal(packing.deflate(text, packing.RAW_DEFLATE), VERSION))
        if len(token) <= MAX_LENGTH or not game.can_be_shortened:
            return token
        game = game.shortened()


def read_link(token: str) -> Link:
    """Anyone may have written it, so it is bounded, validated and replayed."""
    token = packing.unspelled(token)
    version, dot, body = token.partition(".")
    if len(token) > MAX_LENGTH:
        raise FormatError(Message("This link is too long to be a game of Pig."))
    if dot and version not in _VERSIONS and re.fullmatch("[0-9]{1,9}", version):
        raise FormatError(Message("This link was altered, or comes from a newer version of Pig."))
    try:
        packed = packing.from_base64(body)[:-4]
        if version not in _VERSIONS or seal(packed, version) != token:
            raise ValueError("The checksum does not match.")
        if version == VERSION:
            return _link_in(packing.inflate(packed, _MAX_UNPACKED, packing.RAW_DEFLATE))
        return migration.link_from(packed, version)
    except ValueError as error:
        raise FormatError(
            Message("This link was cut off or altered, so its game cannot be read.")
        ) from error


def _link_in(text: bytes) -> Link:
    fields = Fields.parse(text)
    game = games.read_game(fields.group("game")).replayed()
    cast = {player.id for player in game.cast}
    return Link(
        _travelling(game),
        games.read_tally(fields.group("tally")).among(cast),
        tuple(each for each in games.read_rotation(fields.items("rotation")) if each in cast),
    )


def _travelling(game: Game) -> Game:
    """Without what belongs to one browser, such as its dice and its coach."""
    return Game(
        game.id, game.stretches, reply_undone=game.reply_undone, practice_from=game.practice_from
    )


def find_token(text: str) -> str:
    """The token that `text` starts with, whatever follows it. Without a whole one, all of `text`.

    A token needs no end mark: its packed fields say where they end.
    """
    text = packing.unspelled(text)
    if match := _TOKEN_AND_MORE.match(text[:MAX_LENGTH]):
        data = packing.from_base64(match[1] + "A" * (-len(match[1]) % 4))
        inflater = zlib.decompressobj(packing.RAW_DEFLATE, packing.DICTIONARY)
        with suppress(zlib.error):
            inflater.decompress(data, _MAX_UNPACKED)
        token = seal(data[: len(data) - len(inflater.unused_data)], text.partition(".")[0])
        if inflater.eof and text.startswith(token):
            return packing.spelled(token)
    return text


def seal(packed: bytes, version: str) -> str:
    return f"{version}.{packing.to_base64(packed + zlib.crc32(packed).to_bytes(4, 'big'))}"
