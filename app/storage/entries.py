"""The field `packed` in a tournament's address, which holds its entries.

It is the version and base64url of the packed lines, as `packing.spelled` writes them. Each line is
a strategy's key, its target and a name, with spaces between. Version 1 was the base64url and an
`x`. Written out, forty Chinese names would make an address that a proxy refuses.
"""

from collections.abc import Iterable

from app.analysis.lab.strategies import Strategy
from app.game.strategies import STRATEGIES
from app.storage import packing
from app.storage.fields import FormatError

VERSION = "2"
_MAX_UNPACKED = 6000

Entry = tuple[str, Strategy]
"""A name, which may be empty, and its strategy."""


def pack(entries: Iterable[Entry]) -> str:
    text = "\n".join(f"{strategy.key} {strategy.target} {name}" for name, strategy in entries)
    return packing.spelled(f"{VERSION}.{packing.to_base64(packing.deflate(text))}")


def unpack(packed: str) -> list[Entry]:
    """Raises `FormatError` if it was cut short, or is of a later version."""
    version, _, body = packing.unspelled(packed).rpartition(".")
    try:
        data = packing.from_base64(body if version else body[:-1])
        text = packing.inflate(data, _MAX_UNPACKED).decode()
        lines = (line.split(" ", 2) for line in text.split("\n"))
        entries = [(name, Strategy(key, int(target))) for key, target, name in lines]
        if version not in {"", VERSION} or any(each.key not in STRATEGIES for _, each in entries):
            raise ValueError("Unknown version or strategy.")
    except ValueError as error:
        raise FormatError("The entries cannot be read.") from error
    return entries
