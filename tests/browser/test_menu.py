import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_the_menu_shows_only_what_applies(open_tab, script):
    page = open_tab(java_script_enabled=script).page
    page.goto("/")
    for choose, appears in [("[value=doubles]", "#single1"), ("[value=custom]", "#double1")]:
        expect(page.locator(appears)).to_be_hidden()
        page.check(choose)
        expect(page.locator(appears)).to_be_visible()
    page.click("text=More players")
    expect(page.locator("#name3")).to_be_hidden()
    page.select_option("#seat3", "human")
    expect(page.locator("#name3")).to_have_attribute("placeholder", "Player 3")


def test_the_slider_shows_its_value_with_or_without_script(open_tab):
    plain, scripted = open_tab(java_script_enabled=False).page, open_tab().page
    for page in (plain, scripted):
        page.goto("/")
    for goal in ("50", "73", "199", "250"):
        for page in (plain, scripted):
            page.fill("#goal", goal)
        expect(scripted.locator(".slider b")).to_have_text(goal)
        expect(plain.locator(".slider")).to_have_css("--goal", goal)


def test_escape_closes_the_settings_and_a_refusal_takes_the_focus(tab):
    tab.start()
    for _ in tab.menu_states():
        pass
    expect(tab.page.locator(".error-summary")).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("h1")).to_have_text("Ada’s turn")
