"""A lesson in several real browsers, on a real server that is restarted in the middle of it."""

import pytest
from playwright.sync_api import expect
from redis import Redis

from tests.support.axe import assert_accessible
from tests.support.layout import PAGE_FAULTS
from tests.support.relay import redis_url
from tests.support.server import serving

SOON = 20_000


def joined(tab, site, code, name):
    tab.page.goto(f"{site}/join")
    tab.page.fill("#code", code.lower())
    tab.page.get_by_role("button", name="Join").click()
    tab.page.fill("#name", name)
    tab.page.get_by_role("button", name="Join").click()
    tab.page.wait_for_selector("#lesson")
    return tab.page


def enter(teacher, face):
    teacher.ready()
    teacher.page.keyboard.press(str(face))
    expect(teacher.page.locator(".class__dice")).to_have_attribute("aria-label", str(face))


def shows(page, selector, texts):
    expect(page.locator(selector)).to_have_text(texts, timeout=SOON)


@pytest.mark.real_time
@pytest.mark.parametrize("kind", ["embedded", "redis"])
def test_a_lesson_outlasts_a_restart_that_loses_the_relay(request, open_tab, kind):
    redis = request.getfixturevalue("redis") if kind == "redis" else None
    settings = {"REDIS_URL": redis_url(redis)} if redis else {}
    teacher = open_tab()
    screen, tabs = (
        teacher.page,
        [open_tab(360, 640, java_script_enabled=x) for x in (True, True, False)],
    )
    with serving(WEB_CONCURRENCY="2", **settings) as server:
        site = f"http://127.0.0.1:{server.port}"
        screen.goto(f"{site}/class?dice=own&rounds=1")
        screen.get_by_role("button", name="Let pupils join").click()
        code = screen.locator("[data-class-code]").inner_text()
        ada, bo, cy = (
            joined(tab, site, code, x) for tab, x in zip(tabs, ["Ada", "Bo", "Cy"], strict=True)
        )
        shows(screen, "[data-pupil] bdi", ["Ada", "Bo", "Cy"])
        ada.fill("#entry", "25 if me < rival else 18")
        ada.keyboard.press("Enter")
        bo.fill("#entry", "2")  # Half typed, while the game goes on around it.
        screen.get_by_role("button", name="Start the class game").first.click()
        screen.wait_for_selector(".pad")
        enter(teacher, 5)
        ada.get_by_role("button", name="Sit down").click()
        shows(screen, ".room__pupil--standing bdi", ["Bo", "Cy"])
        for tab in teacher, tabs[0]:
            assert tab.page.evaluate(PAGE_FAULTS) == []
            assert_accessible(tab, "class")
    if redis:
        Redis.from_url(redis_url(redis)).flushall()

    with serving(PORT=str(server.port), **settings):
        enter(teacher, 6)
        cy.get_by_role("link", name="Look again").click()
        cy.get_by_role("button", name="Sit down").click()
        shows(screen, "[data-pupil] b", ["5", "0", "11"])
        enter(teacher, 1)
        expect(bo.locator(".pupil__call")).to_contain_text("Bust!", timeout=SOON)
        bo.press("#entry", "End")
        bo.keyboard.type("0\n")
        expect(bo.locator(".conclusion")).to_contain_text("Hold at 20")

        screen.get_by_role("link", name="Experiment").click()
        screen.get_by_role("button", name="Start this experiment").click()
        for pupil in ada, bo:
            pupil.get_by_role("button", name="Throw 10 turns").click()
        expect(screen.locator(".conclusion")).to_contain_text("of 20 turns", timeout=SOON)
        screen.get_by_role("link", name="Tournament").click()
        screen.get_by_role("link", name="Show the league").click()
        expect(screen.locator("[data-entrant]")).to_have_count(2, timeout=SOON)
