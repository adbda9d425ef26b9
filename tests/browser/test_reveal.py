import pytest
from playwright.sync_api import expect

from app.analysis.cache import BusyError

WATCH = """(number) => {
    window.frames_seen = [];
    new MutationObserver(() => {
        const seat = document.querySelector(`[data-seat="${number}"]`);
        if (!seat) return;
        const frame = [
            seat.querySelector(".total b").textContent,
            seat.querySelector(".turn").innerText.replace(/\\D/g, ""),
            /wins|Winner|holds 24|holds 50/.test(document.body.innerText + document.title),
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
    tab.expect_seat(2, total=24)
    rolls = [f"0 {turn_total} false" for turn_total in (0, 6, 12, 18, 24)]
    assert tab.page.evaluate("frames_seen") == [*rolls, "24 0 true"]


def test_a_computers_win_is_not_given_away(tab):
    tab.start(seat2="steady", rules="doubles", goal="50")
    tab.roll((1, 2))
    tab.page.evaluate(WATCH, 2)
    tab.hold(then=[(5, 5)] * 5)
    expect(tab.button("roll")).to_be_visible()
    tab.expect_seat(2, winner="")
    *before, last = tab.page.evaluate("frames_seen")
    assert before == [f"0 {turn_total} false" for turn_total in range(0, 60, 10)]
    assert last == "50  true"


def test_a_computer_that_starts_is_watched_from_its_first_roll(tab):
    tab.page.goto("/")
    tab.page.select_option("#seat1", "easy")
    tab.dice.will_show(5, 6)
    tab.page.evaluate(WATCH, 1)
    tab.button("setup").click()
    tab.expect_seat(1, total=11)
    frames = tab.page.evaluate("frames_seen")
    assert frames == ["0 0 false", "0 5 false", "0 11 false", "11 0 false"]
    expect(tab.page.locator('[data-seat="1"] bdi')).to_have_text("Easy Pig")


@pytest.mark.parametrize(("press", "rolled"), [("Shift", 0), ("h", 0), ("r", 5), ("click", 0)])
def test_any_press_skips_and_only_roll_also_acts(tab, press, rolled):
    tab.start(seat2="steady")
    tab.hold(then=[2] * 10 + [5])
    tab.ready()
    if press == "click":
        tab.button("hold").click()
    else:
        tab.page.keyboard.press(press)
    assert tab.page.get_attribute('[data-seat="2"]', "data-total") == "20"
    tab.expect_seat(1, turn=rolled)
    tab.page.wait_for_timeout(100)
    tab.page.reload()
    assert tab.moves == 12 + bool(rolled)


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_a_whole_game_against_the_perfect_computer(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    tab.start(seat2="perfect", goal="50")
    tab.roll(3, 1, then=[4, 1])
    expect(tab.page.locator(".turns > li").first).to_contain_text("Bo loses 4 from this turn")
    tab.roll(*[6] * 8)
    tab.hold(then=[5] * 10)
    tab.expect_seat(2, total=50, winner="")
    tab.page.click("text=Review this game")
    expect(tab.page.locator('[data-review-seat="2"]')).to_have_attribute("data-cost", "0.00000000")


def test_a_move_is_still_revealed_when_the_coach_is_busy(tab, work, monkeypatch):
    def busy(*_):
        raise BusyError

    tab.start(seat2="easy", coach="y")
    monkeypatch.setattr(work, "get", busy)
    tab.page.evaluate(WATCH, 2)
    tab.hold(then=[5, 6])
    tab.expect_seat(2, total=11)
    assert "0 5 false" in tab.page.evaluate("frames_seen")
