"""A double tap on anything that leads to the board makes no move there."""

import pytest

from tests.support.tab import middle_of

pytestmark = pytest.mark.stopped_clock

WAYS = {
    "Complete": ("/setup", "#complete"),
    "Save": ("/setup", "button:text-is('Save'):visible"),
    "Cancel": ("/setup", "#cancel"),
    "Play": ("/rules", "#play"),
    "the pig": ("/strategy", ".top__brand"),
    "Carry on": ("{link}", "[action='/resume'] button"),
    "Play from here": ("/review?move=1", "[action='/practice/play'] button"),
    "a language": ("/", "footer a[lang=de]"),
}
TAPS = [
    # The screen, the gap and the link's delay in milliseconds, and what lies beneath.
    ((320, 568), 150, 0, "roll"),
    ((375, 667), 330, 100, "hold"),
    ((412, 915), 490, 0, "roll"),
    ((360, 640), 490, 300, "hold"),
]


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
@pytest.mark.parametrize("way", WAYS)
def test_the_second_tap_misses_roll_and_hold(open_tab, address, link, player, way, script):
    tab = open_tab(java_script_enabled=script, has_touch=True)
    page, (path, selector) = tab.page, WAYS[way]
    player.start()
    player.roll(2)
    path = path.format(link=player.link().removeprefix("http://localhost"))
    player.press("/new")
    player.roll(4)
    cookies = [player.client.get_cookie(name) for name in ("pig_game", "pig_games")]
    first = list(WAYS).index(way) + script
    for (width, height), gap, delay, beneath in (TAPS * 4)[first : first + 2]:
        page.set_viewport_size({"width": width, "height": height})
        page.context.add_cookies(
            [{"name": c.key, "value": c.value, "url": address} for c in cookies]
        )
        page.goto("/")
        button = tab.middle(beneath)
        page.goto(path)
        page.evaluate("document.querySelector('footer details').open = true")
        tab.ready()
        # A board that is already here must not be taken for the one that arrives.
        page.evaluate("document.getElementById('roll')?.removeAttribute('id')")
        page.touchscreen.tap(*middle_of(page.locator(selector).first))
        page.wait_for_selector("html.scripted #roll" if script else "#roll")
        page.wait_for_load_state()
        tab.clock.advance(gap - delay)
        page.touchscreen.tap(*button)
        tab.settle()
        assert not [each for each in link.posts if each.endswith(("/roll", "/hold"))]
