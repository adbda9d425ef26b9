import pytest
from playwright.sync_api import expect


def test_keys_can_be_switched_off_for_good(tab):
    tab.start()
    tab.more()
    tab.page.uncheck("#keys")
    tab.page.reload()
    tab.page.keyboard.press("h")
    tab.roll(4)
    tab.expect_seat(1, turn=4)
    expect(tab.page.locator("#keys")).not_to_be_checked()


COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
"""


def test_moves_make_sounds_but_loading_does_not_and_the_mute_is_remembered(tab):
    page = tab.page
    page.add_init_script(COUNT_TONES)
    heard = [page.evaluate("tones") for _ in tab.board_states()]
    assert heard[0] == 0
    assert heard == sorted(set(heard))
    page.reload()
    assert page.evaluate("tones") == 0
    tab.press("new")
    tab.ready()
    page.keyboard.press("m")
    page.reload()
    tab.roll(4)
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("tones") == 0


COUNT_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
"""


def test_the_screen_stays_awake_for_as_long_as_a_game_is_on(tab):
    tab.page.add_init_script(COUNT_LOCKS)
    tab.page.goto("/")
    held = [tab.page.evaluate("locks"), *(tab.page.evaluate("locks") for _ in tab.board_states())]
    assert held == [0, 1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_dice_tumble_unless_motion_is_reduced(open_tab, motion):
    tab = open_tab(reduced_motion=motion)
    tab.start()
    tab.roll(4)
    expect(tab.page.get_by_alt_text("4")).to_have_css(
        "animation-name", "none" if motion == "reduce" else "tumble"
    )
