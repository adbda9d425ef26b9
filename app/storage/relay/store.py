"""A small store of values that expire. It holds no rule, and nothing that a device lacks."""

import logging
import time
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

KEPT_SECONDS = 7 * 24 * 3600
"""At most, since the value last changed."""
MAX_ENTRIES = 5000
"""Beyond this many, the entry that changed longest ago goes."""
MAX_LENGTH = 8000
PATIENCE_SECONDS = 0.25
"""For each step of reaching a store, so that a move is answered within a second without it."""
DOWN = "down"
"""The version of every entry while the store cannot be used."""

_REST_SECONDS = 1
_TRIES = 50

Answer = TypeVar("Answer")
log = logging.getLogger(__name__)


class UnreachableError(Exception):
    """The store is gone, stalled or full."""


class Store(Protocol):
    """An entry that is not there is the empty string. Both methods raise `UnreachableError`."""

    def read(self, keys: Sequence[str]) -> list[str]: ...

    def swap(self, key: str, old: str, new: str, seconds: int) -> bool:
        """Keeps `new` for that long if the entry is still `old`, in one atomic step."""


class Entry(NamedTuple):
    value: str
    version: str


class Relay:
    """After a failure it leaves the store alone for a moment, so that no request waits twice."""

    def __init__(self, store: Store) -> None:
        self._store, self._resting_until = store, 0.0

    def read(self, keys: Sequence[str]) -> list[Entry]:
        try:
            return list(map(_entry, self._ask(lambda: self._store.read(keys))))
        except UnreachableError:
            return [Entry("", DOWN)] * len(keys)

    def update(self, key: str, change: Callable[[str], str], seconds: int = KEPT_SECONDS) -> Entry:
        """Keeps what `change` makes of the entry. If another came first, it is asked again."""
        for _ in range(_TRIES):
            (old,) = self.read([key])
            new = change(old.value)
            if old.version == DOWN or len(new) > MAX_LENGTH:
                break
            swap = partial(self._store.swap, key, old.value, new, seconds)
            try:
                if new == old.value or self._ask(swap):
                    return _entry(new)
            except UnreachableError:
                break
        return Entry(new, DOWN)

    def _ask(self, question: Callable[[], Answer]) -> Answer:
        if time.monotonic() < self._resting_until:
            raise UnreachableError
        try:
            return question()
        except UnreachableError as error:
            log.warning("The relay cannot be used: %s", error)
            self._resting_until = time.monotonic() + _REST_SECONDS
            raise


def _entry(value: str) -> Entry:
    return Entry(value, f"{zlib.crc32(value.encode()):x}")
