"""Heavy results, kept in a bounded cache and computed one at a time on a thread of their own."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar, cast

from app.analysis.solver import solve
from app.analysis.table import Table
from app.rules import Odds

MAX_RESULTS = 32
MAX_JOBS = 4
"""Distinct jobs accepted at once, the running one included."""
MAX_WAITERS = 24
"""Requests that may wait at once. The server has more threads, so other games never queue."""
MAX_WAIT_SECONDS = 20.0

Result = TypeVar("Result")
_Job = tuple[Callable[..., Any], tuple[Hashable, ...]]

log = logging.getLogger(__name__)


class BusyError(Exception):
    """There is no room for more work just now. Asking again later is safe."""


class WorkCache:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._results: OrderedDict[_Job, Any] = OrderedDict()
        self._jobs: dict[_Job, Future[Any]] = {}
        self._waiters = 0
        self._local = threading.local()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="solver")

    def table(self, odds: Odds) -> Table:
        return self.get(solve, odds)

    def prepare_table(self, odds: Odds) -> None:
        """Start solving if there is room, and return at once."""
        job = solve, (odds,)
        with self._lock:
            if job not in self._results:
                self._submit(job)

    def get(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        """`function(*arguments)`, computed once however many ask. Raises `BusyError`.

        A job may ask for another. That one is done on the spot, under the first one's admission.
        """
        job = function, arguments
        if getattr(self._local, "is_worker", False):
            return cast(Result, self._compute(job))
        with self._lock:
            if job in self._results:
                self._results.move_to_end(job)
                return cast(Result, self._results[job])
            future = self._submit(job) if self._waiters < MAX_WAITERS else None
            if future is None:
                raise BusyError
            self._waiters += 1
        try:
            return cast(Result, future.result(MAX_WAIT_SECONDS))
        except TimeoutError:
            raise BusyError from None
        finally:
            with self._lock:
                self._waiters -= 1

    def _submit(self, job: _Job) -> Future[Any] | None:
        if job not in self._jobs and len(self._jobs) < MAX_JOBS:
            self._jobs[job] = self._worker.submit(self._run, job)
        return self._jobs.get(job)

    def _run(self, job: _Job) -> Any:
        self._local.is_worker = True
        try:
            return self._compute(job)
        finally:
            with self._lock:
                del self._jobs[job]

    def _compute(self, job: _Job) -> Any:
        if job in self._results:  # Another job needed it, and made it while this one was queued.
            return self._results[job]
        function, arguments = job
        began = time.perf_counter()
        result = function(*arguments)
        with self._lock:
            self._results[job] = result
            if len(self._results) > MAX_RESULTS:
                self._results.popitem(last=False)
        log.info("%s took %.2f s", function.__name__, time.perf_counter() - began)
        return result
