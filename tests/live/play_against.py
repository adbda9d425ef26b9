"""`python -m tests.live.play_against COMMAND...` plays a game against an installed Pig.

The key is rotated on the way, which is what an old Flask gets wrong.
"""

import re
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.support.server import serving
from tests.support.visitor import Visitor


def play(old, rotated, new):
    with Visitor(old.port) as visitor:
        visitor.start(goal="50", coach="y")
        for path in set(re.findall(r'"(/static/[^"]+\.\w+)"', visitor.page)):
            assert visitor.request("GET", path).status == 200
        visitor.checked_move()
        visitor.go_to(rotated.port)
        visitor.checked_move()
        visitor.go_to(new.port)
        visitor.play_to_the_end()
        totals = visitor.position.totals
        for path in ("/review", "/rules", "/strategy", "/health"):
            visitor.open(path)
        english = visitor.request("GET", "/rules").text
        for tag in ("es", "de", "ar", "zh-Hans"):
            visitor.headers["Accept-Language"] = tag
            page = visitor.request("GET", "/rules").text
            assert ("How to play" in english, "How to play" in page) == (True, False), tag
    print(f"Played a whole game, which ended {totals}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        start = partial(serving, command=sys.argv[1:], cwd=Path(folder))
        with (
            start(SECRET_KEY="old") as old,
            start(SECRET_KEY="new", SECRET_KEY_FALLBACKS="old") as rotated,
            start(SECRET_KEY="new") as new,
        ):
            play(old, rotated, new)
