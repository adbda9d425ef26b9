"""One worker's peak memory, with its cache full of the largest tables and the heaviest pages asked
for at once."""

import random
from concurrent.futures import ThreadPoolExecutor, wait

from app.analysis.cache import MAX_TABLES
from app.formats import write_token
from app.record import MAX_MOVES
from app.variants import RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import endless, humans
from tests.support.server import serving
from tests.support.visitor import Visitor

READERS = 30


def main() -> None:
    record = endless(humans(RuleChoice("big", 250), 6), MAX_MOVES, random.Random(1))
    plans = "&".join(f"plan{n}=hold&n{n}={10 * n}" for n in range(4, 9))
    heaviest = [
        f"/strategy/tournament?rules=big&goal=250&plan1=perfect&plan2=steady&plan3=easy&{plans}",
        *[f"/games/{write_token(record)}"] * 4,
        *["/strategy/experiment?rules=big&goal=250&throws=10000"] * 2,
        *(f"/strategy?rules=big&goal=250&opponent={rival}" for rival in range(READERS)),
    ]
    heading("After", "Memory")
    with serving() as server, ThreadPoolExecutor(len(heaviest)) as pool:

        def fetch(address: str) -> None:
            with Visitor(server.port) as visitor:
                while visitor.request("GET", address).status == 202:
                    pass

        fetch("/")
        row("A first visit", f"{server.worker_megabytes:.0f} MB")
        for penalty in range(MAX_TABLES):
            fetch(f"/strategy/start?rules=doubles&goal=250&penalties=custom&double1={penalty}")
        row("Filling the cache", f"{server.worker_megabytes:.0f} MB")
        asking, peak = [pool.submit(fetch, address) for address in heaviest], 0.0
        while wait(asking, timeout=0.02).not_done:
            peak = max(peak, server.worker_megabytes)
        row("The heaviest pages at once", f"{peak:.0f} MB")
