import pytest
from playwright.sync_api import expect


@pytest.mark.stopped_clock
def test_a_press_shows_at_once_and_a_second_is_dropped(open_tab, link):
    tab = open_tab(reduced_motion="no-preference")
    tab.start()
    tab.dice.will_show(4, 4)
    tab.clock.delay_answers(3500)
    tab.button("roll").click()
    dice = tab.page.locator(".stake__dice .die")
    expect(dice).to_have_css("animation-name", "roll-over")
    assert tab.page.locator("#notice").is_hidden()
    tab.clock.advance(600)
    tab.click("roll")
    tab.page.keyboard.press("h")
    tab.clock.advance(1400)
    expect(tab.page.locator("#notice")).to_contain_text("Waiting")
    tab.clock.advance(1500)
    tab.expect_seat(1, turn=4)
    tab.ready()
    assert (link.posts, dice.get_attribute("alt")) == (["/setup", "/roll"], "4")
    expect(tab.page.locator("#notice")).to_be_hidden()


def test_a_move_is_one_request(tab):
    tab.start()
    tab.page.wait_for_load_state("networkidle")
    requests = []
    tab.page.on("request", lambda each: "/static/" in each.url or requests.append(each.method))
    tab.roll(4)
    assert requests == ["POST"]


@pytest.mark.parametrize("screen", [(320, 568), (640, 360), (1280, 800)], ids=str)
def test_offline_says_so_in_view_and_a_retry_is_safe(open_tab, screen):
    tab = open_tab(*screen)
    tab.start()
    tab.page.context.set_offline(True)
    tab.button("roll").click()
    notice = tab.page.locator("#notice")
    expect(notice).to_contain_text("did not count")
    expect(tab.page.locator("#announcer")).to_contain_text("did not count")
    expect(notice).to_be_in_viewport(ratio=1)
    box = notice.bounding_box()
    assert box["y"] + box["height"] < tab.button("roll").bounding_box()["y"]
    tab.page.context.set_offline(False)
    tab.roll(4)
    expect(notice).to_be_hidden()
    assert tab.moves == 1


def lose_the_request(route):
    route.abort()


def lose_the_page(route):
    """The cookie arrives, and the page does not."""
    route.fetch()
    route.abort()


def fail_at_the_proxy(route):
    route.fulfill(status=502, body="<main>Bad gateway</main>")


@pytest.mark.parametrize(
    ("fault", "notice", "turn"),
    [
        (lose_the_request, "did not count", 0),
        (fail_at_the_proxy, "did not count", 0),
        (lose_the_page, "counted", 4),
    ],
)
def test_the_notice_tells_whether_a_lost_move_counted(tab, fault, notice, turn):
    tab.start()
    tab.dice.will_show(4)
    tab.page.route("**/roll", fault)
    tab.button("roll").click()
    expect(tab.page.locator("#notice")).to_contain_text(notice)
    tab.expect_seat(1, turn=turn)


@pytest.mark.parametrize(("fault", "notice"), [(lose_the_request, ""), (lose_the_page, "counted")])
def test_when_that_cannot_be_known_a_second_press_still_makes_one_move(tab, fault, notice):
    tab.start()
    tab.dice.will_show(4, 4)
    tab.page.route("**/", lose_the_request)
    tab.page.route("**/roll", fault)
    tab.button("roll").click()
    expect(tab.page.locator("#notice")).to_contain_text("will not be played twice")
    tab.page.unroute_all()
    tab.press("roll")
    tab.expect_seat(1, turn=4)
    assert tab.page.text_content("#notice").rstrip(".").endswith(notice)


def test_a_menu_that_could_not_be_sent_keeps_what_was_typed(tab):
    tab.page.goto("/")
    tab.page.fill("#name1", "Ada")
    tab.page.route("**/setup", lose_the_request)
    tab.button("setup").click()
    expect(tab.page.locator("#notice")).to_be_in_viewport(ratio=1)
    expect(tab.page.locator("#name1")).to_have_value("Ada")
