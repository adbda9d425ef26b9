"""Decides whether there is room for one more job, or for one more request to wait."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from app.analysis.effort import Pace


class BusyError(Exception):
    """There is no room for more work just now. Asking again later is safe."""


class StillWorkingError(BusyError):
    """The job was admitted, and will go on."""

    def __init__(self, done: float = 0) -> None:
        self.done = done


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


class Allowance:
    """An amount of something, such as memory, that all the requests under way share."""

    def __init__(self, amount: int, patience_seconds: float) -> None:
        self._left, self._patience_seconds = amount, patience_seconds
        self._changed = threading.Condition()

    @contextmanager
    def share(self, amount: int) -> Iterator[None]:
        """Raises `BusyError` if that much does not come free soon."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._left >= amount, self._patience_seconds):
                raise BusyError
            self._left -= amount
        try:
            yield
        finally:
            with self._changed:
                self._left += amount
                self._changed.notify_all()
