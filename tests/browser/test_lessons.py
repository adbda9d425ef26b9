"""The lab in a classroom: on a phone, on a projector and on paper."""

import re

import pytest
from playwright.sync_api import expect

from app.work.line import StillWorkingError
from tests.support.lesson import Pupil

EIGHT = "&".join(f"name{n}=Team+{n}&plan{n}=hold&n{n}={5 * n}" for n in range(1, 9))
PAGES = ["", "/turn", "/experiment", "/length", "/duel", f"/tournament?{EIGHT}", "/start"]
every_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path[:11])


def still_working(*_, **__):
    raise StillWorkingError


@every_page
def test_after_a_press_the_conclusion_is_in_view_and_on_a_projector_its_picture(open_tab, path):
    for screen in ((360, 640), (1920, 1080)):
        page = open_tab(*screen, java_script_enabled=False).page
        page.goto(f"/strategy{path}")
        page.click("summary:has-text('Rules:')")
        with page.expect_navigation():
            page.press("#goal", "Enter")
        expect(page.locator(".conclusion")).to_be_in_viewport(ratio=1, timeout=30_000)
        assert (
            page.locator(".conclusion").bounding_box()["y"]
            > page.locator("#top").bounding_box()["height"]
        )
    expect(page.locator(".chart__plot, .lab__grid").first).to_be_in_viewport(ratio=1)


@pytest.mark.stopped_clock
def test_a_long_tournament_appears_by_itself_and_leaves_what_is_being_typed(tab, work, monkeypatch):
    real, looks = work.get, [still_working] * 3
    monkeypatch.setattr(
        work, "get", lambda *job, **how: (looks.pop() if looks else real)(*job, **how)
    )
    tab.page.goto("/strategy/tournament?goal=50#answer")
    expect(tab.page.locator("progress")).to_be_visible()
    tab.page.fill("#entries", "Ada, hol")
    tab.clock.advance_until(".conclusion", "comes first")
    expect(tab.page.locator("#entries")).to_have_value("Ada, hol")


def test_a_download_is_the_file_or_a_visible_message(tab, work, monkeypatch):
    tab.page.goto("/strategy/tournament?goal=50")
    link = tab.page.get_by_role("link", name="Download (CSV)").first
    with tab.page.expect_download() as download:
        link.click()
    assert "Hold at 20" in download.value.path().read_text()
    monkeypatch.setattr(work, "get", still_working)
    link.click()
    expect(tab.page.locator(".conclusion")).to_contain_text("The file is not ready")


def sheets_of(page):
    """On A4 and on Letter."""
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")
    papers = (page.pdf(format=paper, margin=margin) for paper in ("A4", "Letter"))
    return {len(re.findall(rb"/Type /Page\b", each)) for each in papers}


def test_a_league_of_forty_fits_a_projector_and_prints_at_ten_points(open_tab):
    tab = open_tab(1920, 1080)
    tab.page.goto("/strategy/tournament?goal=50")
    tab.page.fill("#entries", "\n".join(f"Maria Sanchez {n}\t{n}" for n in range(1, 41)))
    tab.ready()
    tab.page.get_by_role("button", name="Work it out").click()
    expect(tab.page.locator("[data-entrant]")).to_have_count(40)
    tab.page.locator(".lab__parts").evaluate("(parts) => parts.scrollIntoView()")
    for row in 0, 19, 20, 39:
        expect(tab.page.locator("[data-entrant]").nth(row)).to_be_in_viewport(ratio=0.99)
    assert sheets_of(tab.page) <= {1, 2}
    tab.page.emulate_media(media="print")
    sizes = tab.page.locator(".lab__parts :is(th, td)").evaluate_all(
        "(cells) => cells.map((cell) => parseFloat(getComputedStyle(cell).fontSize))"
    )
    assert min(sizes) * 0.75 > 9.99


@pytest.mark.stopped_clock
def test_a_league_that_comes_after_a_wait_is_laid_out_like_any_other(tab, work, monkeypatch):
    def box():
        tab.clock.advance_until("[data-entrant]")
        return tab.page.locator(".lab__parts").evaluate(
            "(x) => [x.offsetLeft, x.offsetTop, x.offsetWidth]"
        )

    real, looks = work.get, [still_working]
    monkeypatch.setattr(
        work, "get", lambda *job, **how: (looks.pop() if looks else real)(*job, **how)
    )
    tab.page.goto("/strategy/tournament?goal=30&entries=" + "%0A".join(map(str, range(1, 21))))
    late = box()
    tab.page.reload()
    assert box() == late


def test_a_pasted_list_outlasts_a_change_of_language(tab):
    tab.page.goto("/strategy/tournament?goal=20")
    tab.page.fill("#entries", "Ada\t7\nBo\t9")
    tab.page.click(".languages summary")
    tab.page.get_by_role("button", name="Deutsch").click()
    expect(tab.page.locator("#entries")).to_have_value("Ada, Bei 7 sichern\nBo, Bei 9 sichern")


def test_a_clicker_steps_through_a_lesson(tab):
    tab.page.goto("/lesson/2")
    for key, step in ("PageDown", 2), ("ArrowRight", 3), ("PageUp", 2):
        tab.page.keyboard.press(key)
        tab.page.wait_for_url(f"**/lesson/2/{step}")


@pytest.mark.parametrize("rounds", [1, 6, 10])
def test_several_score_sheets_print_on_one_page(tab, rounds):
    tab.page.goto(f"/class/sheet?rounds={rounds}")
    assert (tab.page.locator("table").count() >= 4, sheets_of(tab.page)) == (True, {1})


def test_every_page_prints_on_one_or_two_sheets(tab):
    for path in [*(f"/strategy{each}" for each in PAGES), "/teachers"]:
        tab.page.goto(path)
        tab.page.wait_for_selector(".lab__answer, .lesson")
        assert sheets_of(tab.page) <= {1, 2}, path


@pytest.mark.parametrize(
    ("lesson", "locale", "experiment", "exact"),
    [
        (1, "en", "of 10 turns busted", "busts 42.1% of turns"),
        (2, "es", "de 10 turnos", "Plantarse con 20"),
        (3, "zh", "100", "53.1%"),
        (4, "en", "20 does best in the long run, with 81.4 points", "No other N earns more"),
    ],
)
def test_a_lesson_can_be_followed_step_by_step(app, open_tab, lesson, locale, experiment, exact):
    tab = open_tab(locale=locale)
    page, conclusion = tab.page, tab.page.locator(".conclusion")

    def go_on(step):
        page.goto(f"/lesson/{lesson}/{step - 1}")
        page.click("[rel=next]")
        expect(page.locator("main")).not_to_contain_text(exact)

    def lets_go():
        with page.expect_popup() as popup:
            page.click(".pupils .big")
        popup.value.wait_for_load_state()
        page.goto(popup.value.url)
        popup.value.close()

    def press(selector):
        tab.ready()
        with page.expect_navigation():
            page.locator(selector).first.click()

    page.goto("/teachers")
    page.locator(".lesson > a").nth(lesson - 1).click()
    lets_go()
    if lesson == 4:
        press("[data-action=start] .big")
        expect(page.locator("[data-round='1']")).to_be_visible()
    else:
        tab.ready()
        tab.button("setup").click()
        tab.roll(4)
        tab.expect_seat(1, turn=4)

    go_on(2)
    expect(page.locator("main a:not([rel])")).to_have_count(0)

    go_on(3)
    lets_go()
    if lesson == 4:
        press("[data-action=start] .big")
        for _ in range(10):
            with page.expect_navigation():
                page.locator("[data-action=next_round]").evaluate("(form) => form.submit()")
    elif lesson < 3:
        press(".room__invitation button")
        press(".lab__question .button--primary")
        pupil = Pupil(app, page.get_attribute("[data-class-code]", "data-class-code"))
        pupil.join("Ada")
        pupil.throw(10)
        tab.clock.advance_until(".conclusion")
    expect(conclusion).to_contain_text(experiment)
    expect(page.locator("main")).not_to_contain_text(exact)

    go_on(4)
    lets_go()
    expect(conclusion).to_contain_text(exact)
