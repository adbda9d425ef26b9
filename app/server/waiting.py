"""Where a page's request for news waits, without a thread, until the relay has some.

Such a request has the header `Pig-Wait`, with an entry's key and the version that the page shows.
The app never waits, so under another server it answers at once, and the page just asks again.
"""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from app.server import limits
from app.storage.relay.store import Relay


class _Waiter(NamedTuple):
    key: str
    version: str
    until: float
    let_in: Callable[[], None]


class WaitingRoom:
    def __init__(self, relay: Relay) -> None:
        self._relay, self._is_closed = relay, False
        self._waiters: list[_Waiter] = []
        self._changed = threading.Condition()
        threading.Thread(target=self._watch, daemon=True).start()

    def enter(self, header: str, let_in: Callable[[], None]) -> None:
        """Calls `let_in` once there is news or the time is up, or at once if there is no room."""
        key, _, version = header[:200].partition(" ")
        with self._changed:
            if self._is_closed or len(self._waiters) >= limits.MAX_WAITING:
                return let_in()
            until = time.monotonic() + limits.WAIT_SECONDS
            self._waiters.append(_Waiter(key, version, until, let_in))
            return self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._let_in(self._waiters)

    def _watch(self) -> None:
        """One look at the relay serves all who wait, and with nobody waiting there is none."""
        while True:
            with self._changed:
                waiters = self._changed.wait_for(self._waiters.copy)
            entries, now = self._relay.read([each.key for each in waiters]), time.monotonic()
            pairs = zip(waiters, entries, strict=True)
            with self._changed:
                self._let_in(
                    [x for x, entry in pairs if entry.version != x.version or now > x.until]
                )
            time.sleep(limits.LOOK_SECONDS)

    def _let_in(self, due: list[_Waiter]) -> None:
        for waiter in [each for each in due if each in self._waiters]:
            self._waiters.remove(waiter)
            waiter.let_in()
