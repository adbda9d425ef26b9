"""Whole games and the layout in Firefox, new and old, with find-as-you-type on, and in WebKit."""

import time
from contextlib import ExitStack
from itertools import chain

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.support import engines
from tests.support.layout import BOARD_FAULTS, PAGE_FAULTS, boards_for_two, crowded_boards
from tests.support.player import COOKIE

# Selenium's WebKit driver calls Selenium in a way that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


class Window:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.05)
        return wait.until(lambda driver: driver.find_element("css selector", selector))

    def texts(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent.trim())"
        )
        return self.driver.execute_script(script, selector)

    def ready(self):
        time.sleep(0.7)
        self.find("[data-state=ready]")

    def press(self, action):
        self.ready()
        self.find(f"[data-action={action}] button").click()

    def type(self, key):
        self.ready()
        ActionChains(self.driver).send_keys(key).perform()

    def start(self, address, second_seat):
        self.driver.get(f"{address}/setup?goal=50")
        self.ready()
        self.find(f"[name=seat2][value={second_seat}]").click()
        self.ready()
        self.find("#complete").click()
        self.ready()


@pytest.fixture(scope="module", params=["firefox", "firefox99", "webkit"])
def driver(request, missing):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(getattr(engines, request.param)())
        except FileNotFoundError as error:
            missing(f"Cannot play in {request.param}. {error}")
        yield driver


@pytest.fixture
def window(driver, address):
    driver.get(f"{address}/health")
    driver.delete_all_cookies()
    engines.resize(driver, 1200, 800)
    return Window(driver)


@pytest.mark.parametrize("screen", [(360, 640), (640, 360), (1366, 650)], ids=str)
def test_every_board_and_page_is_laid_out_without_a_fault(driver, address, player, screen):
    def check(state, *scripts):
        driver.execute_script("document.getAnimations().forEach((each) => each.finish())")
        for script in scripts:
            assert driver.execute_script(f"return (\n{script})()") == [], state

    engines.resize(driver, *screen)
    driver.get(f"{address}/health")
    for state in chain(crowded_boards(player), boards_for_two(player)):
        driver.add_cookie({"name": COOKIE, "value": player.cookie})
        driver.get(address)
        check(state, BOARD_FAULTS, PAGE_FAULTS)
    for path in (
        "/setup",
        "/rules",
        "/review",
        "/history",
        "/review?move=3",
        "/practice",
        "/games",
    ):
        driver.get(address + path)
        driver.execute_script("document.querySelectorAll('details').forEach(d => d.open = true)")
        check(path, PAGE_FAULTS)


def test_an_unchecked_radio_is_an_empty_ring(window, address):
    window.driver.get(f"{address}/setup")
    ring = window.find("[name=rules]:not(:checked)").value_of_css_property
    assert (ring("appearance"), ring("background-color")) == ("none", "rgba(0, 0, 0, 0)")


def test_a_whole_hot_seat_game(window, address, dice, link):
    window.start(address, "human")
    dice.will_show(4, 1, *[6] * 9)
    ActionChains(window.driver).double_click(window.find("[data-action=roll] button")).perform()
    window.press("roll")
    window.ready()
    assert window.texts(".bust__words")[-1] == "Rolled a 1: Player 1 loses 4 from this turn."
    for key in [Keys.ENTER, Keys.SPACE, *"rrrrrrrh"]:
        window.type(key)
    window.ready()
    assert window.texts("h1, .seat__total b") == ["0", "54", "Player 2 wins!"]
    assert link.posts == ["/setup", *["/roll"] * 11, "/hold"]


def test_a_whole_game_against_the_computer(window, address, dice, link):
    window.start(address, "steady")
    dice.will_show(5, *[6] * 4, *[6] * 4, 2)
    window.press("roll")
    window.press("hold")
    window.find('[data-seat="2"][data-turn="12"]')
    assert window.texts("h1") == ["Steady Pig’s turn"]
    window.press("hold")
    window.find("[data-state=revealing]")
    window.find("[data-action=roll] button").click()
    window.ready()
    assert window.texts("h1, .seat__total b") == ["5", "48", "Player 1’s turn"]
    window.press("hold")
    window.ready()
    assert window.texts("h1") == ["Steady Pig wins!"]
    assert link.posts == ["/setup", "/roll", *["/hold"] * 3]


def test_reading_the_rules_keeps_what_was_typed(window, address):
    driver = window.driver
    driver.get(f"{address}/setup")
    window.find("#name1").send_keys("Ada")
    links = driver.find_elements("css selector", "dialog header a")
    (link,) = [each for each in links if each.is_displayed()]
    in_a_new_tab = link.get_attribute("target")
    link.click()
    if in_a_new_tab:
        WebDriverWait(driver, 30).until(lambda _: len(driver.window_handles) == 2)
    else:
        window.find(".article")
        driver.back()
    window.ready()
    assert window.find("#name1").get_property("value") == "Ada"
