"""A class that has joined in: from 35 presses at once until the projector shows all of them.

Every device asks as its script does. The server has the tenth of a core of `free_host`.
"""

import re
import statistics
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html import unescape
from http.client import HTTPException

from scripts.benchmarks.free_host import throttled
from scripts.benchmarks.live import AGAIN_SECONDS
from scripts.benchmarks.measure import heading, row
from tests.support.server import Server, serving
from tests.support.visitor import Visitor

PUPILS = 35
ROUNDS = 10
_PARTS = {"Pig-Answer": "parts"}


class Device:
    """Follows the class on one connection, and presses on another."""

    def __init__(self, server: Server) -> None:
        self.hand, self.eye = Visitor(server.port), Visitor(server.port, dict(_PARTS))
        self.eye.cookies = self.hand.cookies

    def fact(self, name: str) -> str:
        found = re.search(f'data-{name}="([^"]+)"', self.eye.page)
        return unescape(found[1]) if found else ""

    def show(self, path: str) -> None:
        self.eye.page = self.hand.page = self.hand.request("GET", path).text

    def post(self, path: str, seen: Visitor, **fields: str) -> None:
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', seen.page))
        assert self.hand.request("POST", path, hidden | fields).status in {200, 303}

    def follow(self) -> None:
        with suppress(OSError, HTTPException):  # The server is killed in the end.
            while True:
                began, wait = time.perf_counter(), self.fact("wait")
                self.eye.headers = _PARTS | ({"Pig-Wait": wait} if wait else {})
                if (answer := self.eye.request("GET", self.fact("follows"))).status == 200:
                    self.eye.page = answer.text
                if not (wait and answer.status == 200):
                    time.sleep(max(0, began + AGAIN_SECONDS - time.perf_counter()))


def main() -> None:
    with serving() as server, ThreadPoolExecutor(PUPILS) as pool:
        teacher, pupils, home = _class_of(server)
        rolled, sat = [], []
        with throttled(server):
            for _ in range(ROUNDS):
                _teach(teacher, "/class/roll", die1="4")
                rolled.append(_until(lambda: all("game--standing" in x.eye.page for x in pupils)))
                time.sleep(2)
                presses = [pool.submit(x.post, f"{home}/sit", x.eye) for x in pupils]
                sat.append(_until(lambda: teacher.eye.page.count("--sitting") == PUPILS))
                for each in presses:
                    each.result()
                _teach(teacher, "/class/next")
                time.sleep(4)
    heading("What", "Median", "Slowest")
    for name, times in ("A roll reaches every pupil", rolled), ("The projector shows all", sat):
        row(name, f"{statistics.median(times):.2f} s", f"{max(times):.2f} s")


def _class_of(server: Server) -> tuple[Device, list[Device], str]:
    teacher, pupils = Device(server), [Device(server) for _ in range(PUPILS)]
    _teach(teacher, "/class/open")
    _teach(teacher, "/class", rules="classic", rounds=str(ROUNDS), dice="own")
    teacher.show("/class")
    home = f"/join/{teacher.fact('class-code')}"
    for number, pupil in enumerate(pupils):
        pupil.show(home)
        pupil.post(home, pupil.hand, name=f"Pupil {number}")
        pupil.show(home)
        pupil.hand.headers |= _PARTS
    for each in teacher, *pupils:
        threading.Thread(target=each.follow, daemon=True).start()
    return teacher, pupils, home


def _teach(teacher: Device, path: str, **fields: str) -> None:
    teacher.hand.page = teacher.hand.request("GET", "/class").text
    teacher.post(path, teacher.hand, **fields)


def _until(is_done: Callable[[], bool]) -> float:
    began = time.perf_counter()
    while not is_done():
        assert time.perf_counter() < began + 30
        time.sleep(0.01)
    return time.perf_counter() - began
