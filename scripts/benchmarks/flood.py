"""A hot-seat game and /health on one worker, while 40 clients ask for distinct solves and duels."""

import statistics

from scripts.benchmarks.measure import heading, row
from tests.support.flood import flood_of_solves
from tests.support.server import serving


def main() -> None:
    with serving() as server:
        flood = flood_of_solves(server, jobs=40)
    heading("Request", "p50", "p99", "Slowest")
    for name, waits in ("A move", flood.move_seconds), ("/health", flood.health_seconds):
        cuts = statistics.quantiles(waits, n=100)
        row(name, *(f"{wait * 1e3:.0f} ms" for wait in (cuts[49], cuts[98], max(waits))))
    print(f"\nAnswers: {dict(flood.statuses)}. Peak memory: {flood.peak_megabytes:.0f} MB.")
