"""The time that a page sees. A test's markers choose its clock, as docs/adding.md explains."""

from pathlib import Path

from playwright.sync_api import Error

_INSTALL = (Path(__file__).parent / "browser_clock.js").read_text()
_ADVANCE = """async ([ms, selector, text]) => {
    if (selector) await window.testClock?.advanceUntil(selector, text);
    await window.testClock?.advance(ms);
    for (const each of document.getAnimations()) {
        if (each.animationName === "out-of-reach") each.currentTime += ms;
    }
}"""
_MOST_PAGES = 5


class Clock:
    """Drives the scripts' timers, the times of presses, and the styles' guard on new buttons."""

    def __init__(self, page, is_stopped, has_script):
        self._page, self._has_script = page, has_script
        if has_script:
            page.context.add_init_script(f"(\n{_INSTALL})({str(is_stopped).lower()})")
        elif is_stopped:
            devtools = page.context.new_cdp_session(page)
            devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def advance(self, ms):
        """Waits for what the script has sent, and then lets exactly `ms` pass."""
        self._run(ms, None, "")

    def advance_until(self, selector, text="", then=0):
        """Fires timers until an element with this CSS selector has `text`. `then` ms follow."""
        if not self._has_script:
            self._page.locator(selector, has_text=text).first.wait_for(state="attached")
        self._run(then, selector, text)

    def delay_answers(self, *ms):
        """The open page's next requests take this long, one each, by this clock."""
        self._page.evaluate("(ms) => { testClock.lags = ms; }", ms)

    def _run(self, *arguments):
        for _ in range(_MOST_PAGES):
            try:
                return self._page.evaluate(_ADVANCE, arguments)
            except Error as error:
                if "Execution context was destroyed" not in error.message:
                    raise
                self._page.wait_for_load_state()
        raise AssertionError("The page keeps being replaced.")


class RealClock:
    """Leaves the page alone, and waits."""

    def __init__(self, page):
        self._page = page

    def advance(self, ms):
        self._page.wait_for_timeout(ms)

    def advance_until(self, selector, text="", then=0):
        self._page.locator(selector, has_text=text).first.wait_for(state="attached")
        self.advance(then)
