"""German has the longest words, and Arabic runs from right to left."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.layout import BOARD_FAULTS, PAGE_FAULTS, boards_for_two, crowded_boards

hardest = pytest.mark.parametrize("locale", ["de-DE", "ar-EG"])


@hardest
def test_every_board_and_page_fits_a_phone(open_tab, player, locale):
    tab = open_tab(360, 640, locale=locale)
    page = tab.page

    def check(state, *scripts):
        assert [fault for each in scripts for fault in page.evaluate(each)] == [], state

    page.goto("/")
    expect(page.locator(".ways")).to_be_in_viewport(ratio=0.99)
    check("the first screen", PAGE_FAULTS)
    for boards in (crowded_boards, boards_for_two):
        for state in boards(player):
            tab.show(player)
            check(state, BOARD_FAULTS, PAGE_FAULTS)
    for state in tab.other_pages():
        check(state, PAGE_FAULTS)
    page.goto("/setup?rules=doubles&penalties=custom&seat3=steady&start1=5")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    check("the whole menu", PAGE_FAULTS)
    assert_accessible(tab, "the whole menu")  # The other pages have the markup that English has.


def test_the_goal_never_covers_the_games_name(open_tab):
    tab = open_tab(320, 640, locale="zh-CN")
    tab.start(goal="250")
    brand, name, goal = (
        tab.page.locator(each).bounding_box()
        for each in (".top__brand", ".top span >> nth=0", ".goal")
    )
    out_of_sight = name["y"] >= brand["y"] + brand["height"]
    assert out_of_sight or name["x"] + name["width"] <= goal["x"]


def test_arabic_mirrors_the_board_but_not_the_charts(open_tab):
    tab = open_tab(locale="ar")
    tab.start()
    for pair in ("[data-seat]", ".moves button"):
        first, second = (each.bounding_box()["x"] for each in tab.page.locator(pair).all())
        assert first > second
    tab.page.goto("/strategy/start")
    ticks = [each.bounding_box()["x"] for each in tab.page.locator("text[dy='1.5em']").all()]
    assert (len(ticks), ticks) == (6, sorted(ticks))


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_the_language_can_be_changed_from_the_menu_and_from_the_board(open_tab, script):
    tab = open_tab(360, 640, java_script_enabled=script)
    page, html = tab.page, tab.page.locator("html")
    page.goto("/")
    page.fill("#name1", "Ada")
    page.click(".menu .languages summary")
    if script:
        expect(page.get_by_role("button", name="Español")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="العربية").click()
    expect(html).to_have_attribute("dir", "rtl")
    tab.ready()
    tab.button("setup").click()
    tab.roll(4)
    page.click(".languages summary")
    page.get_by_role("link", name="English").click()
    expect(page.locator("h1")).to_have_text("Ada’s turn")
    tab.expect_seat(1, turn=4)
