"""Chromium on a link with 300 ms of latency. Medians."""

from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.measure import heading, row
from tests.support.engines import chromium
from tests.support.server import serving

LATENCY_MS = 300
BYTES_A_SECOND = 400_000 // 8
UNLIMITED = -1
VISITS, ROLLS = 5, 15

_NOTE_READY = """new MutationObserver(() => {
    if (document.documentElement.classList.contains("scripted")) window.ready ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["class"]})"""
_TIME_A_ROLL = """async () => {
    const stamp = () => document.getElementById("moment").dataset.stamp;
    const [before, began] = [stamp(), performance.now()];
    document.querySelector("[data-action=roll] button").click();
    while (stamp() === before) await new Promise((resolve) => setTimeout(resolve));
    await Promise.all([...document.querySelectorAll(".stage img")].map((die) => die.decode()));
    return performance.now() - began;
}"""


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        visits = [_first_visit(browser, server.port) for _ in range(VISITS)]
        slow, wide = (_rolls(browser, server.port, speed) for speed in (BYTES_A_SECOND, UNLIMITED))
    heading("What", "Speed", "Time", "Round trips")
    ready, requests = median(ms for ms, _ in visits), visits[-1][1]
    for name, speed, ms in (
        (f"A first visit of {requests} requests, until the script is ready", "400 kbit/s", ready),
        ("A roll, from the press to its dice", "No limit", wide),
        ("The same", "400 kbit/s", slow),
    ):
        row(name, speed, f"{ms:,.0f} ms", f"{ms / LATENCY_MS:.2f}")


def _first_visit(browser: Browser, port: int) -> tuple[float, int]:
    with _throttled(browser, BYTES_A_SECOND) as page:
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        page.add_init_script(_NOTE_READY)
        page.goto(f"http://127.0.0.1:{port}/")
        return page.evaluate("window.ready"), len(requests)


def _rolls(browser: Browser, port: int, speed: int) -> float:
    with _throttled(browser, speed) as page:
        page.goto(f"http://127.0.0.1:{port}/")
        page.click("#complete")
        page.wait_for_selector("[data-action=roll]")
        times: list[float] = []
        for _ in range(ROLLS):
            page.wait_for_timeout(1000)
            times.append(page.evaluate(_TIME_A_ROLL))
        return median(times)


def _throttled(browser: Browser, speed: int) -> Page:
    page = browser.new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    link = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    return page
