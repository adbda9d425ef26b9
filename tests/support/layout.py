"""Screens, boards to show on them, and the checks that any browser can run on the result."""

from pathlib import Path

from tests.support.tab import SIX_LONG_NAMES

BOARD_FAULTS, PAGE_FAULTS = (
    (Path(__file__).parent / f"{name}_faults.js").read_text() for name in ("board", "page")
)
SCREENS = [(320, 568), (360, 640), (640, 360), (640, 400), (768, 1024), (1366, 650), (1920, 1080)]
"""640 by 400 is what 1280 by 800 becomes at 200% zoom."""

ORDINARY_NAMES = "Christopher", "Alexandria", "Grandma Margaret", "Mohammed", "Maximilian", "Bo"
SIX_ORDINARY_NAMES = SIX_LONG_NAMES | {f"name{n}": x for n, x in enumerate(ORDINARY_NAMES, 1)}


def boards_for_two(player):
    """Plays through the looks of a two-player board, naming each."""
    player.start(name1="Christopher", name2="", seat2="steady", goal="150", rules="big", coach="y")
    yield "opening"
    player.roll(*[(5, 6)] * 12)
    yield "a pile of dice"
    player.roll((1, 2), then=[(6, 6), (5, 5)])
    yield "two results"
    player.start(name1="Christopher", name2="Alexandria", goal="50")
    player.roll(6, 5)
    yield "mid-turn"
    player.hold()
    yield "a Hold to take back"
    player.roll(4, 1)
    yield "bust"
    player.roll(*[6] * 8)
    yield "hold would win"
    player.hold()
    yield "win"


def crowded_boards(player):
    for names in (SIX_ORDINARY_NAMES, SIX_LONG_NAMES):
        player.start(**names | {"seat3": "easy"}, rules="doubles", goal="250")
        player.roll(*[(5, 6)] * 10)
        yield "six, mid-turn"
        player.hold()
        yield "six, a Hold to take back"
        player.roll((2, 3), (6, 6), then=[(2, 3), (1, 1)])
        yield "six, two busts"
        player.score(*[(5, 6)] * 23)
        yield "six, won"
    for seats in (3, 4, 5):
        empty = {f"seat{number}": "empty" for number in range(seats + 1, 7)}
        player.start(**SIX_ORDINARY_NAMES | empty, goal="50")
        player.score(*[6] * 6)
        player.roll(5)
        yield f"{seats}, mid-turn"
        player.score(*[5] * 9)
        yield f"{seats}, won"
