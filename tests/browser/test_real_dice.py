"""Entering real dice with a finger and with the keys."""

from itertools import repeat

import pytest
from playwright.sync_api import expect

from tests.support.tab import middle_of

pytestmark = pytest.mark.stopped_clock


def face(tab, number):
    return middle_of(tab.page.locator(f"[name=die1][value='{number}']"))


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_two_taps_enter_two_dice_even_on_one_face(open_tab, script):
    tab = open_tab(360, 640, java_script_enabled=script, has_touch=True)
    tab.start(dice="own", rules="sixes")
    for first, second, turn_total in (2, 5, 7), (4, 4, 15):
        tab.ready()
        with tab.moving():
            tab.in_rhythm([face(tab, first), face(tab, second)], [250], touch=True)
        tab.expect_seat(1, turn=turn_total)


def test_with_one_of_two_dice_entered_the_board_asks_for_the_other_in_place_of_hold(open_tab):
    tab = open_tab(360, 640, has_touch=True)
    tab.start(dice="own", rules="sixes")
    tab.ready()
    tab.in_rhythm([face(tab, 5), tab.middle("hold")], [600], touch=True)
    expect(tab.page.get_by_text("Now the second die")).to_be_visible()
    tab.ready()
    assert tab.moves == 0


def test_equal_faces_in_a_row_both_count_or_the_board_says_that_one_did_not(open_tab):
    tab = open_tab(360, 640, has_touch=True)
    tab.start(dice="own")
    tab.ready()
    tab.in_rhythm(repeat(face(tab, 4)), [450], touch=True)
    tab.expect_seat(1, turn=8)
    tab.clock.advance(600)
    tab.in_rhythm(repeat(face(tab, 3)), [0], touch=True)
    tab.expect_seat(1, turn=11)
    expect(tab.page.locator("#notice")).to_contain_text("did not count")


def test_the_keys_enter_faces_and_take_back_undoes_them_in_turn(tab):
    tab.start(dice="own", rules="two-dice")
    for keys in "33", "25":
        tab.ready()
        with tab.moving():
            tab.page.keyboard.press(keys[0])
            tab.clock.advance(200)
            tab.page.keyboard.press(keys[1])
    tab.hold()
    tab.expect_seat(1, total=13)
    for turn_total in 13, 6, 0:
        tab.ready()
        with tab.moving():
            tab.page.click("#take-back")
        tab.expect_seat(1, total=0, turn=turn_total)


def test_backspace_or_one_press_clears_a_half_entered_roll(tab):
    tab.start(dice="own", rules="sixes")
    tab.ready()
    for clear in (
        lambda: tab.page.keyboard.press("Backspace"),
        tab.page.locator(".pad .button").click,
    ):
        tab.page.keyboard.press("5")
        expect(tab.page.get_by_text("Now the second die")).to_be_visible()
        clear()
        expect(tab.page.get_by_text("Now the second die")).to_be_hidden()
    tab.in_rhythm([face(tab, 2), face(tab, 3)], [100])
    tab.expect_seat(1, turn=5)


def test_a_second_take_back_counts_as_soon_as_a_second_roll_would(tab):
    tab.start(dice="own")
    tab.ready()
    tab.in_rhythm([face(tab, 2), face(tab, 3), face(tab, 4)], [400, 400])
    tab.ready()
    tab.in_rhythm(repeat(tab.middle("undo")), [455])
    tab.expect_seat(1, turn=2)


@pytest.mark.parametrize("wait", [100, 800], ids=["as it begins", "in its course"])
def test_a_face_pressed_in_a_computers_turn_is_reported_and_paired_with_nothing(open_tab, wait):
    tab = open_tab(reduced_motion="no-preference")
    tab.start(dice="own", rules="sixes", seat2="steady")
    tab.hold(then=[(2, 2)] * 5)
    tab.clock.advance(wait)
    tab.page.mouse.click(*face(tab, 5))
    tab.ready()
    expect(tab.page.locator("#notice")).to_contain_text("did not count")
    tab.in_rhythm([face(tab, 2), face(tab, 1)], [100])
    tab.expect_seat(1, turn=3)


@pytest.mark.parametrize("gaps", [(150, 150, 250, 150), (60, 60, 400, 60)])
def test_a_stray_face_in_the_class_game_is_not_the_start_of_the_next_roll(tab, gaps):
    tab.start_class("rules=doubles&dice=own")
    tab.ready()
    tab.in_rhythm([face(tab, number) for number in (3, 4, 4, 1, 1)], gaps)
    expect(tab.page.get_by_text("Bust!")).to_be_visible()
    rolls = tab.page.locator(".class__rolls [role=img]")
    assert [each.get_attribute("aria-label") for each in rolls.all()] == ["3, 4", "1, 1"]


@pytest.mark.parametrize("board", ["hot seat", "apart", "class"])
def test_take_back_never_comes_to_lie_where_a_die_was(open_tab, board):
    tab = open_tab(360, 640, has_touch=True)
    if board == "class":
        tab.start_class("dice=own")
    else:
        tab.start(dice="own", apart="y" if board == "apart" else "")
    tab.ready()
    pad = tab.page.locator(".pad").bounding_box()
    for number in 4, 1:
        tab.ready()
        with tab.moving():
            tab.page.touchscreen.tap(*face(tab, number))
        back = tab.button("undo").first.bounding_box()
        assert any(
            back[start] >= pad[start] + pad[size] or pad[start] >= back[start] + back[size]
            for start, size in (("x", "width"), ("y", "height"))
        )
