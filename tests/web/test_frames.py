"""The answer that the script gets: the board itself, and the frames of the computers' turns."""

import random

import pytest

from tests.support.player import BY_SCRIPT
from tests.support.tab import SIX_LONG_NAMES

STAKED = ".seat__change--staked b"
FIVE_COMPUTERS = {f"seat{n}": "perfect" for n in range(2, 7)}


def frames(page):
    return page.select("template[data-ms]")


def shown(frame):
    """Whose turn, the dice, and the total and turn total of each box that is drawn."""
    dice = "".join(die["alt"] for die in frame.select(".stake__dice img"))
    boxes = (
        f"{box.select_one('.seat__total b').text} {sum(int(b.text) for b in box.select(STAKED))}"
        for box in frame.select(".seat")
    )
    return (
        frame.select_one("h1").text.strip(),
        dice or frame.select_one(".result__words, .bust__words").text,
        *boxes,
    )


@pytest.mark.parametrize("action", ["/roll", "/hold", "/new", "/coach", "/setup"])
def test_the_script_gets_in_one_request_what_a_plain_form_is_led_to(player, action):
    player.start()
    player.roll(4)
    player.open("/setup" if action == "/setup" else "/")
    answer = player.press_by_script(action)
    assert answer.status == 200
    plain = player.open()
    plain.clear("footer")  # The script keeps the one that it has.
    assert answer.words("#page") == plain.words("#page")


def test_a_refusal_comes_in_one_request_too(player):
    old = player.start().hidden_fields("/roll")
    player.roll(4)
    response = player.client.post("/roll", data=old, headers=BY_SCRIPT)
    assert (response.status_code, response.headers.get("Set-Cookie")) == (200, None)
    assert "out of date" in response.text


def test_computers_are_shown_in_order_a_roll_at_a_time(player):
    player.start(seat2="easy", seat3="easy", name3="Cy", seat4="easy", name4="Di")
    player.roll(5)
    player.dice.will_show(6, 4, 3, 1, 5, 6)
    assert list(map(shown, frames(player.press_by_script("/hold")))) == [
        ("Bo’s turn", "Ada holds 5, for a total of 5.", "5 0", "0 0", "0 0", "0 0"),
        ("Bo’s turn", "6", "5 0", "0 6"),
        ("Bo’s turn", "4", "0 10"),
        ("Bo’s turn", "Bo holds 10, for a total of 10.", "10 0"),
        ("Cy’s turn", "3", "10 0", "0 3"),
        ("Cy’s turn", "1"),
        ("Cy’s turn", "Rolled a 1: Cy loses 3 from this turn.", "0 0"),
        ("Di’s turn", "5", "0 0", "0 5"),
        ("Di’s turn", "6", "0 11"),
    ]
    assert not frames(player.press_by_script("/coach"))


@pytest.mark.parametrize("begins", ["/hold", "/new"])
def test_the_frames_are_the_same_whether_or_not_the_computer_goes_on_to_win(player, begins):
    player.start(seat2="steady", rules="doubles", goal="50", coach="y", first="rotate")
    cookie, board, told = player.cookie, player.page, []
    for last in ((5, 5), (1, 1)):
        player.cookie, player.page = cookie, board
        player.dice.will_show(*[(5, 5)] * 4, last)
        page = player.press_by_script(begins)
        stamp = page.stamp  # Unseen, and the coach's switch needs it.
        page.clear("[name=csrf_token]")  # It changes every second.
        told.append((page.winner, [str(each).replace(stamp, "") for each in frames(page)[:-1]]))
    (winner, winning), (nobody, busting) = told
    assert (winner, nobody, len(winning)) == (2, None, 5)
    assert winning == busting


def test_the_tally_and_the_earlier_turns_stay_on_show(player):
    player.start(seat2="easy", goal="50")
    player.win()
    player.press("/new")
    player.roll(1, then=[1])
    player.dice.will_show(1)
    opening = frames(player.press_by_script("/hold"))[0]
    assert opening.select_one("[data-wins]").text == "1 win"
    turns = [each.text for each in opening.select(".turns p")]
    assert turns == [
        "Ada passes",
        *(f"{name} loses only the turn" for name in ("Bo", "Ada")),
    ]


@pytest.mark.parametrize("computers", [1, 2, 5])
@pytest.mark.parametrize("length", [1, 4, 30])
def test_a_round_takes_12_seconds_at_most_and_no_frame_is_too_quick(player, computers, length):
    seats = dict(list(FIVE_COMPUTERS.items())[:computers])
    player.start(**seats, rules="doubles", goal="250")
    player.dice.will_show(*([(1, 2)] * length + [(6, 6)]) * computers)
    times = [int(frame["data-ms"]) for frame in frames(player.press_by_script("/hold"))]
    assert 2000 < sum(times) <= 12_000
    assert min(times) >= 180


@pytest.mark.parametrize("computers", [1, 2, 5])
def test_the_heaviest_move_weighs_under_7_kb(player, computers):
    # The computers come last, so that the human who holds is followed by all of them.
    seats = {f"seat{6 - n}": "perfect" for n in range(computers)}
    player.start(**SIX_LONG_NAMES | seats, rules="doubles", goal="250", coach="y")
    draw, gains = random.Random(1), [(a, b) for a in range(1, 6) for b in range(2, 7)]
    for _ in range(2):
        for _ in range(5 - computers):
            player.hold()
        for _ in seats:
            player.dice.will_show(*draw.choices(gains, k=30), (6, 6))
        fields, headers = (
            player.page.hidden_fields("/hold"),
            BY_SCRIPT | {"Accept-Encoding": "gzip"},
        )
        weight = len(player.client.post("/hold", data=fields, headers=headers).data)
        assert len(player.open().select(".turns ol li")) == 31 * computers
    print(f"Heaviest move: {weight} bytes")
    assert weight < 7000
