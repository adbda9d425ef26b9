from pathlib import Path

import pytest
from playwright.sync_api import expect

SCREENS = [(320, 568), (360, 640), (640, 360), (640, 400), (768, 1024), (1280, 800), (1920, 1080)]
"""640 by 400 is what 1280 by 800 becomes at 200% zoom."""

BOARD_FAULTS = (Path(__file__).parent / "board_faults.js").read_text()
PAGE_FAULTS = (Path(__file__).parent / "page_faults.js").read_text()


@pytest.mark.parametrize("states", ["board_states", "crowded_states"])
def test_the_board_fits_every_screen_and_its_buttons_never_move(tab, states):
    places = {screen: set() for screen in SCREENS}
    for state in getattr(tab, states)():
        for width, height in SCREENS:
            tab.page.set_viewport_size({"width": width, "height": height})
            faults = tab.page.evaluate(BOARD_FAULTS) + tab.page.evaluate(PAGE_FAULTS)
            assert faults == [], (state, width, height)
            if tab.button("roll").count():
                boxes = (tab.button(action).bounding_box() for action in ("roll", "hold"))
                places[width, height].add(tuple(tuple(box.values()) for box in boxes))
    assert {len(seen) for seen in places.values()} == {1}


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_focusing_roll_never_scrolls_the_totals_away(open_tab, screen):
    tab = open_tab(*screen)
    tab.start()
    tab.hold()
    tab.page.reload()
    expect(tab.button("roll")).to_be_focused()
    assert tab.page.evaluate("scrollY") == 0


def test_every_other_page_fits_the_narrowest_phone(open_tab):
    tab = open_tab(320, 568)
    tab.start(name1="W" * 24, name2="🐷" * 24)
    tab.roll(4)
    tab.hold()
    for states in (tab.other_pages, tab.menu_states):
        for state in states():
            assert tab.page.evaluate(PAGE_FAULTS) == [], state


def test_player_one_is_on_the_left_and_quick_taps_cannot_zoom(tab):
    tab.start()
    one, two = (seat.bounding_box() for seat in tab.page.locator("[data-seat]").all())
    assert one["x"] + one["width"] < two["x"]
    assert (
        tab.page.evaluate("getComputedStyle(document.documentElement).touchAction")
        == "manipulation"
    )


def test_a_first_visit_through_to_the_first_roll_is_light(tab, address):
    responses = []
    tab.page.on("response", lambda response: responses.append(response))
    tab.page.goto("/")
    tab.button("setup").click()
    tab.roll(6)
    tab.page.wait_for_load_state("networkidle")
    assert all(response.url.startswith(address) for response in responses)
    sizes = [int(response.headers["content-length"]) for response in responses]
    print(f"First visit: {sum(sizes)} bytes in {len(sizes)} responses")
    assert sum(sizes) <= 25_000
