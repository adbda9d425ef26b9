"""One press makes one move, for the person who meant it."""

from itertools import repeat

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.stopped_clock


def moves_made(tab, link):
    tab.settle()
    tab.ready()
    return link.posts[1:]


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_a_double_click_on_roll_rolls_once(open_tab, link, touch):
    tab = open_tab(360, 640, has_touch=touch)
    tab.start()
    tab.ready()
    tab.dice.will_show(*[2] * 20)
    runs = [0], [120], [250], [349], [110, 110, 110]
    for count, gaps in enumerate(runs, 1):
        tab.in_rhythm(repeat(tab.middle("roll")), gaps, touch)
        tab.clock.advance(700)
        assert link.posts[1:] == ["/roll"] * count, gaps


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_tapping_the_dice_rolls_them_once(open_tab, link, script):
    tab = open_tab(360, 640, java_script_enabled=script, has_touch=True)
    tab.start()
    tab.dice.will_show(4, 5, 6)
    for turn_total in (4, 9):
        tab.ready()
        tab.page.tap(".stake__dice .die")
        tab.expect_seat(1, turn=turn_total)
        tab.clock.advance(550)
    if script:
        tab.page.dblclick(".stake__dice .die")
    assert moves_made(tab, link) == ["/roll"] * (3 if script else 2)


@pytest.mark.parametrize("gaps", [(703, 603, 509, 591, 502, 645, 468, 603, 492), (351,) * 9])
@pytest.mark.parametrize("lag", [0, 300])
def test_brisk_rolling_loses_no_press(tab, gaps, lag):
    tab.start()
    tab.ready()
    tab.dice.will_show(*[2] * 10)
    tab.clock.delay_answers(*[lag] * 10)
    tab.in_rhythm(repeat(tab.middle("roll")), gaps)
    tab.clock.advance(lag)
    tab.expect_seat(1, turn=20)


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
@pytest.mark.parametrize(("face", "rest"), [(4, 350), (1, 700)], ids=["a roll", "a hand-over"])
def test_roll_looks_unready_for_just_as_long_as_it_would_not_answer(
    open_tab, link, script, face, rest
):
    tab = open_tab(java_script_enabled=script)
    tab.start()
    tab.roll(face)
    tab.dice.will_show(5)
    for wait, moves in (rest - 10, 1), (20, 2):
        tab.clock.advance(wait)
        assert tab.looks_ready("#roll") == (moves == 2)
        tab.click("roll")
        tab.settle()
        assert len(link.posts[1:]) == moves


def test_no_run_of_taps_keeps_the_next_player_waiting(tab):
    tab.start()
    tab.ready()
    tab.dice.will_show(1, 5)
    tab.in_rhythm(repeat(tab.middle("roll")), [240] * 3)
    tab.expect_seat(2, turn=5)


def test_the_links_of_a_new_board_look_unready_until_they_answer(tab):
    tab.start()
    tab.press("new")
    tab.page.click(".tools a", force=True)
    assert not tab.looks_ready(".tools a")
    assert tab.button("roll").count()
    tab.clock.advance(700)
    assert tab.looks_ready(".tools a")


def test_brisk_rolling_by_key_loses_no_press(tab):
    tab.start()
    tab.dice.will_show(*[2] * 4)
    for _ in range(4):
        tab.page.keyboard.press("r")
        tab.clock.advance(400)
    tab.expect_seat(1, turn=8)


@pytest.mark.parametrize("gap", [0, 300, 480])
def test_a_double_click_on_hold_does_not_skip_the_opponent(tab, link, gap):
    tab.start()
    tab.ready()
    tab.in_rhythm(repeat(tab.middle("hold")), [gap])
    assert moves_made(tab, link) == ["/hold"]


@pytest.mark.parametrize("again", [[], [150], [330, 330]])
def test_a_tap_that_skips_the_computers_turn_makes_no_move(open_tab, link, again):
    tab = open_tab(360, 640, has_touch=True, reduced_motion="no-preference")
    tab.start(seat2="steady")
    tab.hold(then=[2] * 10)
    tab.clock.advance(700)
    tab.in_rhythm(repeat(tab.middle("roll")), again, touch=True)
    tab.settle()
    assert (link.posts[1:], tab.page.inner_text("h1")) == (["/hold"], "Ada’s turn")
    tab.clock.advance(700 - sum(again))
    tab.dice.will_show(4)
    tab.tap("roll")
    tab.expect_seat(1, turn=4)


def test_a_roll_that_was_on_its_way_when_the_bust_came_is_not_the_next_players(tab, link):
    tab.start()
    tab.ready()
    tab.dice.will_show(1)
    tab.in_rhythm(repeat(tab.middle("roll")), [690])
    assert moves_made(tab, link) == ["/roll"]


@pytest.mark.parametrize("action", ["roll", "hold"])
def test_with_no_script_a_second_click_misses_the_buttons_of_the_next_board(open_tab, link, action):
    tab = open_tab(java_script_enabled=False)
    tab.start()
    tab.roll(4)
    tab.dice.will_show(4)
    tab.press(action)
    tab.page.mouse.down()
    tab.page.mouse.up()
    assert moves_made(tab, link) == ["/roll", f"/{action}"]
    tab.hold()


@pytest.mark.parametrize("key", ["r", "Enter"])
def test_a_held_key_rolls_once(tab, link, key):
    tab.start()
    tab.dice.will_show(4)
    expect(tab.button("roll")).to_be_focused()
    tab.page.keyboard.down(key)
    for _ in range(2):
        tab.clock.advance(500)
        tab.page.keyboard.down(key)
    assert moves_made(tab, link) == ["/roll"]


def test_a_press_that_begins_before_the_turn_passes_is_not_the_next_players(tab, link):
    tab.start()
    tab.hold()
    tab.page.mouse.down()
    tab.ready()
    tab.page.mouse.up()
    assert moves_made(tab, link) == ["/hold"]


def test_after_hold_by_keyboard_the_next_players_enter_rolls(tab, link):
    tab.start()
    tab.button("hold").focus()
    for _ in range(2):
        tab.ready()
        with tab.moving():
            tab.page.keyboard.press("Enter")
    assert moves_made(tab, link) == ["/hold", "/roll"]


def test_a_new_game_brings_the_board_into_view(open_tab):
    tab = open_tab(640, 360)
    tab.start()
    tab.press("new")
    assert tab.page.evaluate("scrollY") == 0
    expect(tab.button("roll")).to_be_focused()


@pytest.mark.parametrize(
    ("key", "code", "modifiers", "moves"),
    [
        ("к", "KeyR", 0, ["/roll"]),
        ("ا", "KeyH", 0, ["/hold"]),
        ("r", "KeyO", 0, ["/roll"]),  # Dvorak
        ("p", "KeyR", 0, []),
        ("r", "KeyR", 2, []),  # Ctrl
        ("к", "KeyR", 4, []),  # Command
    ],
)
def test_keys_follow_the_letter_or_else_the_place(tab, link, key, code, modifiers, moves):
    tab.start()
    event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
    tab.page.context.new_cdp_session(tab.page).send("Input.dispatchKeyEvent", event)
    assert moves_made(tab, link) == moves


def test_no_module_does_anything_until_it_is_started(tab):
    tab.start()
    modules = tab.page.eval_on_selector_all("[rel=modulepreload]", "all => all.map(l => l.href)")
    tab.page.goto("/health")  # It has no script of its own.
    touched = tab.page.evaluate(
        """async (modules) => {
            const touched = [];
            window.addEventListener = Storage.prototype.getItem = (name) => touched.push(name);
            await Promise.all(modules.map((each) => import(each)));
            return [...touched, document.documentElement.className];
        }""",
        [each for each in modules if not each.endswith("/main.js")],
    )
    assert (len(modules), touched) == (13, [""])
