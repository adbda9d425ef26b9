"""Heavy results, kept in a bounded cache and computed one at a time on a thread of their own."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from app.analysis.effort import Pace, estimated_seconds
from app.analysis.solver import solve
from app.analysis.table import Table
from app.rules import Odds

MAX_TABLES = 48
MAX_RESULTS = 64
"""Results other than tables. They are kept apart, so that duels never push out a game's table."""
MAX_BACKLOG_SECONDS = 20.0
"""The estimated work that a new job may wait behind, its own included."""
MAX_JOBS = 4
"""How many jobs fill that backlog when their cost is unknown."""
MAX_WAITERS = 40
"""Requests that may wait at once. Those for a game's table have as many places again.

The server has more threads than both together, so other games never queue.
"""
MAX_WAIT_SECONDS = 25.0

Result = TypeVar("Result")
_Job = tuple[Callable[..., Any], tuple[Hashable, ...]]

log = logging.getLogger(__name__)


class BusyError(Exception):
    """There is no room for more work just now. Asking again later is safe."""


class _StillWorkingError(BusyError):
    """The job was admitted, and will go on."""


@dataclass
class _Ticket:
    seconds: float
    urgent: bool
    started: bool = False
    future: Future[Any] = field(default_factory=Future)


class WorkCache:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tables: OrderedDict[_Job, Any] = OrderedDict()
        self._results: OrderedDict[_Job, Any] = OrderedDict()
        self._jobs: dict[_Job, _Ticket] = {}
        self._pace = Pace()
        self._waiters = 0
        self._local = threading.local()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="solver")
        self._turnstile = threading.Lock()

    def table(self, odds: Odds) -> Table:
        """The table for a game. It goes ahead of all other work."""
        return self.get(solve, odds)

    def table_to_study(self, odds: Odds) -> Table:
        """The same table, for someone who can wait behind the players."""
        return cast(Table, self._ask((solve, (odds,)), urgent=False))

    def prepare_table(self, odds: Odds) -> None:
        """Start solving if there is room, and return at once."""
        job = solve, (odds,)
        with self._lock:
            if job not in self._tables:
                self._admit(job, urgent=True)

    def get(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        """`function(*arguments)`, computed once however many ask. Raises `BusyError`.

        A job may ask for another. That one is done on the spot, under the first one's admission.
        Any game's table that is waiting is solved first, so a long job should ask now and then.
        """
        return cast(Result, self._ask((function, arguments), urgent=function is solve))

    def get_within(
        self, seconds: float, function: Callable[..., Result], *arguments: Hashable
    ) -> Result | None:
        """Like `get`, but None if the job is still queued or running after `seconds`."""
        try:
            return cast(Result, self._ask((function, arguments), False, seconds))
        except _StillWorkingError:
            return None

    @contextmanager
    def one_at_a_time(self) -> Iterator[None]:
        """For work that is quick, but too hungry for memory to overlap. Raises `BusyError`."""
        with self._waiting(urgent=False):
            if not self._turnstile.acquire(timeout=MAX_WAIT_SECONDS):
                raise BusyError
        try:
            yield
        finally:
            self._turnstile.release()

    def _ask(self, job: _Job, urgent: bool, seconds: float | None = None) -> Any:
        if getattr(self._local, "is_worker", False):
            while self._run_next(only_urgent=True):
                pass
            return self._compute(job)
        with self._lock:
            if job in (shelf := self._shelf(job)):
                shelf.move_to_end(job)
                return shelf[job]
            ticket = self._admit(job, urgent)
        if ticket is None:
            raise BusyError
        with self._waiting(urgent):
            try:
                return ticket.future.result(MAX_WAIT_SECONDS if seconds is None else seconds)
            except TimeoutError:
                raise _StillWorkingError from None

    @contextmanager
    def _waiting(self, urgent: bool) -> Iterator[None]:
        with self._lock:
            if self._waiters >= MAX_WAITERS * (2 if urgent else 1):
                raise BusyError
            self._waiters += 1
        try:
            yield
        finally:
            with self._lock:
                self._waiters -= 1

    def _admit(self, job: _Job, urgent: bool) -> _Ticket | None:
        if job not in self._jobs:
            seconds = estimated_seconds(*job) or MAX_BACKLOG_SECONDS / MAX_JOBS
            ahead = sum(each.seconds for each in self._jobs.values() if each.urgent or not urgent)
            if self._pace.expect(ahead + seconds) > MAX_BACKLOG_SECONDS:
                return None
            self._jobs[job] = _Ticket(seconds, urgent)
            self._worker.submit(self._run_next)
        self._jobs[job].urgent |= urgent
        return self._jobs[job]

    def _run_next(self, only_urgent: bool = False) -> bool:
        """Whether there was a job to run."""
        self._local.is_worker = True
        with self._lock:
            queued = (entry for entry in self._jobs.items() if not entry[1].started)
            first = min(queued, key=lambda entry: not entry[1].urgent, default=None)
            if first is None or (only_urgent and not first[1].urgent):
                return False
            job, ticket = first
            ticket.started = True
        try:
            with self._running(job):
                result = self._compute(job)
        except Exception as error:
            ticket.future.set_exception(error)
        else:
            ticket.future.set_result(result)
        return True

    @contextmanager
    def _running(self, job: _Job) -> Iterator[None]:
        began = time.perf_counter()
        try:
            yield
        finally:
            with self._lock:
                self._pace.note(self._jobs.pop(job).seconds, time.perf_counter() - began)
                if not self._jobs:
                    self._pace = Pace()

    def _compute(self, job: _Job) -> Any:
        shelf = self._shelf(job)
        if job in shelf:  # Another job needed it, and made it while this one was queued.
            return shelf[job]
        function, arguments = job
        began = time.perf_counter()
        result = function(*arguments)
        with self._lock:
            shelf[job] = result
            if len(shelf) > (MAX_TABLES if shelf is self._tables else MAX_RESULTS):
                shelf.popitem(last=False)
        log.info("%s took %.2f s", function.__name__, time.perf_counter() - began)
        return result

    def _shelf(self, job: _Job) -> OrderedDict[_Job, Any]:
        return self._tables if job[0] is solve else self._results
