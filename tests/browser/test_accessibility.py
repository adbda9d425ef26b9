import pytest

from app.web.pages.rules import routes
from app.work.line import BusyError
from tests.support.axe import assert_accessible


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_computers_turn_breaks_no_axe_rule(open_tab, theme):
    tab = open_tab(color_scheme=theme, reduced_motion="no-preference")
    tab.start(seat2="steady", rules="doubles", goal="250")
    tab.hold(then=[(1, 2)] * 40)
    tab.clock.advance_until("[data-state=revealing] .stake__dice img")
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
