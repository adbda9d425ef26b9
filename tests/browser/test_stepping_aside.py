"""When the script cannot do its work, the plain forms do it."""

import pytest
from playwright.sync_api import expect

FAULTS = {
    "an old browser": "CSS.supports = () => false",
    "a fault on starting": "matchMedia = AbortController = undefined",
    "a fault before sending": "FormData = undefined",
    "a fault in showing the answer": "document.importNode = undefined",
}


def play_a_turn(tab, link):
    tab.start()
    tab.roll(4, 5)
    expect(tab.page.get_by_alt_text("5")).to_be_visible()
    tab.hold()
    expect(tab.page.locator(".seat__total b").first).to_have_text("9")
    assert link.posts == ["/setup", "/roll", "/roll", "/hold"]
    tab.page.wait_for_load_state()  # Until then, the last page may still report the fault.
    tab.errors.clear()


@pytest.mark.parametrize("fault", FAULTS)
def test_every_press_still_makes_its_one_move(tab, link, fault):
    tab.page.add_init_script(FAULTS[fault])
    play_a_turn(tab, link)


def test_so_it_does_when_a_module_fails_to_load(tab, link):
    tab.page.route("**/js/machine.js", lambda route: route.abort())
    play_a_turn(tab, link)
