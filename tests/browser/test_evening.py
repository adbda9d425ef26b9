"""Changes of players, made with the menu's own buttons."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(tab):
    """Ada has 6 and Bo has 5, on a head start of 2."""
    tab.start(seat3="human", name3="Cy", start2="2")
    for face in (6, 3):
        tab.roll(face)
        tab.hold()
    tab.page.goto("/setup")
    tab.ready()
    return tab


def save(tab):
    tab.page.click("#save")
    tab.page.wait_for_selector("main.board")


@pytest.mark.parametrize("how", ["the button", "the list"])
def test_a_player_added_where_one_was_removed_is_a_newcomer(table, how):
    if how == "the button":
        table.page.get_by_label("Remove Player 2").click()
    else:
        table.page.select_option("#seat2", "empty")
    table.page.get_by_role("button", name="Add a player").click()
    table.page.keyboard.type("Dan")
    save(table)
    expect(table.page.locator("[data-seat] bdi")).to_have_text(["Ada", "Dan", "Cy"])
    table.expect_seat(2, total=0)
    table.press("resume")
    expect(table.page.locator("[data-seat] bdi")).to_have_text(["Ada", "Bo", "Cy"])
    table.expect_seat(2, total=5)


def test_a_player_who_is_removed_by_a_slip_and_added_again_has_lost_nothing(table):
    table.page.get_by_label("Remove Player 2").click()
    table.page.get_by_role("button", name="Add a player").click()
    expect(table.page.locator("#name2")).to_be_empty()
    table.page.keyboard.type("Bo")
    save(table)
    table.expect_seat(2, total=5)
    table.press("new")
    table.expect_seat(2, total=2)
