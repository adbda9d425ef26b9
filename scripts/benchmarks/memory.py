"""One worker's peak memory, with its cache full of the largest tables, as thirty browsers at once
send each route the largest input that it accepts.

The peak is the kernel's own figure (VmHWM), so this needs Linux. A worker that passes the cap is
killed, as a host would kill it.
"""

import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import psutil

from scripts.benchmarks.measure import heading, row
from tests.support.largest import Ask, cases
from tests.support.server import Server, serving
from tests.support.visitor import Visitor

VISITORS = 30
CAP_MEGABYTES = 200
_TABLES = 8
"""That many of the largest more than fill the cache."""


def main() -> None:
    heading("Route", "Answers", "Slowest refusal", "Slowest answer", "Peak memory")
    with serving() as server, Visitor(server.port) as first:
        first.start()
        worker = max(server.workers, key=lambda each: each.memory_info().rss)
        row("A first visit", "", "", "", f"{_peak_of(worker):.0f} MB")
        for goal in range(250 - _TABLES, 250):
            first.twin().open(f"/strategy?rules=doubles&ending=round&goal={goal}")
        row("Filling the cache", "", "", "", f"{_peak_of(worker):.0f} MB")
        for name, ask in cases():
            row(name, *_ask_at_once(server, worker, first, ask))


def _ask_at_once(server: Server, worker: psutil.Process, first: Visitor, ask: Ask) -> list[str]:
    def visit(number: int) -> tuple[int, float]:
        began = time.perf_counter()
        with first.twin() as visitor:
            return ask(visitor, number), time.perf_counter() - began

    Path(f"/proc/{worker.pid}/clear_refs").write_text("5")  # This starts the peak afresh.
    with ThreadPoolExecutor(VISITORS) as pool:
        visits = [pool.submit(visit, number) for number in range(VISITORS)]
        # Work that was admitted may outlast its request.
        while wait(visits, timeout=0.1).not_done or worker.cpu_percent(0.3) > 50:
            if _peak_of(worker) > CAP_MEGABYTES:
                server.kill()
                raise MemoryError(f"The worker passed {CAP_MEGABYTES} MB.")
    answers = [each.result() for each in visits]
    statuses = Counter(status for status, _ in answers)
    slowest = (
        max((seconds for status, seconds in answers if (status == 503) is refused), default=0)
        for refused in (True, False)
    )
    counts = ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
    return [counts, *(f"{each:.1f} s" for each in slowest), f"{_peak_of(worker):.0f} MB"]


def _peak_of(worker: psutil.Process) -> float:
    status = Path(f"/proc/{worker.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6
