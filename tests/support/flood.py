"""Floods a server with heavy work while a hot-seat game is played on it."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from app.game.variants import RuleChoice
from tests.support.server import Server
from tests.support.visitor import Visitor

CLIENTS = 40
_LIMIT_SECONDS = 240


class Flood(NamedTuple):
    statuses: Counter[int]
    jobs: int
    """The solves and duels that the server finished while the game was played."""
    move_seconds: list[float]
    health_seconds: list[float]
    peak_megabytes: float
    moves_while_refusing: int
    """Moves that began and ended between the first 503 and the last."""


def flood_of_solves(server: Server, jobs: int, pause: float = 0.02) -> Flood:
    """Each client wants duels or tables of its own near goal 250, until `jobs` are done.

    One that is refused asks for the same again, as the page tells it to. The game waits `pause`
    seconds between moves, each of which takes the interpreter away from the solver.
    """
    statuses: list[int] = []
    refused_at: list[float] = []
    stop = threading.Event()

    def ask(client: int) -> None:
        # Big Pig has the largest gain, and so the hungriest duels.
        duel = f"/strategy/duel?rules=big&goal={250 - client}&strategy2=perfect&seed="
        table = f"/strategy?rules=doubles&goal=250&penalties=custom&single1=y&double1={client}"
        address, served = duel if client < CLIENTS / 2 else f"{table}&double6=", 0
        with Visitor(server.port) as visitor:
            while not stop.wait(1):
                status = visitor.request("GET", f"{address}{served}").status
                statuses.append(status)
                served += status == 200
                if status == 503:
                    refused_at.append(time.perf_counter())

    moves, health, peak = [], [], 0.0
    deadline = time.monotonic() + _LIMIT_SECONDS
    with ThreadPoolExecutor(CLIENTS) as pool, Visitor(server.port) as visitor:
        visitor.start()
        clients = [pool.submit(ask, client) for client in range(CLIENTS)]
        try:
            while _jobs_done(server) < jobs and time.monotonic() < deadline:
                if visitor.position.winner is not None:
                    visitor.press("/new")
                began = time.perf_counter()
                visitor.checked_move(RuleChoice().rules)
                moved = time.perf_counter()
                assert visitor.request("GET", "/health").status == 200
                moves.append((began, moved))
                health.append(time.perf_counter() - moved)
                peak = max(peak, server.worker_megabytes)
                time.sleep(pause)
        finally:
            stop.set()
        done = _jobs_done(server)
        for client in clients:
            client.result()
    first, last = min(refused_at, default=0), max(refused_at, default=0)
    during = sum(first < began and ended < last for began, ended in moves)
    seconds = [ended - began for began, ended in moves]
    return Flood(Counter(statuses), done, seconds, health, peak, during)


def _jobs_done(server: Server) -> int:
    return server.log.count(" took ")
