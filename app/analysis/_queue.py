"""Runs jobs one at a time on a thread of its own, the urgent ones first."""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.analysis._admission import Backlog


class Job(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Hashable, ...]


@dataclass
class _Ticket:
    seconds: float
    urgent: bool
    started: bool = False
    done: float = 0
    future: Future[Any] = field(default_factory=Future)


class JobQueue:
    def __init__(self, run: Callable[[Job], Any], backlog: Backlog) -> None:
        self._run = run
        self._backlog = backlog
        self._lock = threading.Lock()
        self._tickets: dict[Job, _Ticket] = {}
        self._local = threading.local()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="solver")

    def __len__(self) -> int:
        return len(self._tickets)

    @property
    def is_the_caller(self) -> bool:
        """Whether the calling code is itself one of this queue's jobs."""
        return getattr(self._local, "is_worker", False)

    def submit(self, job: Job, seconds: float, urgent: bool) -> Future[Any] | None:
        """Everyone who asks for the same job shares its future. None means there is no room."""
        with self._lock:
            if job not in self._tickets:
                ahead = (each for each in self._tickets.values() if each.urgent or not urgent)
                if not self._backlog.has_room_for(sum(each.seconds for each in ahead) + seconds):
                    return None
                self._tickets[job] = _Ticket(seconds, urgent)
                self._worker.submit(self._run_next)
            self._tickets[job].urgent |= urgent
            return self._tickets[job].future

    def report(self, done: float) -> None:
        """A running job calls this to say what share of it is done."""
        self._local.ticket.done = done

    def progress_of(self, job: Job) -> float:
        ticket = self._tickets.get(job)
        return ticket.done if ticket else 0

    def give_way(self) -> None:
        """A running job calls this to let every urgent job that is waiting go first."""
        own = self._local.ticket
        while self._run_next(only_urgent=True):
            self._local.ticket = own

    def _run_next(self, only_urgent: bool = False) -> bool:
        """Returns whether there was a job to run."""
        self._local.is_worker = True
        with self._lock:
            queued = (entry for entry in self._tickets.items() if not entry[1].started)
            first = min(queued, key=lambda entry: not entry[1].urgent, default=None)
            if first is None or (only_urgent and not first[1].urgent):
                return False
            job, ticket = first
            ticket.started, self._local.ticket = True, ticket
        try:
            result = self._timed(job)
        except Exception as error:
            ticket.future.set_exception(error)
        else:
            ticket.future.set_result(result)
        return True

    def _timed(self, job: Job) -> Any:
        """The job leaves the queue before anyone hears its result, so that they find room."""
        began = time.perf_counter()
        try:
            return self._run(job)
        finally:
            with self._lock:
                estimated, taken = self._tickets.pop(job).seconds, time.perf_counter() - began
                self._backlog.note_finished(estimated, taken, was_last=not self._tickets)
