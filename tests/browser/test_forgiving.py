import pytest
from playwright.sync_api import expect


@pytest.fixture(params=[False, True], ids=["script off", "script on"])
def tab(open_tab, request):
    return open_tab(360, 640, java_script_enabled=request.param)


def test_slips_are_mended_without_losing_the_game(tab):
    page = tab.page
    tab.start()
    tab.roll(6)
    tab.hold()
    expect(page.get_by_role("button", name="Take back Ada’s Hold")).to_be_in_viewport(ratio=1)
    tab.press("undo")
    tab.ready()
    page.get_by_role("link", name="Settings").click()
    page.fill("#name1", "Adah")
    page.press("#name1", "Enter")
    expect(page.locator("h1")).to_have_text("Adah’s turn")
    tab.press("new")
    expect(tab.button("resume")).to_be_in_viewport(ratio=1)
    tab.press("resume")
    tab.expect_seat(1, turn=6)


def test_typing_replaces_a_default_name_and_how_to_play_keeps_it(tab):
    page = tab.page
    page.goto("/")
    page.click("#name1")
    page.keyboard.type("Ada")
    tab.add_player(3)
    ways_back = [page.go_back]
    if page.locator("html.scripted").count():
        ways_back.append(page.locator("html.scripted #play").click)
    for go_back in ways_back:
        page.get_by_role("link", name="How to play").click()
        expect(page.locator("h1")).to_have_text("How to play Pig")
        go_back()
        expect(page.locator("#name1")).to_have_value("Ada")
    tab.ready()
    tab.button("setup").click()
    expect(page.locator("[data-seat] bdi")).to_have_text(["Ada", "Player 2", "Player 3"])


def test_a_refused_menu_is_still_there_after_the_rules_are_read(tab):
    page = tab.page
    page.goto("/")
    page.fill("#name1", "Ada")
    page.fill("#goal", "7")
    page.press("#goal", "Enter")
    expect(page.locator(".error-summary")).to_be_visible()
    tab.ready()
    rules = page.get_by_role("link", name="How to play")
    if rules.get_attribute("target"):
        with page.context.expect_page() as opened:
            rules.click()
        expect(opened.value.locator("h1")).to_have_text("How to play Pig")
    else:
        rules.click()
        expect(page.locator("h1")).to_have_text("How to play Pig")
        page.go_back()
    expect(page.locator("#name1")).to_have_value("Ada")


def test_make_it_even_is_seen_and_then_played(tab):
    page = tab.page
    page.goto("/")
    page.click("text=House rules")
    page.click("text=A fair start")
    page.select_option("#plays2", "beginner")
    page.get_by_role("button", name="Make it even").click()
    expect(page.locator("#evened")).to_be_in_viewport()
    head_start = page.input_value("#start2")
    expect(page.locator("#evened")).to_contain_text(f"head start of {head_start} points")
    tab.ready()
    tab.button("setup").click()
    tab.expect_seat(2, total=head_start)


def test_the_menus_link_follows_what_is_chosen(tab):
    page = tab.page
    page.goto("/")
    page.fill("#name1", "Ada")
    page.click("text=House rules")
    page.check("[value=big]")
    page.click("text=Link to these settings")
    if page.get_by_text("Update the link").is_visible():
        page.click("text=Update the link")
        page.wait_for_url("**/setup/link")
    page.goto(page.input_value("#link"))
    expect(page.locator("[value=big]")).to_be_checked()
    expect(page.locator("#name1")).to_have_value("")
