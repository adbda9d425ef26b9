"""Results of heavy work, each worked out once however many ask for it."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, NamedTuple

from cachetools import LRUCache

from app.work.line import Line, Place, Rank, StillWorkingError, own_place, this_visit

log = logging.getLogger(__name__)


class Job(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Hashable, ...]


class _Started(NamedTuple):
    place: Place
    result: Future[Any]


class Cache:
    """A job runs on a thread of its own, so that it goes on if whoever asked has to give up."""

    def __init__(self, line: Line, most: int, size_of: Callable[[Any], float] | None = None):
        self._line = line
        self._lock = threading.RLock()
        self._results: LRUCache[Job, Any] = LRUCache(most, size_of)
        self._started: dict[Job, _Started] = {}

    def __contains__(self, job: Job) -> bool:
        with self._lock:
            return job in self._results

    def get(self, job: Job, rank: Rank, seconds: float, patience: float | None = None) -> Any:
        """Raises `BusyError`, or after `patience` seconds `StillWorkingError`.

        Work that has its turn may ask for other work, which is then done on the spot.
        """
        if place := own_place.get():
            self._line.give_way(place)
            return self._compute(job)
        with self._lock:
            if job in self._results:
                return self._results[job]
            beside = self._line.join(rank, 0, wants_a_turn=False) if job in self._started else None
            self.start(job, rank, seconds)
            started = self._started[job]
        try:
            return started.result.result(this_visit().patience if patience is None else patience)
        except TimeoutError:
            raise StillWorkingError(started.place.done) from None
        finally:
            if beside:
                self._line.leave(beside)

    def start(self, job: Job, rank: Rank, seconds: float) -> None:
        """Returns at once, or raises `BusyError`."""
        with self._lock:
            if job in self._started:
                self._line.promote(self._started[job].place, rank)
            elif job not in self._results:
                self._started[job] = started = _Started(self._line.join(rank, seconds), Future())
                threading.Thread(target=self._run, args=(job, *started), daemon=True).start()

    def _run(self, job: Job, place: Place, result: Future[Any]) -> None:
        """The job leaves the line before anyone hears its result, so that they find room."""
        try:
            try:
                with self._line.served(place):
                    value = self._compute(job)
            finally:
                with self._lock:
                    del self._started[job]
        except Exception as error:
            result.set_exception(error)
        else:
            result.set_result(value)

    def _compute(self, job: Job) -> Any:
        with self._lock:
            if job in self._results:  # Other work may have made it while this was waiting.
                return self._results[job]
        began = time.perf_counter()
        value = job.function(*job.arguments)
        log.info("%s took %.2f s", job.function.__name__, time.perf_counter() - began)
        with self._lock:
            self._results[job] = value
        return value
