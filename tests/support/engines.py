"""The browsers that the tests drive. Each raises `FileNotFoundError` if it is not installed."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver

QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "toolkit.telemetry.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}

# Or WebKit's toolbar keeps its window wider than a phone.
NARROW_WIDGETS = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"


def program(*names: str | Path) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return str(found)
    raise FileNotFoundError(f"{names[0]} was not found.")


def chromium() -> str:
    """Its path, for Playwright. The headless shell opens a tab three times as fast."""
    return program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def firefox():
    return _firefox(program("firefox-esr", "firefox"), program("geckodriver"), bidi=True)


def firefox99():
    """The oldest that the game supports. `.ci/run` installs it."""
    folder = Path(sys.prefix, "firefox99", "bin")
    driver = _firefox(program(folder / "FirefoxApp/firefox"), program(folder / "geckodriver"))
    with driver.context(driver.CONTEXT_CHROME):  # Its window would not be as narrow as a phone.
        driver.execute_script("document.documentElement.style.minWidth = 0")
    return driver


def _firefox(binary, geckodriver, bidi=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    options.enable_bidi = bidi
    for name, value in (QUIET_FIREFOX | {"accessibility.typeaheadfind": True}).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver))


@contextmanager
def webkit():
    driver_path, xvfb = program("WebKitWebDriver"), program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit*/MiniBrowser")
    )
    options.add_argument("--automation")
    options.add_argument("--dark-mode")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with (
        TemporaryDirectory() as config,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
    ):
        try:
            Path(config, "gtk-3.0").mkdir()
            Path(config, "gtk-3.0", "gtk.css").write_text(NARROW_WIDGETS)
            display = f":{screen.stdout.readline().strip()}"
            settings = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": config}
            service = webdriver.WebKitGTKService(driver_path, env=settings)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def resize(driver, width, height):
    """Sets the size of the page itself, whatever the window adds around it."""
    if isinstance(driver.capabilities.get("webSocketUrl"), str):
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
        return
    for _ in range(50):
        inner = driver.execute_script("return [innerWidth, innerHeight]")
        if inner == [width, height]:
            return
        outer = driver.get_window_size()
        driver.set_window_size(
            outer["width"] + width - inner[0], outer["height"] + height - inner[1]
        )
        time.sleep(0.1)
    raise AssertionError(f"The page stays at {inner}.")
