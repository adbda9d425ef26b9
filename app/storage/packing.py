"""Makes the fields small enough for a cookie or a link, and safe to put in either."""

import base64
import re
import zlib

RAW_DEFLATE = -zlib.MAX_WBITS

DICTIONARY = (
    b'"penalties":"custom","double1":,"double6":,"single1":true,"bust":"light""strict"'
    b'"variant":"doubles""two-dice""big""number":2},{"kind":"perfect"},{"kind":"steady"},'
    b'"practice_from":{"totals":[,"seed":"","revision":1,"coach":true,"quiet":true,"folded":'
    b'"head_starts":[,"next_head_starts":[,"first":"random""first":"rotate","renames":1},'
    b'"sources":[0,1,null],"start":{"totals":[,"active":1,"turn_total":{"kind":"easy"}'
    b'{"game":"tally":{"wins":{"decided":{"rotation":["\n{"id":"","time":17,"scored":true,'
    b'"rules":{"goal":50},"players":[{"id":"","name":""},{"id":"","name":"'
    b'"}],"stretches":[{"seats":[0,1,2,3,4,5],"seats":[0,1],"moves":"'
)
"""Primes DEFLATE, so that the fields' names cost next to nothing. It must never change."""

_ESCAPES = {"Z": "Z0", "-": "Z1", "_": "Z2"}
_UNESCAPED = {escape: sign for sign, escape in _ESCAPES.items()}


def deflate(text: str, wbits: int = zlib.MAX_WBITS) -> bytes:
    packer = zlib.compressobj(9, wbits=wbits, zdict=DICTIONARY)
    return packer.compress(text.encode()) + packer.flush()


def inflate(packed: bytes, most: int, wbits: int = zlib.MAX_WBITS) -> bytes:
    """Raises `ValueError` unless `packed` is whole, and holds at most this many bytes."""
    inflater = zlib.decompressobj(wbits, DICTIONARY)
    try:
        unpacked = inflater.decompress(packed, most)
    except zlib.error as error:
        raise ValueError("The packed text is damaged.") from error
    if not inflater.eof or inflater.unused_data:
        raise ValueError("The packed text is too large, or cut short.")
    return unpacked


def to_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def spelled(token: str) -> str:
    """A version, a dot and base64url, in letters and digits, which no chat takes for markup."""
    version, _, body = token.partition(".")
    return f"{version}x{body.translate(str.maketrans(_ESCAPES))}"


def unspelled(text: str) -> str:
    """Undoes `spelled`, whatever follows the token. Any other text stays as it is."""
    if not (match := re.fullmatch(r"([0-9]{1,9})x(.*)", text, re.DOTALL)):
        return text
    return f"{match[1]}." + re.sub("Z[012]", lambda escape: _UNESCAPED[escape[0]], match[2])
