import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_a_whole_game(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    page = tab.page
    page.goto("/")
    page.get_by_label("Player 1’s name").fill("🐷" * 24)
    page.locator("#goal").press("Home")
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
    tab_to("#goal")
    keys.press("Home")
    tab_to("dialog button")
    keys.press("Enter")
    expect(page.locator("h1")).to_have_text("Mr H’s turn")
    tab.dice.will_show(*[6] * 10)
    for key in ["Enter", "h", *["Space"] * 4, *"rRrrr"]:
        tab.ready()
        with tab.moving():
            keys.press(key)
    tab_to("[data-action=hold] button")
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
    expect(tab.button("hold")).to_be_focused()
    assert tab.page.evaluate("history.length") == entries


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_back_and_reload_show_the_game_as_it_stands(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    tab.start()
    tab.roll(4)
    tab.page.click("text=Strategy lab")
    tab.page.click("text=Play")
    tab.roll(5)
    tab.page.reload()
    tab.expect_seat(1, turn=9)
    while not tab.page.url.endswith("/strategy"):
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


def test_offline_says_so_and_a_retry_is_safe(tab):
    tab.start()
    tab.page.context.set_offline(True)
    tab.button("roll").click()
    expect(tab.page.locator("#notice")).to_contain_text("Nothing is lost")
    expect(tab.page.locator("#announcer")).to_contain_text("Nothing is lost")
    tab.page.context.set_offline(False)
    tab.roll(4)
    expect(tab.page.locator("#notice")).to_be_hidden()
    assert tab.moves == 1


@pytest.mark.parametrize("gap", [0, 120, 300])
def test_a_double_click_on_hold_does_not_skip_the_opponent(tab, gap):
    tab.start()
    tab.roll(4)
    tab.button("hold").hover()
    for count in (1, 2):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        tab.page.wait_for_timeout(gap)
    tab.expect_seat(1, total=4)
    tab.ready()
    tab.page.reload()
    assert tab.moves == 2


def test_two_quick_key_presses_do_not_skip_the_opponent(tab):
    tab.start()
    with tab.moving():
        tab.page.keyboard.press("h")
    tab.page.keyboard.press("h")
    tab.ready()
    tab.page.reload()
    assert tab.moves == 1


@pytest.mark.parametrize("key", ["r", "Enter"])
def test_a_held_key_does_not_roll_for_the_next_player(tab, key):
    tab.start()
    tab.dice.will_show(1)
    with tab.moving():
        tab.page.keyboard.down(key)
    tab.ready()
    for _ in range(5):
        tab.page.keyboard.down(key)
        tab.page.wait_for_timeout(30)
    tab.page.reload()
    assert tab.moves == 1


@pytest.mark.parametrize(("first", "moves"), [(4, 2), (1, 1)])
def test_a_press_during_a_request_waits_its_turn_unless_the_turn_passes(tab, first, moves):
    tab.start()
    tab.dice.will_show(first, 5)
    held = []
    tab.page.route("**/roll", lambda route: route.continue_() if held else held.append(route))
    tab.button("roll").click()
    tab.button("roll").click()
    tab.page.wait_for_timeout(100)
    assert len(tab.dice.queue) == 2
    held[0].continue_()
    tab.page.wait_for_selector(f'main[data-stamp$=".{moves}"]')
    tab.ready()
    assert len(tab.dice.queue) == 2 - moves


def test_new_game_asks_first_when_a_game_is_under_way(tab):
    tab.start()
    tab.roll(4)
    tab.page.once("dialog", lambda dialog: dialog.dismiss())
    tab.button("new").click()
    tab.roll(2)
    tab.expect_seat(1, turn=6)
    tab.page.once("dialog", lambda dialog: dialog.accept())
    tab.press("new")
    tab.expect_seat(1, turn=0)


def test_keys_can_be_switched_off_for_good(tab):
    tab.start()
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
    page.keyboard.press("m")
    page.reload()
    tab.roll(4)
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("tones") == 0


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_dice_tumble_unless_motion_is_reduced(open_tab, motion):
    tab = open_tab(reduced_motion=motion)
    tab.start()
    tab.roll(4)
    expect(tab.page.get_by_alt_text("4")).to_have_css(
        "animation-name", "none" if motion == "reduce" else "tumble"
    )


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
    expect(page.locator("#name3")).to_have_value("Player 3")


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


@pytest.mark.parametrize("gesture", ["hover", "focus", "tap"])
def test_the_credits_open_with_no_script(open_tab, gesture):
    tab = open_tab(java_script_enabled=False, has_touch=True)
    tab.start()
    expect(tab.page.get_by_text("MrCoser")).to_be_hidden()
    getattr(tab.page.locator(".sleeve div" if gesture == "focus" else ".sleeve b"), gesture)()
    expect(tab.page.get_by_text("MrCoser")).to_be_visible()
