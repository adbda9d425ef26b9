"""`python -m tests.live.play_against COMMAND...` plays a game against an installed Pig."""

import re
import sys
import tempfile
from pathlib import Path

from app.variants import RuleChoice
from tests.support.server import serving
from tests.support.visitor import Visitor


def play(port):
    with Visitor(port) as visitor:
        visitor.start(goal="50", coach="y")
        for path in set(re.findall(r'"(/static/[^"]+\.\w+)"', visitor.page)):
            assert visitor.request("GET", path).status == 200
        for _ in visitor.until_won():
            visitor.checked_move(RuleChoice(goal=50).rules)
        totals = visitor.position.totals
        for path in ("/review", "/rules", "/strategy", "/health"):
            visitor.open(path)
    print(f"Played a whole game, which ended {totals}.")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(command=sys.argv[1:], cwd=Path(folder)) as server,
    ):
        play(server.port)
