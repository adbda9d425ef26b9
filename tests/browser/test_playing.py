import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_a_whole_game(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    page = tab.page
    page.goto("/")
    page.get_by_label("Player 1’s name").fill("🐷" * 24)
    page.fill("#goal", "50")
    page.get_by_role("button", name="Complete").click()
    expect(page.locator(".goal b")).to_have_text("50")
    expect(tab.button("roll")).to_be_focused()

    tab.roll(4, 1)
    expect(page.locator(".stage")).to_contain_text("loses 4 from this turn")
    assert "Player 2’s turn" in page.title()
    tab.roll(*[5] * 10)
    expect(page.get_by_alt_text("5")).to_be_visible()
    tab.hold()
    tab.expect_seat(2, total=50, winner="")
    expect(tab.button("roll")).to_have_count(0)
    tab.press("new")
    tab.expect_seat(2, total=0)
    expect(page.locator("[data-wins]")).to_have_text("1 win")


def test_a_whole_game_by_keyboard(tab):
    page, keys = tab.page, tab.page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if page.locator(f"{selector}:focus").count():
                expect(page.locator(":focus")).to_have_css("outline-style", "solid")
                return
            assert page.locator("dialog :focus").count() or not page.locator("dialog").count()
        pytest.fail(f"Tab never reached {selector}")

    page.goto("/")
    tab_to("#name1")
    keys.type("Mr H")
    tab_to("#slider")
    keys.press("Home")
    tab_to("#complete")
    keys.press("Enter")
    expect(page.locator("h1")).to_have_text("Mr H’s turn")
    tab.dice.will_show(*[6] * 10)
    for key in ["Enter", "h", *["Space"] * 4, *"rRrrr"]:
        tab.ready()
        with tab.moving():
            keys.press(key)
    tab_to("[data-action=hold] button")
    tab.ready()
    keys.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    tab.ready()
    keys.press("r")
    tab_to("[data-action=new] button")
    tab.expect_seat(2, total=54, winner="")
    keys.press("Enter")
    expect(tab.button("roll")).to_be_focused()


def test_a_move_keeps_the_page_its_history_and_the_live_region(tab):
    tab.start()
    tab.page.evaluate("window.region = document.getElementById('announcer')")
    entries = tab.page.evaluate("history.length")
    tab.roll(4)
    assert (
        tab.page.evaluate("region.isConnected && region.textContent")
        == "Ada rolls a 4: turn total 4. Ada’s turn."
    )
    tab.hold()
    expect(tab.button("roll")).to_be_focused()
    assert tab.page.evaluate("history.length") == entries


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_back_and_reload_show_the_game_as_it_stands(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    tab.start()
    tab.roll(4)
    tab.more()
    tab.page.click("#learn")
    tab.page.click("#play")
    tab.roll(5)
    tab.page.reload()
    tab.expect_seat(1, turn=9)
    while not tab.page.url.endswith("/learn"):
        tab.page.go_back()
    tab.page.go_back()
    tab.expect_seat(1, turn=9)
    assert tab.moves == 2


def test_a_second_tab_is_brought_up_to_date_and_moves_nothing(tab):
    tab.start()
    other = tab.page.context.new_page()
    other.goto("/")
    tab.roll(4)
    other.click("[data-action=hold] button")
    expect(other.locator("#notice")).to_contain_text("out of date")
    expect(other.locator('[data-seat="1"]')).to_have_attribute("data-turn", "4")


@pytest.mark.parametrize("gesture", ["hover", "focus", "tap"])
def test_the_credits_open_with_no_script(open_tab, gesture):
    tab = open_tab(java_script_enabled=False, has_touch=True)
    tab.start()
    expect(tab.page.get_by_text("MrCoser")).to_be_hidden()
    getattr(tab.page.locator(".credits__sleeve" if gesture == "focus" else ".credits b"), gesture)()
    expect(tab.page.get_by_text("MrCoser")).to_be_visible()


def test_more_opens_into_view_on_a_small_phone(open_tab):
    tab = open_tab(360, 640)
    tab.start()
    tab.more()
    expect(tab.page.get_by_role("link", name="All my games")).to_be_in_viewport(ratio=0.99)
