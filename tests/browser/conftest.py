import threading

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.support.browser_clock import Clock, RealClock
from tests.support.engines import chromium
from tests.support.link import Link
from tests.support.tab import Tab

NO_BROWSER = (
    "No Chromium on PATH. Install it (Debian: apt install chromium), "
    "or put Google Chrome on PATH as google-chrome."
)


@pytest.fixture(scope="session")
def browser(missing):
    try:
        path = chromium()
    except FileNotFoundError:
        missing(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def link(app):
    return Link(app)


@pytest.fixture
def address(link):
    """The app in this process, so that its dice can be scripted."""
    server = make_server("127.0.0.1", 0, link, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    thread.join()


@pytest.fixture
def open_tab(request, browser, address, dice):
    """Opens a browser of its own. Any script or CSP error in it fails the test."""
    tabs, marked = [], request.node.get_closest_marker

    def open_tab(width=1280, height=800, **options):
        options = {
            "reduced_motion": "reduce",
            "viewport": {"width": width, "height": height},
        } | options
        page = browser.new_context(base_url=address, **options).new_page()
        if marked("real_time"):
            clock = RealClock(page)
        else:
            has_script = options.get("java_script_enabled", True)
            clock = Clock(page, bool(marked("stopped_clock")), has_script)
        tabs.append(Tab(page, address, dice, clock))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
