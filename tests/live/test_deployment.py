import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, free_port, serving
from tests.support.visitor import Visitor

TLS = {"X-Forwarded-Proto": "https", "Host": "pig.example"}
"""What nginx sends with `Host $host`, whatever its port."""


@pytest.fixture(scope="module")
def proxied():
    with serving("--production", "--host", "127.0.0.1") as server:
        yield server


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "same-origin", "Origin": "https://pig.example:8443"},
        {"Sec-Fetch-Site": "same-origin", "Origin": "null"},
        {"Origin": "https://pig.example"},
        {"Origin": "null", "Referer": "https://PIG.example:443/setup"},
        {"Origin": "https://pig.example:8443", "Host": "pig.example:8443"},
    ],
    ids=str,
)
def test_a_form_that_the_browser_shows_to_be_ours_is_accepted(proxied, headers):
    with Visitor(proxied.port, TLS | headers) as visitor:
        visitor.start(goal="50")
        visitor.play_to_the_end()


@pytest.mark.parametrize(
    ("headers", "on_the_page", "in_the_log"),
    [
        ({}, "did not say which page sent this form", "no Sec-Fetch-Site, Origin or Referer"),
        (
            {"Origin": "https://pig.example:8443"},
            "came from https://pig.example:8443, but this server was told that its address is "
            "https://pig.example.",
            "pass on Host with its port",
        ),
        ({"Origin": "http://pig.example"}, "came from http://pig.example,", "'http://pig.example'"),
        (
            {"Sec-Fetch-Site": "same-site", "Referer": "https://pig.example/"},
            "came from another site",
            "Sec-Fetch-Site is same-site",
        ),
    ],
)
def test_any_other_is_refused_with_its_real_cause(proxied, headers, on_the_page, in_the_log):
    with Visitor(proxied.port, TLS | {"Origin": "https://pig.example"}) as visitor:
        visitor.start()
        visitor.headers = TLS | headers
        for path in ("/roll", "/setup"):
            answer = visitor.request("POST", path, visitor.hidden_fields | {"name1": "Typed"})
            assert (answer.status, answer.headers["Set-Cookie"]) == (400, None)
            assert on_the_page in answer.text
        assert 'value="Typed"' in answer.text
    assert in_the_log in proxied.log


@pytest.mark.parametrize("asked_at", ["/school/pig", ""], ids=["passed on", "taken off"])
def test_every_link_and_cookie_stays_under_the_path_prefix(asked_at):
    with serving(PIG_PATH_PREFIX="/school/pig/") as server, Visitor(server.port) as visitor:
        menu = visitor.request("GET", asked_at or "/")
        visitor.page = menu.text
        started = visitor.request("POST", f"{asked_at}/setup", visitor.hidden_fields)
        assert started.headers["Location"] == "/school/pig/"
        for answer in (menu, started):
            assert "Path=/school/pig;" in answer.headers["Set-Cookie"]
        for path in ("/", "/setup", "/rules", "/review", "/review?move=0", "/strategy", "/nope"):
            page = visitor.request("GET", asked_at + path).text
            links = re.findall(r'(?:href|src|action)="(?:http://[^/]+)?(/[^"]*)', page)
            assert links
            assert [link for link in links if not link.startswith("/school/pig/")] == []
        assert visitor.request("GET", "/school/pig).").headers["Location"] == "/school/pig/"
        assert f"{server.port}/school/pig/ " in server.log


@pytest.mark.parametrize("program", ["gunicorn", "waitress-serve"])
def test_the_documented_commands_for_other_servers_work_behind_tls(program):
    manual = (ROOT / "docs" / "deployment.md").read_text("utf-8").replace("\\\n", "")
    port = str(free_port())
    name, *flags = shlex.split(re.search(f"^{program} .*", manual, re.M)[0].replace("8000", port))
    command = [str(Path(sys.executable).with_name(name)), *flags]
    with (
        serving(command=command, PORT=port, PIG_PRODUCTION="1") as server,
        Visitor(server.port, TLS | {"Origin": "https://pig.example"}) as visitor,
    ):
        assert "; Secure" in visitor.request("GET", "/").headers["Set-Cookie"]
        visitor.start(goal="50")
        visitor.play_to_the_end()
        visitor.open("/review")
        assert 'href="https://pig.example/games/' in visitor.page


def test_a_host_name_with_an_underscore_is_in_the_links_that_we_build(server):
    with Visitor(server.port, {"Host": "pig_game:8000"}) as visitor:
        visitor.start()
        visitor.open("/review")
        assert 'href="http://pig_game:8000/games/' in visitor.page
