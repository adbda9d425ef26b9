"""The review, the replay and practice."""

import pytest
from playwright.sync_api import expect

from tests.support.clock import set_clock
from tests.support.layout import BOARD_FAULTS, PAGE_FAULTS, SCREENS
from tests.support.tab import middle_of


@pytest.fixture
def played(player):
    player.start(goal="50")
    player.score(2)
    player.roll(6, 6, 6, 1)
    player.score(*[6] * 8)
    return player


def test_the_replay_steps_by_arrow_keys_and_keeps_its_focus_and_the_board_in_view(open_tab, played):
    tab = open_tab(360, 640)
    page, heading = tab.page, tab.page.locator(".commentary h2")
    tab.show(played)
    page.goto("/review?move=3")
    page.wait_for_selector("html.scripted")
    page.evaluate("scrollTo(0, 300)")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(heading).to_have_text("After move 6 of 15")
    back = page.get_by_role("link", name="Back")
    back.focus()
    for key in ["Enter", *["ArrowLeft"] * 7]:
        page.keyboard.press(key)
    expect(heading).to_have_text("Before move 1 of 15")
    expect(back).to_be_focused()
    expect(page.locator(".scene")).to_be_in_viewport(ratio=0.99)
    page.reload()
    expect(heading).to_have_text("Before move 1 of 15")


def test_every_press_of_next_counts_however_slow_the_answers(open_tab, played, link):
    tab = open_tab(360, 640)
    page, heading = tab.page, tab.page.locator(".commentary h2")
    tab.show(played)
    page.goto("/review?move=0")
    page.wait_for_selector("html.scripted")
    link.page_delay = 0.3
    onward, back = (middle_of(page.get_by_role("link", name=name)) for name in ("Next", "Back"))
    for place in [*[onward] * 9, back, back]:
        page.mouse.click(*place)
    expect(heading).to_have_text("After move 7 of 15", timeout=2000)
    page.get_by_role("link", name="To the end").click()
    expect(heading).to_have_text("After move 15 of 15")
    expect(page.locator(".scene")).to_be_in_viewport(ratio=0.99)


def test_next_stays_put_where_a_player_joins(open_tab, player):
    player.start()
    player.score(4)
    player.from_the_menu("/players", seat3="human")
    player.score(5)
    tab, places = open_tab(360, 640), []
    tab.show(player)
    for move in (1, 3):
        tab.page.goto(f"/review?move={move}")
        places.append(middle_of(tab.page.get_by_role("link", name="Next"))[1])
    assert places[0] == pytest.approx(places[1], abs=10)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_phones_first_screen_has_the_result_the_story_and_the_graph(open_tab, player, language):
    player.start(goal="50", start2="20")
    player.score(2)
    player.roll(6, 6, 6, 1)
    player.score(*[6] * 8)
    tab = open_tab(360, 640, locale=language)
    tab.show(player)
    tab.page.goto("/review")
    for selector in (".lead", ".scoreline", ".summary .chart__plot"):
        expect(tab.page.locator(selector)).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("document.body.scrollHeight") < 2400


def test_with_no_script_enter_goes_on_stepping_the_same_way(open_tab, played):
    tab = open_tab(java_script_enabled=False)
    tab.show(played)
    tab.page.goto("/review?move=5")
    tab.page.click("[rel=prev]")
    expect(tab.page.get_by_role("link", name="Back")).to_be_focused()


@pytest.mark.parametrize("api", [True, False], ids=["clipboard API", "plain HTTP"])
def test_the_link_and_the_score_can_be_copied(open_tab, played, api):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    page = tab.page
    tab.show(played)
    for path, box in (("/review", "#link"), ("/practice?answers=rrrrr", "#score")):
        page.goto(path)
        if path == "/review":
            page.get_by_text("Share this game").click()
        if not api:
            page.evaluate("delete Clipboard.prototype.writeText")
        page.click("[data-copy]")
        expect(page.locator("[data-copy]")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == page.input_value(box)


def test_todays_five_and_a_mistake_are_played_with_no_script(open_tab, played):
    tab = open_tab(360, 640, java_script_enabled=False)
    page = tab.page
    tab.show(played)

    def press(locator):
        tab.ready()
        with page.expect_navigation():
            locator.click()

    tab.more()
    press(page.get_by_role("link", name="Puzzles"))
    for _ in range(5):
        press(tab.button("hold"))
        expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
        press(page.get_by_role("link", name="Next"))
    expect(page.get_by_text("Your streak is 1 day.")).to_be_visible()
    press(page.get_by_role("button", name="Five more", exact=True))
    expect(page.locator("h2")).to_have_text("Practice: 1 of 5")
    page.goto("/review")
    press(page.get_by_text("Try your mistakes again"))
    press(tab.button("roll"))
    expect(page.get_by_text("In the game, this one")).to_be_visible()
    page.goto("/")
    expect(page.locator("h1")).to_have_text("Ada wins!")


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_playing_from_a_position_leaves_the_running_game_as_it_was(open_tab, player, script):
    player.start()
    player.score(6, 5)
    player.roll(4)
    tab = open_tab(360, 640, java_script_enabled=script)
    page = tab.page
    tab.show(player)
    page.goto("/review?move=1")
    page.get_by_role("button", name="Play from here").click()
    page.wait_for_selector("#roll")
    tab.dice.will_show(3)
    for action, figures in (("roll", {"turn": 9}), ("hold", {"total": 9})):
        tab.ready()
        tab.button(action).click()
        tab.expect_seat(1, **figures)
    page.reload()
    tab.expect_seat(1, total=9)
    tab.ready()
    page.get_by_role("link", name="Leave practice").click()
    tab.expect_seat(1, total=11)
    tab.expect_seat(2, turn=4)


@pytest.mark.parametrize("path", ["/practice", "/practice?answers=hh&told=y", "/review?move=6"])
def test_a_puzzle_and_a_replay_fit_every_screen(tab, played, path):
    tab.show(played)
    tab.page.goto(path)
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.page.evaluate(BOARD_FAULTS) + tab.page.evaluate(PAGE_FAULTS) == [], (
            width,
            height,
        )


@pytest.mark.parametrize(("zone", "day"), [("Asia/Tokyo", "15"), ("America/Los_Angeles", "14")])
def test_a_first_visit_to_the_five_gets_the_players_own_day(open_tab, monkeypatch, zone, day):
    set_clock(monkeypatch, "2026-03-14T20:00Z" if day == "15" else "2026-03-15T03:00Z")
    page = open_tab(timezone_id=zone).page
    page.goto("/practice")
    expect(page.locator("[name=day]").first).to_have_value(f"2026-03-{day}")


def test_the_card_prints_on_one_page(tab):
    tab.page.goto("/learn?step=4")
    tab.clock.advance_until(".learn__card")
    assert tab.page.pdf().count(b"/Type /Page\n") == 1


def test_changing_the_language_keeps_ones_place_in_a_replay(tab, played):
    tab.show(played)
    tab.page.goto("/review?move=1")
    tab.page.get_by_role("link", name="Next").click()
    expect(tab.page.locator("#replay")).to_have_attribute("data-number", "2")
    tab.page.click(".languages summary")
    tab.page.click("a[lang=de]")
    expect(tab.page.locator("html[lang=de] #replay")).to_have_attribute("data-number", "2")
