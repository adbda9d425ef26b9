import pytest

from app.analysis.cache import BusyError
from app.web.pages.rules import routes
from tests.support.axe import assert_accessible


@pytest.mark.parametrize(("size", "theme"), [((360, 640), "light"), ((1280, 800), "dark")], ids=str)
def test_no_state_breaks_an_axe_rule(open_tab, size, theme):
    tab = open_tab(*size, color_scheme=theme)
    for states in (tab.menu_states, tab.board_states, tab.other_pages, tab.crowded_states):
        for state in states():
            if tab.page.locator(".moves button").count():
                tab.ready()
            assert_accessible(tab, state)
    tab.page.goto("/review")
    assert_accessible(tab, "review of six")
    tab.page.locator("a[href*=mistakes]").first.click()
    tab.page.wait_for_selector("[data-puzzle]")
    assert_accessible(tab, "mistakes at a table of six")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_computers_turn_breaks_no_axe_rule(open_tab, theme):
    tab = open_tab(color_scheme=theme, reduced_motion="no-preference")
    tab.start(seat2="steady", rules="doubles", goal="250")
    tab.hold(then=[(1, 2)] * 40)
    tab.page.wait_for_selector("[data-state=revealing] .stake__dice img")
    assert_accessible(tab, "computer's turn")
    assert tab.page.locator("[data-state=revealing]").count()


@pytest.mark.parametrize(("error", "status"), [(BusyError, 503), (KeyError, 500)])
def test_the_servers_own_error_pages_break_no_axe_rule(app, open_tab, monkeypatch, error, status):
    def fail(choice):
        raise error

    monkeypatch.setitem(app.config, "TESTING", False)
    monkeypatch.setattr(routes, "rulebook", fail)
    tab = open_tab()
    assert tab.page.goto("/rules").status == status
    assert_accessible(tab, status)
