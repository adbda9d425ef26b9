"""A class of thirty on a tenth of a core, as on Render's free plan.

The server's processes are stopped and continued, so that they get 10 ms of CPU in each 100 ms. The
pupils arrive within half a minute, and load the page's files as a browser would. Each plays Classic
to 100, pressing every two to four seconds, and then opens the review. A third play Perfect, and a
third have the coach.
"""

import random
import re
import statistics
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil

from scripts.benchmarks.measure import heading, row
from tests.support.server import Server, serving, wait_for
from tests.support.visitor import Visitor

PUPILS = 30
SHARE, PERIOD_SECONDS = 0.1, 0.1
ARRIVING_SECONDS = 30
MOST_MOVES = 60
GAMES: list[dict[str, str]] = [{}, {"seat2": "perfect"}, {"coach": "y"}]

_STAKE = re.compile(r'data-turn="(\d+)" aria-current')
_FILES = re.compile(r'"(/static/[^"#]+)')


class Log:
    def __init__(self) -> None:
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        self.refused: Counter[str] = Counter()

    def ask(
        self, what: str, visitor: Visitor, path: str, form: dict[str, str] | None = None
    ) -> str:
        began = time.perf_counter()
        answer = visitor.request("POST" if form else "GET", path, form)
        self.waits[what].append(time.perf_counter() - began)
        self.refused[what] += answer.status >= 400
        return answer.text


def main() -> None:
    log, began = Log(), time.perf_counter()
    with serving(wait=False) as server, throttled(server), Visitor(server.port) as teacher:
        wait_for(server)
        teacher.open()
        print(f"From a cold start to the first page: {time.perf_counter() - began:.0f} s\n")
        with ThreadPoolExecutor(PUPILS) as pool:
            pupils = [pool.submit(_attend, server, log, pupil) for pupil in range(PUPILS)]
            while not all(each.done() for each in pupils):
                log.ask("/health", teacher, "/health")
                time.sleep(5)
        for each in pupils:
            each.result()
    heading("Request", "Count", "Refused", "Median", "95%", "Slowest", "Within 1 s")
    for what, waits in log.waits.items():
        cuts = statistics.quantiles(waits, n=20, method="inclusive")
        times = (f"{each:.2f} s" for each in (cuts[9], cuts[18], max(waits)))
        quick = sum(each <= 1 for each in waits) / len(waits)
        row(what, len(waits), log.refused[what], *times, f"{quick:.1%}")


def _attend(server: Server, log: Log, pupil: int) -> None:
    pace = random.Random(pupil)
    time.sleep(ARRIVING_SECONDS * pupil / PUPILS)
    with Visitor(server.port) as visitor:
        visitor.page = log.ask("The menu", visitor, "/")
        for address in set(_FILES.findall(visitor.page)):
            log.ask("A file", visitor, address)
        time.sleep(pace.uniform(5, 15))
        visitor.headers["Pig-Answer"] = "parts"
        form = visitor.hidden_fields
        visitor.page = log.ask("Complete", visitor, "/setup", form | GAMES[pupil % len(GAMES)])
        for _ in range(MOST_MOVES):
            time.sleep(pace.uniform(2, 4))
            board = visitor.page = visitor.page.partition("<template data-ms")[0]
            if "data-over" in board:
                break
            holds = "Hold and win" in board or int(_STAKE.findall(board)[0]) >= 20
            form |= visitor.hidden_fields
            visitor.page = log.ask("A move", visitor, "/hold" if holds else "/roll", form)
        del visitor.headers["Pig-Answer"]
        log.ask("The review", visitor, "/review")


@contextmanager
def throttled(server: Server) -> Iterator[None]:
    """As a cgroup would: CPU that goes unused in one period is not saved for the next."""
    is_done = threading.Event()

    def throttle() -> None:
        while not is_done.is_set():
            with suppress(psutil.NoSuchProcess):
                _one_period([psutil.Process(server.process.pid), *server.workers])

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def _one_period(processes: list[psutil.Process]) -> None:
    def used() -> float:
        # This is the kernel's clock for all of a process's threads, to the nanosecond.
        return sum(time.clock_gettime(~each.pid << 3 | 2) for each in processes)

    began, before = time.perf_counter(), used()
    while time.perf_counter() < began + PERIOD_SECONDS and used() - before < SHARE * PERIOD_SECONDS:
        time.sleep(0.001)
    for each in processes:
        each.suspend()
    # Whatever was used beyond the allowance is paid for with a longer stop.
    time.sleep(max(0, began + max(PERIOD_SECONDS, (used() - before) / SHARE) - time.perf_counter()))
    for each in processes:
        each.resume()
