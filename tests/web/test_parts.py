"""`Pig-Answer: parts`: the old page with the parts applied is the new page."""

import random
import re

import pytest

from tests.support.player import Page

GAMES = {
    "two people": {},
    "six people": {f"seat{number}": "human" for number in range(3, 7)} | {"rules": "big"},
    "a computer": {"seat2": "steady", "first": "rotate"},
    "computers between people": {"seat2": "easy", "seat3": "human", "seat4": "perfect"},
    "the coach and penalties": {"coach": "y", "rules": "two-dice", "seat2": "easy", "start1": "9"},
    "real dice": {"dice": "own", "coach": "y", "seat3": "gentle"},
    "a last round": {"ending": "round", "goal": "20", "seat3": "easy", "seat4": "human"},
}
PRESSES = ["roll"] * 12 + ["hold"] * 4 + ["undo", "resume", "coach", "quiet", "new"]


def press_for_parts(player, page, action, **more):
    form = page.select_one(f"form[data-action={action}]")
    fields = {each["name"]: each["value"] for each in form.select("input")} | more
    return Page.of(player.client.post(form["action"], data=fields, headers={"Pig-Answer": "parts"}))


def apply(page, answer):
    """As the script does: the frames of the computers' turns, and then the board."""
    for part in [each for frame in answer.select("template") for each in frame.select("[id]")]:
        if str(part.parent).startswith("<template"):
            page.patch(part)
    for part in answer.select("title, body > [id]"):
        page.patch(part)


def markup(page):
    """Without the footer, which the script keeps, or the token, which changes every second."""
    page.clear("footer")
    text = "".join(map(str, page.select("title, #page, #announcer")))
    return re.sub(r'(name="csrf_token" value=)"[^"]*"', r"\1", " ".join(text.split()))


def play_and_compare(player, home, seed):
    draw, page, in_parts = random.Random(seed), player.open(home), 0
    for _ in range(70):
        offered = [x for x in PRESSES if page.select(f"[data-action={x}] button:enabled")]
        action = draw.choice(offered)
        dice = player.game.setup.rules.dice
        player.dice.queue.clear()
        player.dice.will_show(*(tuple(draw.choices(range(1, 7), k=dice)) for _ in range(80)))
        answer = press_for_parts(player, page, action, die1=draw.randint(1, 6))
        in_parts += not answer.select("main")
        apply(page, answer)
        assert markup(page) == markup(player.open(home)), action
    assert in_parts > 35


@pytest.mark.parametrize("game", GAMES)
def test_any_play_leaves_the_page_that_a_reload_would_show(player, game):
    player.start(**{"goal": "50"} | GAMES[game])
    play_and_compare(player, "/", game)


def test_so_does_any_play_on_the_practice_board(player):
    player.start(seat2="steady", goal="50")
    player.roll(3, 4)
    player.open("/review", move=1)
    player.press("/practice/play")
    play_and_compare(player, "/practice/game", 1)


def test_a_roll_sends_the_box_that_changed_and_not_the_others(player):
    player.start(seat3="human")
    player.roll(3)
    player.dice.will_show(4)
    answer = press_for_parts(player, player.page, "roll")
    assert answer.texts("[data-seat] bdi") == ["Ada"]
    assert not answer.select("nav, #latest, #roll")
    assert answer.select_one("[name=stamp]")["value"] == player.open().stamp


def test_an_out_of_date_page_is_sent_the_whole_board(player):
    old = player.start()
    player.score(4)
    answer = press_for_parts(player, old, "roll")
    assert "out of date" in answer.words("main")
    assert answer.totals == [4, 0]


def test_the_frames_of_a_computers_turn_are_those_that_a_whole_page_would_bring(player):
    player.start(seat2="easy")
    page, cookie = player.roll(5), player.cookie
    player.dice.will_show(6, 4, 6, 4)
    parts = press_for_parts(player, page, "hold")
    player.cookie = cookie
    seen = [
        [frame.texts(".seat, .stage, h1, #hold") for frame in answer.select("template[data-ms]")]
        for answer in (parts, player.press_by_script("/hold"))
    ]
    assert (len(seen[0]), seen[0]) == (3, seen[1])
