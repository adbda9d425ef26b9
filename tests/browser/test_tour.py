"""Each page is opened once, and meets every check while it is open."""

import pytest

from tests.support.axe import assert_accessible
from tests.support.layout import BOARD_FAULTS, PAGE_FAULTS, SCREENS, boards_for_two, crowded_boards

LOOKS = [(360, 640, "light"), (1280, 800, "dark")]
ORDINARY_FONT, LARGE_FONTS = 16, (24, 32)


class Inspector:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.devtools = tab.page.context.new_cdp_session(tab.page)
        self.places = {}

    def breaks_no_axe_rule(self, state):
        if self.page.locator(".moves button").count():
            self.tab.ready()
        for width, height, theme in LOOKS:
            self._resize(width, height)
            self.page.emulate_media(color_scheme=theme)
            assert_accessible(self.tab, (state, width, theme))

    def fits_the_narrowest_phone(self, state):
        self._resize(320, 568)
        assert self._faults(PAGE_FAULTS) == [], state

    def follows_a_large_font(self, state, *scripts):
        self._resize(375, 667)
        for size in LARGE_FONTS:
            self._set_font(size)
            assert self._faults(*scripts) == [], (state, size)
            assert (
                self.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") == size
            )
        self._set_font(ORDINARY_FONT)

    def fits_every_screen_with_the_buttons_where_they_were(self, state, names):
        for screen in SCREENS:
            self._resize(*screen)
            assert self._faults(BOARD_FAULTS, PAGE_FAULTS) == [], (state, screen)
            if self.tab.button("roll").count():
                boxes = self.tab.button("roll").bounding_box()
                assert self.places.setdefault((screen, *names), boxes) == boxes, (state, screen)

    def _faults(self, *scripts):
        return [fault for script in scripts for fault in self.page.evaluate(script)]

    def _resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def _set_font(self, size):
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})


@pytest.fixture
def check(tab):
    return Inspector(tab)


def test_from_the_first_menu_to_the_review_all_is_accessible_and_readable(tab, check):
    for state in tab.menu_states():
        check.breaks_no_axe_rule(state)
    for state in tab.board_states(name1="Christopher", name2="Alexandria"):
        check.breaks_no_axe_rule(state)
    for state in tab.other_pages():
        check.breaks_no_axe_rule(state)
        check.follows_a_large_font(state, PAGE_FAULTS)
    for state in tab.menu_states():
        check.follows_a_large_font(state, PAGE_FAULTS)


def test_a_table_of_six_breaks_no_axe_rule(tab, check):
    for state in tab.crowded_states():
        check.breaks_no_axe_rule(state)
    tab.page.goto("/review")
    check.breaks_no_axe_rule("review of six")
    tab.page.locator("a[href*=mistakes]").first.click()
    tab.page.wait_for_selector("[data-puzzle]")
    check.breaks_no_axe_rule("mistakes at a table of six")


@pytest.mark.parametrize("boards", [boards_for_two, crowded_boards])
def test_the_board_fits_every_screen_and_its_buttons_never_move(tab, check, player, boards):
    for state in boards(player):
        tab.show(player)
        check.fits_every_screen_with_the_buttons_where_they_were(state, player.page.names)
        if boards is boards_for_two:
            check.follows_a_large_font(state, BOARD_FAULTS, PAGE_FAULTS)


def test_with_the_widest_names_every_other_page_fits_the_narrowest_phone(tab, check):
    tab.start(name1="W" * 24, name2="🐷" * 24)
    tab.roll(4)
    tab.hold()
    for states in (tab.other_pages, tab.menu_states):
        for state in states():
            check.fits_the_narrowest_phone(state)


@pytest.mark.parametrize("locale", ["ar", "de"])
def test_the_front_door_and_the_places_are_accessible_in_long_and_mirrored_words(open_tab, locale):
    check = Inspector(open_tab(locale=locale))
    for path in "/", "/practice", "/strategy", "/teachers", "/games":
        check.page.goto(path)
        check.breaks_no_axe_rule(path)
        check.fits_the_narrowest_phone(path)
