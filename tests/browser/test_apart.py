"""A whole game between two browsers on two instances, through an untidy chat."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.server import serving

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def take_a_turn(tab):
    """Gives the link to send."""
    while tab.button("roll").count():
        at_stake = int(tab.page.get_attribute("[data-seat][aria-current]", "data-turn"))
        tab.press("hold" if at_stake >= 8 or "win" in tab.button("hold").inner_text() else "roll")
    return tab.page.get_attribute("a[data-send]", "href")


def totals(tab):
    return [each.get_attribute("data-total") for each in tab.page.locator("[data-seat]").all()]


@pytest.mark.parametrize("script", [True, False], ids=["script on", "script off"])
def test_links_that_come_twice_late_and_out_of_order_make_one_game(open_tab, script):
    with (
        serving(SECRET_KEY="one", SECRET_KEY_FALLBACKS="two") as one,
        serving(SECRET_KEY="two", SECRET_KEY_FALLBACKS="one") as two,
    ):
        ada, bo = open_tab(360, 640), open_tab(360, 640, java_script_enabled=script)
        hosts = {ada: f"http://127.0.0.1:{one.port}", bo: f"http://127.0.0.1:{two.port}"}
        ada.page.goto(f"{hosts[ada]}/setup?apart=y&goal=20&name1=Ada&name2=Bo")
        ada.ready()
        ada.button("setup").click()
        ada.page.wait_for_url("**/play/*")
        chat, sender, receiver = [], ada, bo
        while not sender.page.locator("[data-winner]").count():
            chat.append(urlsplit(take_a_turn(sender)).path)
            # The newest link comes first. Then an old one comes late, and the newest again.
            receiver.page.goto(hosts[receiver] + chat[-1], wait_until="networkidle")
            if receiver.page.locator("[data-action=keep]:visible").count():
                receiver.ready()
                receiver.button("keep").click()
                expect(receiver.button("keep")).to_have_count(0)
            for link in chat[0], chat[-1] + "?utm_source=chat":
                receiver.page.goto(hosts[receiver] + link)
                assert totals(receiver) == totals(sender)
            sender, receiver = receiver, sender
        for tab in ada, bo:
            expect(tab.page.locator("[data-wins]")).to_have_text(["1 win"])
            tab.page.goto(f"{hosts[tab]}/games")
            expect(tab.page.locator("a[data-game]")).to_have_count(1)


@pytest.mark.parametrize("has_a_sheet", [True, False], ids=["share sheet", "clipboard"])
def test_send_opens_the_share_sheet_or_else_copies(open_tab, has_a_sheet):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(SHARE_SHEET if has_a_sheet else "delete Navigator.prototype.share")
    tab.start()
    tab.page.goto("/setup?apart=y")
    tab.ready()
    tab.button("setup").click()
    tab.page.wait_for_url("**/play/*")
    tab.roll(1)
    tab.ready()
    tab.page.get_by_role("link", name="Send to Bo").click()
    text = "Ada went bust, and now it is Bo’s turn."
    if has_a_sheet:
        assert tab.page.evaluate("window.shared") == {"text": f"{text} {tab.page.url}"}
    else:
        expect(tab.page.locator("a[data-send]")).to_contain_text("Copied.")
        assert tab.page.evaluate("navigator.clipboard.readText()") == f"{text} {tab.page.url}"
