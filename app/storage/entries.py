"""The field `packed` in a tournament's address, which holds its list.

It is the version and base64url of the packed lines, as `packing.spelled` writes them. The lines are
JSON. Written out, forty Chinese names would make an address that a proxy refuses.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from app.storage import packing
from app.storage.fields import FormatError, to_text
from app.storage.legacy.entries import old_entries

VERSION = "3"
MAX_LENGTH = 6000
_MAX_UNPACKED = 40_000


class Line(NamedTuple):
    number: int
    name: str
    """May be empty."""
    strategy: str
    """In English if it could be read, and otherwise as it was typed."""
    reason: str = ""
    """Why the line is no entry, if that does not show in its name and its strategy."""


def pack(lines: Iterable[Line]) -> str:
    data = packing.deflate(to_text(list(lines)))
    return packing.spelled(f"{VERSION}.{packing.to_base64(data)}")


def unpack(packed: str) -> list[Line]:
    """Raises `FormatError` if it was cut short, or is of a later version."""
    version, _, body = packing.unspelled(packed).rpartition(".")
    try:
        data = packing.from_base64(body if version else body[:-1])
        text = packing.inflate(data, _MAX_UNPACKED).decode()
        if version in {"", "2"}:
            return [Line(number, *each) for number, each in enumerate(old_entries(text), 1)]
        lines = [Line(*each) for each in json.loads(text)]
        if version != VERSION or any([*map(type, x)] != [int, str, str, str] for x in lines):
            raise ValueError("Unknown version or field.")
        to_text(lines).encode()  # JSON can spell half of a surrogate pair, which no page can show.
    except (ValueError, TypeError, RecursionError) as error:
        raise FormatError("The entries cannot be read.") from error
    return lines
