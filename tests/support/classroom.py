"""Thirty browsers that arrive together at one worker."""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

from app.game.record import MAX_MOVES, Record
from app.game.rules import opening
from app.game.setup import Seat, Setup
from tests.support.games import token_of
from tests.support.server import Server
from tests.support.visitor import Visitor

PUPILS = 30
Task = Callable[[Visitor, int], list[int]]
"""What one pupil does, given their number. Returns the status of each answer."""

_WIDE_NAMES = Setup((Seat("🐷" * 24), Seat("🎲" * 24)))
_BUSTS = token_of(Record(_WIDE_NAMES, opening(2), "1" * MAX_MOVES))


class Lesson(NamedTuple):
    statuses: Counter[int]
    slowest_seconds: float
    peak_megabytes: float


def own_goal(visitor: Visitor, pupil: int) -> list[int]:
    return [visitor.request("GET", f"/strategy?goal={50 + 5 * pupil}").status]


def own_seed(visitor: Visitor, pupil: int) -> list[int]:
    return [visitor.request("GET", f"/strategy/duel?seed={pupil}").status]


def own_opponent(visitor: Visitor, pupil: int) -> list[int]:
    visitor.open()
    fields = {"seat2": "perfect", "coach": "y", "goal": str(105 + 5 * pupil)}
    started = visitor.request("POST", "/setup", visitor.hidden_fields | fields)
    board = visitor.request("GET", "/")
    visitor.page = board.text
    held = visitor.request("POST", "/hold", visitor.hidden_fields)
    return [started.status, board.status, held.status]


def any_of_those(visitor: Visitor, pupil: int) -> list[int]:
    return (own_goal, own_seed, own_opponent)[pupil % 3](visitor, pupil)


def longest_link(visitor: Visitor, pupil: int) -> list[int]:
    return [visitor.request("GET", f"/games/{_BUSTS}").status]


LESSONS: dict[str, tuple[Task, float]] = {
    "Own goal in the lab": (own_goal, 3),
    "Own seed in the lab": (own_seed, 3),
    "Own goal against perfect": (own_opponent, 3),
    "A third of each, at once": (any_of_those, 0),
    "A link of 2,200 busts, at once": (longest_link, 0),
}
"""Each task, and the seconds over which the class arrives."""


def teach(server: Server, task: Task, arriving_over: float) -> Lesson:
    def attend(pupil: int) -> tuple[list[int], float]:
        time.sleep(arriving_over * pupil / PUPILS)
        began = time.perf_counter()
        with Visitor(server.port) as visitor:
            return task(visitor, pupil), time.perf_counter() - began

    with Visitor(server.port) as teacher:
        teacher.open("/health")
    peak = 0.0
    with ThreadPoolExecutor(PUPILS) as pool:
        pupils = [pool.submit(attend, pupil) for pupil in range(PUPILS)]
        while wait(pupils, timeout=0.1).not_done:
            peak = max(peak, server.worker_megabytes)
    results = [pupil.result() for pupil in pupils]
    statuses = Counter(status for answers, _ in results for status in answers)
    return Lesson(statuses, max(seconds for _, seconds in results), peak)
