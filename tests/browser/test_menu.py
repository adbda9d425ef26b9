import pytest
from playwright.sync_api import expect

both_ways = pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])


@both_ways
def test_the_first_screen_fits_a_phone_and_offers_the_computer(open_tab, script):
    tab = open_tab(360, 640, java_script_enabled=script)
    tab.page.goto("/")
    for each in ".menu__header", ".mode", ".ways", "#complete", ".places":
        expect(tab.page.locator(each)).to_be_in_viewport(ratio=0.99)
    tab.page.get_by_label("Play the computer: Steady").check()
    tab.button("setup").click()
    expect(tab.page.locator("[data-seat] bdi")).to_have_text(["Player 1", "Steady Pig"])


@both_ways
def test_the_menu_shows_only_what_applies(open_tab, script):
    page = open_tab(java_script_enabled=script).page
    page.goto("/")
    page.click("text=House rules")
    for choose, appears in [("[value=doubles]", "#single1"), ("[value=custom]", "#double1")]:
        expect(page.locator(appears)).to_be_hidden()
        page.check(choose)
        expect(page.locator(appears)).to_be_visible()


@both_ways
def test_players_are_added_one_at_a_time_and_an_empty_seat_leaves_no_label(open_tab, script):
    tab = open_tab(java_script_enabled=script)
    tab.page.goto("/")
    names, offers = (
        tab.page.locator(f"{each}:visible") for each in (".entrant__name", ":text('Add a player')")
    )
    for number in range(3, 7):
        assert (names.count(), offers.count()) == (number - 1, 1)
        tab.add_player(number)
    assert (names.count(), offers.count()) == (6, 0)
    if script:
        tab.page.get_by_label("Remove Player 4").click()
    else:
        tab.page.select_option("#seat4", "empty")
    assert (names.count(), offers.count()) == (5, 1)


@both_ways
def test_the_line_under_house_rules_is_never_out_of_date(open_tab, script):
    page = open_tab(java_script_enabled=script).page
    page.goto("/")
    page.click("text=House rules")
    page.check("[value=big]")
    page.click("text=A fair start")
    page.fill("#start2", "12")
    page.check("[value=player1]" if script else "[value=rotate]")
    line = " ".join(" ".join(page.locator(".house__summary").all_inner_texts()).split())
    assert line == (
        "House rules Big Pig A fair start Player 1 starts Head starts"
        if script
        else "House rules As you have just set them A fair start As you have just set them"
    )


def test_the_slider_and_the_box_move_together(tab):
    page = tab.page
    page.goto("/")
    tab.ready()
    page.fill("#slider", "200")
    expect(page.locator("#goal")).to_have_value("200")
    page.fill("#goal", "73")
    expect(page.locator("#slider")).to_have_value("75")
    tab.button("setup").click()
    expect(page.locator(".goal b")).to_have_text("73")


@pytest.mark.parametrize(
    ("across", "down", "changes"), [(0, -120, False), (15, 90, False), (0, 0, True), (-40, 5, True)]
)
def test_a_scroll_that_begins_on_the_slider_leaves_the_goal_alone(open_tab, across, down, changes):
    tab = open_tab(360, 640, has_touch=True, is_mobile=True)
    tab.page.goto("/")
    tab.page.click("text=House rules")
    tab.ready()
    box, devtools = (
        tab.page.locator("#slider").bounding_box(),
        tab.page.context.new_cdp_session(tab.page),
    )
    x, y = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    for step in range(7):
        points = [{"x": x + across * step / 6, "y": y + down * step / 6}]
        kind = "touchMove" if step else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.page.wait_for_timeout(200)
    goal = tab.page.input_value("#goal")
    assert (goal != "100", tab.page.input_value("#slider")) == (changes, goal)


def test_escape_closes_the_settings_and_a_refusal_takes_the_focus(tab):
    tab.start()
    for _ in tab.menu_states():
        pass
    expect(tab.page.locator(".error-summary")).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("h1")).to_have_text("Ada’s turn")
