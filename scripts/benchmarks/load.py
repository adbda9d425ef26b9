"""200 games at once, by plain forms and with no pause. Every move is checked against the rules."""

import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app.game.variants import VARIANTS, RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.server import serving
from tests.support.visitor import Visitor

GAMES = 200


def main() -> None:
    heading("Workers", "Moves", "Moves a second", "p50", "p99", "Largest worker, before and after")
    for workers in (1, 2):
        with serving(WEB_CONCURRENCY=str(workers)) as server:
            for _ in range(4 * workers):
                _play(server.port, threading.Barrier(1), 0)
            before, began = server.worker_megabytes, time.perf_counter()
            with ThreadPoolExecutor(GAMES) as pool:
                games = pool.map(
                    partial(_play, server.port, threading.Barrier(GAMES)), range(GAMES)
                )
                waits = [wait for game in games for wait in game]
            rate = len(waits) / (time.perf_counter() - began)
            cuts = statistics.quantiles(waits, n=100)
            latency = (f"{cuts[percentile - 1] * 1e3:.0f} ms" for percentile in (50, 99))
            memory = f"{before:.0f} MB, {server.worker_megabytes:.0f} MB"
            row(workers, f"{len(waits):,}", f"{rate:,.0f}", *latency, memory)


def _play(port: int, all_ready: threading.Barrier, index: int) -> list[float]:
    """How long each move of one game took. Any error or lost move raises."""
    choice = RuleChoice(list(VARIANTS)[index % len(VARIANTS)])
    waits = []
    with Visitor(port) as visitor:
        visitor.start(rules=choice.variant)
        all_ready.wait(60)
        for _ in visitor.until_won():
            began = time.perf_counter()
            visitor.checked_move(choice.rules)
            waits.append(time.perf_counter() - began)
    return waits
