import pytest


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


def test_with_no_script_a_second_click_misses_the_next_players_buttons(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab.start()
    tab.roll(4)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # However slow the machine.
    tab.hold()
    tab.page.mouse.down()
    tab.page.mouse.up()
    tab.page.wait_for_timeout(300)
    assert tab.moves == 2
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    tab.hold()
    assert tab.moves == 3


PRESS_H_JUST_AFTER_THE_ANSWER = """addEventListener("swapped", () => setTimeout(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "h", bubbles: true}));
    document.body.dataset.pressed = "";
}, 100), {once: true})"""


def test_two_quick_key_presses_do_not_skip_the_opponent(tab):
    tab.start()
    tab.page.evaluate(PRESS_H_JUST_AFTER_THE_ANSWER)
    tab.page.keyboard.press("h")
    tab.page.wait_for_selector("body[data-pressed]")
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
