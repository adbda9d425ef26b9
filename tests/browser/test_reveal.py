import pytest
from playwright.sync_api import expect

from app.work.line import BusyError
from tests.support.tab import middle_of

pytestmark = pytest.mark.stopped_clock

WATCH = """(number) => {
    window.frames_seen = [];
    new MutationObserver(() => {
        const seat = document.querySelector(`[data-seat="${number}"]`);
        if (!seat) return;
        const frame = [
            seat.querySelector(".seat__total b").textContent,
            seat.querySelector(".seat__change--staked b")?.innerText.slice(1) ?? 0,
            /wins!|Winner|holds 24|holds 50/.test(document.body.innerText + document.title),
        ].join(" ");
        if (frame !== frames_seen.at(-1)) frames_seen.push(frame);
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


@pytest.fixture
def tab(open_tab):
    return open_tab(reduced_motion="no-preference")


def test_a_computers_turn_is_shown_roll_by_roll_with_the_ending_last(tab):
    tab.start(seat2="steady")
    tab.roll(2)
    tab.page.evaluate(WATCH, 2)
    tab.hold(then=[6, 6, 6, 6])
    tab.ready()
    tab.expect_seat(2, total=24)
    rolls = [f"0 {turn_total} false" for turn_total in (0, 6, 12, 18, 24)]
    assert tab.page.evaluate("frames_seen") == [*rolls, "24 0 true"]


def test_a_computers_win_is_not_given_away(tab):
    tab.start(seat2="steady", rules="doubles", goal="50")
    tab.roll((1, 2))
    tab.page.evaluate(WATCH, 2)
    tab.hold(then=[(5, 5)] * 5)
    expect(tab.button("roll")).to_be_visible()
    tab.ready()
    tab.expect_seat(2, winner="")
    *before, last = tab.page.evaluate("frames_seen")
    assert before == [f"0 {turn_total} false" for turn_total in range(0, 60, 10)]
    assert last == "50 0 true"


def test_a_computer_that_starts_is_watched_from_its_first_roll(tab):
    tab.page.goto("/")
    tab.page.click("text=House rules")
    tab.page.select_option("#seat1", "easy")
    tab.dice.will_show(5, 6)
    tab.page.evaluate(WATCH, 1)
    tab.button("setup").click()
    tab.ready()
    tab.expect_seat(1, total=11)
    frames = tab.page.evaluate("frames_seen")
    assert frames == ["0 0 false", "0 5 false", "0 11 false", "11 0 false"]
    expect(tab.page.locator('[data-seat="1"] bdi')).to_have_text("Easy Pig")


def watch_the_computer(tab):
    """Ada, a computer on a long turn, and Cy."""
    tab.start(seat2="steady", seat3="human", name3="Cy")
    tab.hold(then=[2] * 10)
    tab.clock.advance_until("[data-state=revealing]")


SKIPS = {
    "roll": lambda tab: tab.click("roll"),
    "hold twice": lambda tab: [tab.click("hold") for _ in range(2)],
    "new game": lambda tab: tab.click("new"),
    "the table": lambda tab: tab.page.click(".seat"),
    "a link": lambda tab: tab.page.mouse.dblclick(*middle_of(tab.page.get_by_text("Settings"))),
    **{
        key: lambda tab, key=key: tab.page.keyboard.press(key) for key in ("Space", "Enter", *"rhx")
    },
}


@pytest.mark.parametrize("press", SKIPS)
def test_a_press_that_skips_does_only_that(tab, link, press):
    watch_the_computer(tab)
    expect(tab.button("roll")).to_be_disabled()
    SKIPS[press](tab)
    assert tab.page.inner_text("h1") == "Cy’s turn"
    tab.ready()
    assert (link.posts, tab.page.inner_text("h1")) == (["/setup", "/hold"], "Cy’s turn")
    expect(tab.button("roll")).to_be_focused()


def test_mute_and_the_coach_do_their_own_job_and_do_not_skip(tab):
    watch_the_computer(tab)
    tab.page.click("#mute")
    tab.page.click("#more")
    tab.page.click("text=Show coach")
    expect(tab.page.get_by_text("Hide coach")).to_be_visible()
    tab.page.keyboard.press("Tab")
    assert tab.page.inner_text("h1") == "Bo’s turn"
    expect(tab.page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    assert not tab.page.locator(".coach").count()
    tab.ready()
    expect(tab.page.locator(".coach")).to_be_visible()


@pytest.mark.parametrize(
    ("goal", "status"), [("250", "Ada’s turn"), ("50", "Bo wins!")], ids=["hold", "new game"]
)
def test_a_tap_just_after_the_reveal_ends_is_dropped(tab, link, goal, status):
    tab.start(seat2="steady", rules="big", goal=goal)
    tab.hold(then=[(6, 6), (1, 1) if goal == "250" else (5, 5)])
    if goal == "50":
        tab.hold(then=[(2, 2)])
    tab.clock.advance_until("h1", status, then=400)
    tab.page.locator(".moves form:last-child button").evaluate("(button) => button.click()")
    tab.ready()
    assert (set(link.posts), tab.page.inner_text("h1")) == ({"/setup", "/hold"}, status)
    assert len(link.posts) == (3 if goal == "50" else 2)


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_a_whole_game_against_the_perfect_computer(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    tab.start(seat2="perfect", goal="50")
    tab.roll(3, 1, then=[4, 1])
    expect(tab.page.locator(".turns > li").first).to_contain_text("Bo loses 4 from this turn")
    tab.rush(*[6] * 8)
    tab.hold(then=[5] * 10)
    tab.expect_seat(2, total=50, winner="")
    tab.ready()
    tab.page.click("text=Review this game")
    expect(tab.page.locator('[data-review-seat="2"]')).to_have_attribute("data-cost", "0.00000000")


def test_a_move_is_still_revealed_when_the_coach_is_busy(tab, work, monkeypatch):
    def busy(*_):
        raise BusyError

    tab.start(seat2="easy", coach="y")
    monkeypatch.setattr(work, "table", busy)
    tab.page.evaluate(WATCH, 2)
    tab.hold(then=[5, 6])
    tab.ready()
    tab.expect_seat(2, total=11)
    assert "0 5 false" in tab.page.evaluate("frames_seen")


def test_taps_that_were_meant_for_the_computers_turn_do_not_erase_its_ending(tab, link):
    tab.start(seat2="steady", rules="doubles", goal="50")
    tab.hold(then=[(5, 5)] * 5)
    assert tab.page.title() == "A computer is playing · Pig"
    tab.clock.advance_until("[data-winner]")
    tab.in_rhythm([tab.middle("new")] * 3, [250] * 2)
    tab.ready()
    assert link.posts == ["/setup", "/hold"]
