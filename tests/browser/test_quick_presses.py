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
def test_a_double_click_on_roll_rolls_once_however_slow(open_tab, link, touch):
    tab = open_tab(360, 640, has_touch=touch)
    tab.start()
    tab.ready()
    tab.dice.will_show(*[2] * 20)
    runs = [0], [120], [250], [380], [440], [490], [200, 200, 200]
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


@pytest.mark.parametrize(("gap", "rolls"), [(560, 7), (450, 6), (400, 6)])
def test_brisk_rolling_loses_no_press_but_the_one_that_looks_like_a_double_click(tab, gap, rolls):
    tab.start()
    tab.ready()
    tab.dice.will_show(*[2] * 7)
    tab.in_rhythm(repeat(tab.middle("roll")), [gap] * 6)
    tab.expect_seat(1, turn=2 * rolls)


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


@pytest.mark.parametrize(("gap", "delay"), [(150, 0), (420, 0.3), (700, 0)])
def test_a_run_of_taps_stays_a_skip_until_the_finger_rests(open_tab, link, gap, delay):
    tab = open_tab(360, 640, has_touch=True, reduced_motion="no-preference")
    tab.start(seat2="steady")
    link.delay = lambda: delay
    tab.hold(then=[2] * 10)
    tab.in_rhythm(repeat(tab.middle("roll")), [gap] * (2500 // gap), touch=True)
    assert (moves_made(tab, link), tab.page.inner_text("h1")) == (["/hold"], "Ada’s turn")
    tab.dice.will_show(4)
    tab.tap("roll")
    tab.expect_seat(1, turn=4)


def test_a_roll_that_was_on_its_way_when_the_bust_came_is_not_the_next_players(tab, link):
    tab.start()
    tab.ready()
    tab.dice.will_show(1)
    tab.in_rhythm(repeat(tab.middle("roll")), [700, 700])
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
    tab.page.goto("/teachers")  # It has no script of its own.
    touched = tab.page.evaluate(
        """async (modules) => {
            const touched = [];
            window.addEventListener = Storage.prototype.getItem = (name) => touched.push(name);
            await Promise.all(modules.map((each) => import(each)));
            return [...touched, document.documentElement.className];
        }""",
        [each for each in modules if not each.endswith("/main.js")],
    )
    assert (len(modules), touched) == (12, [""])
