"""Timing and printing."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object], repeats: int) -> float:
    """The quickest of several runs: the one that the rest of the machine disturbed least."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def heading(*columns: str) -> None:
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
