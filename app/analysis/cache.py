"""The one door to heavy work, such as solving a game or running a duel.

`WorkCache` looks for the answer in `_results`. Failing that, it asks `_admission` whether there is
room, and waits for `_queue` to run the job.
"""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

from app.analysis._admission import Backlog, StillWorkingError, WaitingRoom
from app.analysis._admission import BusyError as BusyError
from app.analysis._queue import Job, JobQueue
from app.analysis._results import Results
from app.analysis.effort import estimated_seconds
from app.analysis.solver.round_table import RoundTable
from app.analysis.solver.solve import solve
from app.analysis.solver.table import RoundOdds, Table
from app.game.rules import Odds

MAX_TABLES = 48
"""Of ordinary size. One for a high goal, or with the round finished, counts as several."""
_ORDINARY_GOAL = 160
"""A table counts as one up to this goal. That keeps a worker with a full cache under 200 MB."""
MAX_RESULTS = 64
"""Results other than tables. They are kept apart, so that duels never push out a game's table."""
MAX_BACKLOG_SECONDS = 20.0
"""The estimated work that a new job may wait behind, its own included."""
MAX_JOBS = 4
"""How many jobs fill that backlog when their cost is unknown."""
MAX_WAITERS = 40
"""Requests that may wait at once. Twice as many may wait if it is for a game's table.

The server has more threads than both together, so other games never queue.
"""
MAX_WAIT_SECONDS = 25.0

Result = TypeVar("Result")

log = logging.getLogger(__name__)


def _size_of(table: Table) -> float:
    entries = table.odds.goal**2 * (4 if isinstance(table, RoundTable) else 1)
    return max(1, entries / _ORDINARY_GOAL**2)


class WorkCache:
    def __init__(self) -> None:
        self._tables, self._others = Results(MAX_TABLES, _size_of), Results(MAX_RESULTS)
        self._queue = JobQueue(self._compute, Backlog(MAX_BACKLOG_SECONDS))
        self._room = WaitingRoom()
        self._turnstile = threading.Lock()

    def table(self, odds: Odds | RoundOdds) -> Table:
        """The table for a game. It goes ahead of all other work."""
        return self.get(solve, odds)

    def table_to_study(self, odds: Odds | RoundOdds) -> Table:
        """The same table, for someone who can wait behind the players."""
        return cast(Table, self._ask(Job(solve, (odds,)), urgent=False))

    def prepare_table(self, odds: Odds | RoundOdds) -> None:
        """Start solving if there is room, and return at once."""
        if (job := Job(solve, (odds,))) not in self._tables:
            self._submit(job, urgent=True)

    def get(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        """`function(*arguments)`, computed once however many ask. Raises `BusyError`.

        A job may ask for another. That one is done on the spot, under the first one's admission.
        Any game's table that is waiting is solved first, so a long job should ask now and then.
        """
        return cast(Result, self._ask(Job(function, arguments), urgent=function is solve))

    def get_within(
        self, seconds: float, function: Callable[..., Result], *arguments: Hashable
    ) -> Result | None:
        """Like `get`, but None if the job is still queued or running after `seconds`."""
        try:
            return cast(Result, self._ask(Job(function, arguments), False, seconds))
        except StillWorkingError:
            return None

    def report(self, done: float) -> None:
        """For a job to say what share of it is done."""
        self._queue.report(done)

    def progress_of(self, function: Callable[..., object], *arguments: Hashable) -> float:
        """What that job last reported, while it is queued or running."""
        return self._queue.progress_of(Job(function, arguments))

    @contextmanager
    def one_at_a_time(self) -> Iterator[None]:
        """For work that is quick, but too hungry for memory to overlap. Raises `BusyError`."""
        with self._room.seat(MAX_WAITERS):
            if not self._turnstile.acquire(timeout=MAX_WAIT_SECONDS):
                raise BusyError
        try:
            yield
        finally:
            self._turnstile.release()

    def _ask(self, job: Job, urgent: bool, seconds: float | None = None) -> Any:
        if self._queue.is_the_caller:
            self._queue.give_way()
            return self._compute(job)
        with suppress(KeyError):
            return self._results_for(job)[job]
        if (future := self._submit(job, urgent)) is None:
            raise BusyError
        with self._room.seat(MAX_WAITERS * (2 if urgent else 1)):
            try:
                return future.result(MAX_WAIT_SECONDS if seconds is None else seconds)
            except TimeoutError:
                raise StillWorkingError from None

    def _submit(self, job: Job, urgent: bool) -> Future[Any] | None:
        seconds = estimated_seconds(*job) or MAX_BACKLOG_SECONDS / MAX_JOBS
        return self._queue.submit(job, seconds, urgent)

    def _compute(self, job: Job) -> Any:
        results = self._results_for(job)
        with suppress(KeyError):
            return results[job]  # Another job needed it, and made it while this one was queued.
        began = time.perf_counter()
        results[job] = result = job.function(*job.arguments)
        log.info("%s took %.2f s", job.function.__name__, time.perf_counter() - began)
        return result

    def _results_for(self, job: Job) -> Results:
        return self._tables if job.function is solve else self._others
