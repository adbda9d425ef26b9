"""A double tap on anything that leads to the board makes no move there."""

import pytest

from tests.support.tab import middle_of

pytestmark = pytest.mark.timed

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
    # The screen, the gap in milliseconds, the link's delay in seconds, and what lies beneath.
    ((320, 568), 150, 0, "roll"),
    ((375, 667), 330, 0.1, "hold"),
    ((412, 915), 490, 0, "roll"),
    ((360, 640), 490, 0.3, "hold"),
]


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
@pytest.mark.parametrize("way", WAYS)
def test_the_second_tap_misses_roll_and_hold(open_tab, link, player, way, script):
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
        page.goto("/health")
        page.context.add_cookies(
            [{"name": c.key, "value": c.value, "url": page.url} for c in cookies]
        )
        page.goto("/")
        button = tab.middle(beneath)
        page.goto(path)
        page.evaluate("document.querySelector('footer details').open = true")
        tab.ready()
        link.delay = lambda delay=delay: delay
        tab.in_rhythm([middle_of(page.locator(selector).first), button], [gap], touch=True)
        page.wait_for_selector("#roll")
        page.wait_for_timeout(200)
        assert not [each for each in link.posts if each.endswith(("/roll", "/hold"))]
