"""One move on one worker, with gzip accepted, beside the floor.

Each case is timed over one connection. With the script a move is one POST. A plain form takes a
POST, a 303 and a GET, and so does the floor.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.game.variants import RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.server import Server, serving
from tests.support.visitor import Visitor

BATCH = 200
ROUNDS = 10
FLOOR, EARLY, LATE = "Floor", "Around move 10", "Around move 1,000"
PLAIN = "Hot-seat, plain form"


class Press(NamedTuple):
    """A recorded move. The cookie is the whole state, so any server with the key can make it."""

    cookies: dict[str, str]
    button: str
    fields: dict[str, str]


def main() -> None:
    floor_command = sys.executable, "-m", "scripts.benchmarks.floor"
    # Games are recorded on one server and timed on another, whose caches have never seen them.
    with serving() as recorder, serving() as pig, serving(command=floor_command) as floor:
        cases = {
            FLOOR: (floor, _floor_presses(floor)),
            "Hot-seat": (pig, _games(recorder)),
            PLAIN: (pig, _games(recorder)),
            "Coach and perfect opponent": (pig, _games(recorder, seat2="perfect", coach="y")),
            EARLY: (pig, _stretches(recorder, 0, 20)),
            LATE: (pig, _stretches(recorder, 900, 1100)),
        }
        for name, (server, presses) in cases.items():
            _make(name, server, list(islice(presses, BATCH)))
        cpu, wall = Counter[str](), Counter[str]()
        # In short turns, so that a slow spell of the machine falls on every case alike.
        for _ in range(ROUNDS):
            batches = {name: list(islice(presses, BATCH)) for name, (_, presses) in cases.items()}
            for name, (server, _) in cases.items():
                cpu_before, began = server.cpu_seconds, time.perf_counter_ns()
                _make(name, server, batches[name])
                wall[name] += time.perf_counter_ns() - began
                cpu[name] += round((server.cpu_seconds - cpu_before) * 1e9)

    heading("Case", "Server CPU", "Round trip", "Against", "CPU ratio", "Round-trip ratio")
    for name in cases:
        base = EARLY if name == LATE else FLOOR
        times = (f"{spent[name] / BATCH / ROUNDS / 1e6:.2f} ms" for spent in (cpu, wall))
        row(name, *times, base, *(f"{spent[name] / spent[base]:.2f}" for spent in (cpu, wall)))


def _make(case: str, server: Server, presses: list[Press]) -> None:
    """The floor and a plain form take a POST, a 303 and a GET. The script takes one POST."""
    plain = case in (FLOOR, PLAIN)
    with Visitor(server.port, {} if plain else {"Pig-Answer": "parts"}) as visitor:
        for visitor.cookies, button, fields in presses:
            answer = visitor.request("POST", button, fields)
            assert (answer.status, "Set-Cookie" in answer.headers) == (303 if plain else 200, True)
            if plain:
                visitor.open()


def _press(visitor: Visitor, button: str) -> Press:
    press = Press(dict(visitor.cookies), button, visitor.hidden_fields)
    visitor.press(button)
    return press


def _floor_presses(server: Server) -> Iterator[Press]:
    while True:
        with Visitor(server.port) as visitor:
            visitor.open()
            presses = [_press(visitor, "/roll") for _ in range(BATCH)]
        yield from presses


def _games(server: Server, **setup: str) -> Iterator[Press]:
    rules = RuleChoice().rules
    while True:
        with Visitor(server.port) as visitor:
            visitor.start(**setup)
            presses = [_press(visitor, visitor.next_button(rules)) for _ in visitor.until_won()]
        yield from presses


def _stretches(server: Server, first: int, last: int) -> Iterator[Press]:
    """Part of one game after another. Nobody holds, so nobody wins."""
    while True:
        with Visitor(server.port) as visitor:
            visitor.start()
            presses = [_press(visitor, "/roll") for _ in range(last)]
        yield from presses[first:]
