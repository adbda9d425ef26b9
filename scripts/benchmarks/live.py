"""Live play: from a press on one phone to the die on the other, and what waiting pages cost.

Each phone asks as the board's script does. For short polling the server's waiting room is given no
places, so that it answers at once, as another server would. A player presses every two to four
seconds. The tenth of a core is that of `free_host`.
"""

import random
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from http.client import HTTPException
from pathlib import Path

from app.storage.relay.store import DOWN
from scripts.benchmarks.free_host import throttled
from scripts.benchmarks.measure import heading, row
from tests.support.server import Server, running_first, serving
from tests.support.visitor import Visitor

WAITING = 300
AGAIN_SECONDS = 0.4

_FACT = re.compile(r'data-(home|news|wait|stamp)="([^"]+)"')


class Phone:
    def __init__(self, server: Server, address: str) -> None:
        self.visitor = Visitor(server.port)
        self.facts: dict[str, str] = {}
        self.fields: dict[str, str] = {}
        self.send("GET", address)
        self.visitor.headers["Pig-Answer"] = "parts"

    @property
    def is_our_turn(self) -> bool:
        return "data-our-turn" in self.visitor.page

    def send(self, method: str, path: str, **fields: str) -> None:
        answer = self.visitor.request(method, path, self.fields | fields if fields else None)
        if answer.status == 200:
            self.visitor.page, self.facts = answer.text, dict(_FACT.findall(answer.text))
            self.fields |= self.visitor.hidden_fields

    def press(self, path: str) -> None:
        self.send("POST", path, token=self.facts["home"].rpartition("/")[2])

    def wait_for_a_move(self) -> float:
        """Gives the time at which it was shown."""
        stamp = self.facts["stamp"]
        while True:
            began, self.visitor.headers["Pig-Wait"] = time.perf_counter(), self.facts["wait"]
            self.send("GET", self.facts["news"])
            del self.visitor.headers["Pig-Wait"]
            if self.facts["stamp"] != stamp:
                return time.perf_counter()
            time.sleep(max(0, began + AGAIN_SECONDS - time.perf_counter()))


def main() -> None:
    heading("Polling", "Games", "CPU", "Median", "95%")
    for is_long in True, False:
        for games, presses in (1, 20), (15, 12):
            with _serving(is_long) as server, ThreadPoolExecutor(games) as pool:
                pairs = [_pair(server) for _ in range(games)]
                with throttled(server) if games > 1 else nullcontext():
                    played = pool.map(_play, pairs, range(games), [presses] * games)
                    delays = [delay for each in played for delay in each]
            cuts = statistics.quantiles(delays, n=20, method="inclusive")
            times = (f"{each:.2f} s" for each in (cuts[9], cuts[18]))
            row("Long" if is_long else "Short", games, 0.1 if games > 1 else 1, *times)
    print()
    heading("Polling", "A move alone", f"Beside {WAITING} waiting", "Ratio", "Worker")
    for is_long in True, False:
        with _serving(is_long) as server:
            _beside_waiting_boards(server, "Long" if is_long else "Short")


@contextmanager
def _serving(is_long: bool) -> Iterator[Server]:
    no_places = "from app.server import limits; limits.MAX_WAITING = 0"
    with tempfile.TemporaryDirectory() as folder:
        settings = {} if is_long else running_first(no_places, Path(folder))
        with serving(**settings) as server:  # type: ignore[arg-type]
            yield server


def _pair(server: Server) -> list[Phone]:
    host = Phone(server, "/setup")
    host.send("POST", "/setup", apart="y", goal="250")
    return [host, Phone(server, host.facts["home"])]


def _play(phones: list[Phone], seed: int, presses: int) -> list[float]:
    pace, delays = random.Random(seed), []
    with ThreadPoolExecutor(1) as pool:
        for count in range(presses):
            mover, waiter = sorted(phones, key=lambda each: not each.is_our_turn)
            shown = pool.submit(waiter.wait_for_a_move)
            time.sleep(pace.uniform(2, 4))
            began = time.perf_counter()
            mover.press("/hold" if count % 4 == 3 else "/roll")
            while mover.facts["wait"].endswith(DOWN):  # The page would give its move again.
                time.sleep(AGAIN_SECONDS)
                mover.send("GET", mover.facts["news"])
            delays.append(shown.result() - began)
            if waiter.is_our_turn:
                del waiter.visitor.headers["Pig-Answer"]
                waiter.press("/play/keep")
                waiter.visitor.headers["Pig-Answer"] = "parts"
    return delays


def _beside_waiting_boards(server: Server, polling: str) -> None:
    def wait(phone: Phone) -> None:
        with suppress(OSError, HTTPException):  # The server is killed in the end.
            phone.wait_for_a_move()

    alone = _move_seconds(server)
    for phone in [_pair(server)[1] for _ in range(WAITING)]:
        threading.Thread(target=wait, args=(phone,), daemon=True).start()
    time.sleep(2)
    beside = _move_seconds(server)
    times = (f"{each * 1000:.1f} ms" for each in (alone, beside))
    row(polling, *times, f"{beside / alone:.2f}×", f"{server.worker_megabytes:.0f} MB")


def _move_seconds(server: Server) -> float:
    phone, times = Phone(server, "/setup"), []
    phone.send("POST", "/setup", goal="250")
    for count in range(100):
        began = time.perf_counter()
        phone.send("POST", "/hold" if count % 2 else "/roll", stamp=phone.facts["stamp"])
        times.append(time.perf_counter() - began)
        time.sleep(0.02)
    return statistics.median(times)
