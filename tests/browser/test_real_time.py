"""Nothing here touches the page's clock, so what a controlled one could hide would show."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.real_time


def test_a_double_click_rolls_once_and_a_later_click_rolls_again(tab, link):
    tab.start()
    tab.dice.will_show(4, 5)
    tab.ready()
    tab.page.mouse.dblclick(*tab.middle("roll"))
    tab.expect_seat(1, turn=4)
    tab.ready()
    assert link.posts == ["/setup", "/roll"]
    tab.click("roll")
    tab.expect_seat(1, turn=9)


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_the_buttons_come_back_by_themselves_for_the_next_players_finger(open_tab, script):
    tab = open_tab(360, 640, java_script_enabled=script, has_touch=True)
    tab.start()
    tab.dice.will_show(1, 5)
    for _ in range(2):
        tab.ready()
        with tab.moving():
            tab.button("roll").tap()
    tab.expect_seat(2, turn=5)


def test_a_computers_turn_plays_to_its_end_by_itself(open_tab):
    tab = open_tab(reduced_motion="no-preference")
    tab.start(seat2="steady")
    tab.hold(then=[6] * 4)
    tab.expect_seat(2, total=24)
    expect(tab.button("roll")).to_be_enabled()
