"""Back returns to every page that answered a form, with what was typed in it."""

import pytest
from playwright.sync_api import expect

PRESSES = {
    "even": "[formaction='/setup/even']",
    "link": "[formaction='/setup/link']",
    "language": ".menu .languages button[lang=es]",
    "refusal": "#complete",
}


@pytest.fixture
def page(open_tab):
    page = open_tab(java_script_enabled=False).page
    page.goto("/")
    page.fill("#name1", "Ada")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    return page


@pytest.mark.parametrize("press", PRESSES)
def test_from_another_page(page, press):
    page.fill("#goal", "7" if press == "refusal" else "60")
    with page.expect_navigation():
        page.click(PRESSES[press])
    page.fill("#name2", "Bo")
    page.goto("/rules")
    page.go_back()
    expect(page.locator("#name1")).to_have_value("Ada")
    expect(page.locator("#name2")).to_have_value("Bo")


def test_from_the_game_that_a_mended_menu_started(page):
    page.fill("#goal", "7")
    page.click("#complete")
    page.wait_for_selector(".error-summary")
    page.fill("#goal", "70")
    page.click("#complete")
    page.wait_for_selector("#roll")
    page.go_back()
    expect(page.locator("#name1")).to_have_value("Ada")


def test_to_the_page_that_explains_an_expired_form(page):
    page.click("#complete")
    page.wait_for_selector("#roll")
    page.context.clear_cookies()
    with page.expect_navigation():
        page.click("#roll")
    words = page.inner_text("main")
    page.goto("/rules")
    page.go_back()
    assert page.inner_text("main") == words


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_after_forget_everything_back_shows_no_name_over_plain_http(open_tab, script, link):
    link.strips = "Clear-Site-Data"  # A browser ignores it, except on localhost and over HTTPS.
    tab = open_tab(java_script_enabled=script)
    page = tab.page
    page.goto("/")
    page.fill("#name1", "Ada")
    page.goto("/setup")
    page.fill("#name1", "Ada")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    with page.expect_navigation():
        page.click(".menu .languages button[lang=en]")
    tab.ready()
    page.click("#complete")
    page.wait_for_selector("#roll")
    for path in "/history", "/setup", "/forget":
        page.goto(path)
    with page.expect_navigation():
        page.click(".games__erase")
    while page.go_back() or page.url != "about:blank":
        typed = [each.input_value() for each in page.locator("input:visible").all()]
        assert "Ada" not in f"{page.inner_text('body')} {typed}", page.url
