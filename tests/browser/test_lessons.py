"""The lab in a classroom: on a phone, on a projector and on paper."""

import re

import pytest
from playwright.sync_api import expect

EIGHT = "&".join(f"name{n}=Team+{n}&plan{n}=hold&n{n}={5 * n}" for n in range(1, 9))
PAGES = ["", "/turn", "/experiment", "/length", "/duel", f"/tournament?{EIGHT}", "/start"]
every_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path[:11])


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


def test_a_tournament_that_is_still_being_worked_out_appears_by_itself(open_tab, work, monkeypatch):
    real, answers = work.get_within, [None, None]
    monkeypatch.setattr(work, "get_within", lambda *job: answers.pop() if answers else real(*job))
    page = open_tab(java_script_enabled=False).page
    page.goto("/strategy/tournament?goal=50#answer")
    expect(page.locator(".conclusion")).to_contain_text("Working out every game")
    expect(page.locator(".conclusion")).to_contain_text("comes first", timeout=30_000)


def test_every_page_prints_on_one_or_two_sheets(tab):
    for path in [*(f"/strategy{each}" for each in PAGES), "/teachers"]:
        tab.page.goto(path)
        tab.page.wait_for_selector(".lab__answer, .lesson")
        for paper in ("A4", "Letter"):
            margin = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")
            sheets = re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper, margin=margin))
            assert 1 <= len(sheets) <= 2, (path, paper)


@pytest.mark.parametrize(
    ("age", "experiment", "exact"),
    [
        (8, "of 10 turns busted", "busts 42.1% of turns"),
        (12, "of 100 turns busted", "“Hold at 20” earns the most"),
        (16, "of 100 games when it started", "the starter wins 53.1% of games. A head start of 4"),
    ],
)
def test_a_lesson_can_be_followed_from_its_game_to_its_exact_answer(tab, age, experiment, exact):
    page, conclusion = tab.page, tab.page.locator(".conclusion")

    def go_to(step):
        page.goto("/strategy")
        page.click("text=Three lessons, for teachers")
        page.locator(".lesson", has_text=f"Age {age},").get_by_role("link", name=step).click()

    go_to("Play")
    tab.ready()
    tab.button("setup").click()
    tab.roll(4)
    tab.expect_seat(1, turn=4)

    go_to("Guess")
    expect(page.get_by_text("What is your guess?")).to_be_visible()
    expect(conclusion).to_have_count(0)
    page.click("text=Show the answer")
    expect(conclusion).to_contain_text(exact)

    go_to("Experiment")
    expect(conclusion).to_contain_text(experiment)
    page.fill("#seed", "2")
    with page.expect_navigation():
        page.press("#seed", "Enter")
    expect(conclusion).to_contain_text(experiment)
    expect(page.locator(".lab__answer")).not_to_contain_text("Exact")

    go_to("The exact answer")
    expect(conclusion).to_contain_text(exact)
