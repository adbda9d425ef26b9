"""The class game on a projector, with a keyboard or a clicker."""

import pytest
from playwright.sync_api import expect


def click(tab, key, *rolls):
    tab.dice.will_show(*rolls)
    tab.clock.advance_until("[data-state=ready]")
    tab.page.keyboard.press(key)
    tab.clock.advance(0)


@pytest.mark.stopped_clock
def test_a_clicker_plays_it_and_the_class_has_time_to_sit_down(tab, link):
    tab.start_class("rounds=2")
    click(tab, "PageDown", 4)
    for key in "PageDown", "Enter", "Space", "n":
        tab.clock.advance(370)
        assert not tab.looks_ready("[data-clicker]")
        tab.page.keyboard.press(key)
    click(tab, "Space", 1)
    expect(tab.page.get_by_text("Bust!")).to_be_visible()
    click(tab, "ArrowRight")
    tab.page.reload()
    expect(tab.page.locator("h1")).to_have_text("Round 2 of 2")
    click(tab, "n")
    expect(tab.page.locator("[data-class-result]")).to_be_visible()
    assert link.posts == ["/class", "/class/roll", "/class/roll", "/class/next", "/class/next"]


@pytest.mark.parametrize("screen", [(1920, 1080), (1024, 768)], ids=str)
@pytest.mark.parametrize("whose", ["app", "own"])
def test_the_whole_game_is_on_one_screen_in_large_type(open_tab, screen, whose):
    tab = open_tab(*screen)
    tab.start_class(f"rules=two-dice&dice={whose}")
    for faces in [(6, 5)] * 12 + [(1, 1)]:
        tab.dice.will_show(faces)
        form = {
            x.get_attribute("name"): x.input_value()
            for x in tab.page.locator("[data-action=roll] [type=hidden]").all()
        }
        tab.page.request.post("/class/roll", form=form | {"die1": faces[0], "die2": faces[1]})
        tab.page.reload()
        expect(tab.page.locator(".class")).to_be_in_viewport(ratio=0.99)
        assert tab.page.locator(".class__stage .die").first.bounding_box()["height"] > screen[1] / 6
    assert tab.page.locator("#call").bounding_box()["height"] > screen[1] / 20
