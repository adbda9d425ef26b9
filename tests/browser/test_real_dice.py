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
