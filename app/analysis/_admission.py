"""Decides whether there is room for one more job, or for one more request to wait."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from app.analysis.effort import Pace


class BusyError(Exception):
    """There is no room for more work just now. Asking again later is safe."""


class Backlog:
    """Limits the estimated seconds of work that a job may wait behind, its own included."""

    def __init__(self, most_seconds: float) -> None:
        self._most_seconds = most_seconds
        self._pace = Pace()

    def has_room_for(self, seconds: float) -> bool:
        return self._pace.expect(seconds) <= self._most_seconds

    def note_finished(self, estimated: float, taken: float, was_last: bool) -> None:
        """How slowly one busy spell ran says nothing about the next, so the pace starts afresh."""
        self._pace.note(estimated, taken)
        if was_last:
            self._pace = Pace()


class WaitingRoom:
    """Limits the requests that wait at once, as each of them holds one of the server's threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.waiting = 0

    @contextmanager
    def seat(self, most: int) -> Iterator[None]:
        """Raises `BusyError` if this many are waiting already."""
        with self._lock:
            if self.waiting >= most:
                raise BusyError
            self.waiting += 1
        try:
            yield
        finally:
            with self._lock:
                self.waiting -= 1
