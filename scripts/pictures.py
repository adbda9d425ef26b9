"""Draws the home screen's icons, the preview card and the README's screenshot, in Chromium."""

import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from werkzeug.serving import make_server

from app import create_app
from app.web.http.manifest import ICON_SIZES
from tests.support.dice import ScriptedDice
from tests.support.engines import chromium

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "static" / "img"
# A phone may crop an icon to the circle in its middle four fifths.
ICON = "<body style='margin:0;padding:19%;background:#432236;line-height:0'>{pig}"


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for size in ICON_SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(ICON.format(pig=(IMAGES / "pig.svg").read_text()))
            page.screenshot(path=IMAGES / f"icon-{size}.png")
        _boards(browser)


def _boards(browser: Browser) -> None:
    dice = ScriptedDice()
    server = make_server("127.0.0.1", 0, create_app({"SECRET_KEY": "pictures", "DICE": dice}))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    page = browser.new_page(reduced_motion="reduce")
    page.goto(f"http://127.0.0.1:{server.port}/setup?seat2=perfect&start1=38&start2=31&coach=y")
    page.click("#complete")
    dice.will_show(6, 5, 4, 6, 3, 6, 6, 4, 2, 5, 4, 3, 6, 5)
    for action in [*["roll"] * 4, "hold", *["roll"] * 4]:
        page.wait_for_timeout(800)
        page.click(f"[data-action={action}] button")
    for path, width, height in (
        (IMAGES / "card.png", 1200, 630),
        (ROOT / "docs" / "board.png", 1280, 800),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_timeout(800)
        page.screenshot(path=path)


if __name__ == "__main__":
    main()
