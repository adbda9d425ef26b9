"""Whole games between real browsers, on real servers, while the relay comes and goes."""

import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.layout import BOARD_FAULTS, PAGE_FAULTS
from tests.support.relay import redis_server, redis_url
from tests.support.server import serving

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"
CLOSED_SHEET = """navigator.share = async () => { throw new DOMException("", "AbortError"); }"""
SOON = 15_000


def invite(tab, site="", **fields):
    query = "".join(f"&{name}={value}" for name, value in fields.items())
    tab.page.goto(f"{site}/setup?apart=y&name1=Ada&name2=Bo{query}")
    tab.ready()
    tab.button("setup").click()
    tab.page.wait_for_url("**/play/*")
    return urlsplit(tab.page.get_attribute("a[data-invite]", "href")).path


def site_of(server):
    return f"http://127.0.0.1:{server.port}"


def stamp_of(tab):
    return tab.page.get_attribute("#moment", "data-stamp")


def take_a_turn(tab):
    """Gives the number of presses."""
    presses = 0
    while tab.button("roll").count():
        tab.press("hold" if presses else "roll")
        presses += 1
    return presses


def catch_up(tab, other, has_script=True):
    if not has_script:
        tab.ready()
        tab.page.get_by_role("link", name="See what has happened").click()
    expect(tab.page.locator("#moment")).to_have_attribute(
        "data-stamp", stamp_of(other), timeout=SOON
    )


def play_out(mover, waiter, without_script=None):
    presses = 0
    while not mover.page.locator("[data-winner]").count():
        presses += take_a_turn(mover)
        catch_up(waiter, mover, waiter is not without_script)
        mover, waiter = waiter, mover
    return presses


@pytest.mark.real_time
@pytest.mark.parametrize("script", [True, False], ids=["script on", "script off"])
def test_a_whole_game_and_a_rematch_from_one_link_on_two_workers(open_tab, script):
    with serving(WEB_CONCURRENCY="2") as server:
        ada, bo = open_tab(360, 640), open_tab(360, 640, java_script_enabled=script)
        bo.page.goto(site_of(server) + invite(ada, site_of(server), goal=20, start1=12, start2=12))
        presses = play_out(ada, bo, None if script else bo)
        assert ada.moves == bo.moves == presses
        bo.press("new")
        catch_up(ada, bo)
        expect(ada.page.locator("[data-wins]")).to_have_text(["1 win"])
        assert ada.page.title().startswith("Your turn!")


@pytest.mark.real_time
def test_on_two_instances_a_game_outlasts_a_stalled_and_a_dead_redis(open_tab, redis):
    settings = {"REDIS_URL": redis_url(redis)}
    with serving(**settings) as one, serving(**settings) as two, ExitStack() as later:
        ada, bo = open_tab(), open_tab()
        bo.page.goto(site_of(two) + invite(ada, site_of(one), goal=30, start1=16, start2=16))
        presses = take_a_turn(ada)
        catch_up(bo, ada)

        psutil.Process(redis.process.pid).suspend()
        presses += take_a_turn(bo)
        link = urlsplit(bo.page.get_attribute(".moves a[data-send]", "href")).path
        ada.page.goto(site_of(one) + link)
        redis.kill()
        presses += take_a_turn(ada)
        later.enter_context(redis_server(redis.port))
        catch_up(bo, ada)
        assert presses + play_out(bo, ada) == ada.moves == bo.moves


@pytest.mark.real_time
def test_a_game_outlasts_a_wiped_store_and_a_restart(open_tab, tmp_path):
    ada, bo, folder = open_tab(), open_tab(), tmp_path / "relay"
    with serving(PIG_RELAY_FOLDER=str(folder)) as server:
        bo.page.goto(site_of(server) + invite(ada, site_of(server), goal=30, start1=16, start2=16))
        presses = take_a_turn(ada)
        shutil.rmtree(folder)
        catch_up(bo, ada)
        presses += take_a_turn(bo)
    with serving(PORT=str(server.port)):
        catch_up(ada, bo)
        assert presses + play_out(ada, bo) == ada.moves == bo.moves


def test_the_other_phone_sees_each_die_and_keeps_what_is_being_typed(open_tab):
    ada, bo = open_tab(360, 640), open_tab(360, 640)
    bo.page.goto(invite(ada))
    bo.page.fill("[name=name]", "Bob")
    for face, points in (5, 5), (3, 8):
        ada.roll(face)
        bo.clock.advance_until(f".stake__dice img[alt='{face}']")
        bo.expect_seat(1, turn=points)
    ada.hold()
    bo.clock.advance_until("#roll")
    bo.ready()
    bo.button("seat").first.click()
    expect(bo.page.locator("[data-mine] bdi")).to_have_text("Bob")
    for tab in ada, bo:
        tab.ready()
        assert tab.page.evaluate(BOARD_FAULTS) + tab.page.evaluate(PAGE_FAULTS) == []
        assert_accessible(tab, "live")


def test_a_page_that_is_left_alone_stops_asking_until_it_is_touched(open_tab):
    ada, bo = open_tab(), open_tab()
    link = invite(ada)
    with bo.page.expect_response("**/play/news/*"):  # The script that asks is loaded last.
        bo.page.goto(link)
    bo.page.evaluate("testClock.jump(11 * 60_000)")
    bo.clock.advance_until("[data-dozing]")
    ada.roll(4)
    bo.clock.advance(5000)
    bo.expect_seat(1, turn=0)
    bo.page.mouse.click(5, 300)
    bo.clock.advance_until("[data-seat='1'][data-turn='4']")


@pytest.mark.parametrize("sheet", [SHARE_SHEET, CLOSED_SHEET, "delete Navigator.prototype.share"])
def test_the_invitation_goes_to_the_share_sheet_or_else_is_copied(open_tab, sheet):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(sheet)
    invite(tab)
    tab.page.evaluate("navigator.clipboard.writeText('before')")
    tab.ready()
    tab.page.get_by_role("link", name="Send the invitation").click()
    text = f"Come and play Pig with me! {tab.page.url}"
    if "delete" in sheet:
        expect(tab.page.locator("a[data-invite]")).to_contain_text("Copied.")
    assert tab.page.evaluate("window.shared") == ({"text": text} if sheet == SHARE_SHEET else None)
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == (text if "delete" in sheet else "before")


def test_without_script_the_link_is_there_to_copy_and_nothing_leads_back_to_ones_own(open_tab):
    tab = open_tab(360, 640, java_script_enabled=False)
    invite(tab)
    tab.hold()
    expect(tab.page.get_by_label("Link to copy")).to_be_in_viewport()
    expect(tab.page.locator("a[data-send]")).to_be_hidden()
