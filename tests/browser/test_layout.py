import pytest
from playwright.sync_api import expect

from tests.support.layout import PAGE_FAULTS, SCREENS


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_on_a_phone_the_advice_is_in_view_and_no_key_is_mentioned(open_tab, seats):
    tab = open_tab(360, 640, has_touch=True, is_mobile=True)
    tab.start(coach="y", **{f"seat{number}": "human" for number in range(1, seats + 1)})
    tab.roll(6)
    expect(tab.page.locator(".coach header")).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_text("Keys:")).to_be_hidden()


@pytest.mark.parametrize("screen", [(360, 640), (1280, 800)], ids=str)
def test_the_points_at_stake_grow_and_are_the_largest_number(open_tab, player, screen):
    tab, sizes = open_tab(*screen), []
    player.start()
    for _ in range(3):
        player.roll(6)
        tab.show(player)
        size = "each => parseFloat(getComputedStyle(each).fontSize)"
        sizes.append(tab.page.locator(".stake__points b").evaluate(size))
    assert tab.page.locator(".seat__total b").first.evaluate(size) < sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("screen", [(360, 640), (1280, 800)], ids=str)
def test_the_die_that_busts_is_the_largest_thing_on_the_stage(open_tab, player, screen):
    tab = open_tab(*screen)
    player.start()
    player.roll(6, 1)
    tab.show(player)
    pictures = tab.page.locator(".stage :is(.die, .face):visible").all()
    die, *others = (each.bounding_box()["width"] for each in pictures)
    assert die > max(80, *others)


@pytest.mark.parametrize("width", [320, 375, 412, 460])
def test_no_word_in_the_settings_is_broken_or_cut(open_tab, width):
    tab = open_tab(width, 667)
    tab.start(seat2="steady", seat3="perfect")
    tab.page.goto("/setup")
    assert tab.page.evaluate(PAGE_FAULTS) == []


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_focusing_roll_never_scrolls_the_totals_away(open_tab, screen):
    tab = open_tab(*screen)
    tab.start()
    tab.hold()
    tab.page.reload()
    expect(tab.button("roll")).to_be_focused()
    assert tab.page.evaluate("scrollY") == 0


def test_player_one_is_on_the_left_and_quick_taps_cannot_zoom(tab):
    tab.start()
    one, two = (seat.bounding_box() for seat in tab.page.locator("[data-seat]").all())
    assert one["x"] + one["width"] < two["x"]
    assert (
        tab.page.evaluate("getComputedStyle(document.documentElement).touchAction")
        == "manipulation"
    )


@pytest.mark.parametrize("locale", ["en", "es", "de", "ar", "zh"])
def test_a_first_visit_through_to_the_first_roll_is_light(open_tab, address, locale):
    tab, responses = open_tab(locale=locale), []
    tab.page.on("response", lambda response: responses.append(response))
    tab.page.goto("/")
    tab.button("setup").click()
    tab.roll(6)
    tab.page.wait_for_load_state("networkidle")
    assert all(response.url.startswith(address) for response in responses)
    sizes = [int(response.headers["content-length"]) for response in responses]
    print(f"First visit in {locale}: {sum(sizes)} bytes in {len(sizes)} responses")
    assert sum(sizes) <= 36_000
