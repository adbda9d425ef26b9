import re
import signal
import socket
import subprocess
import time
from urllib.parse import urlencode

import psutil
import pytest

from app.server import cli, limits
from tests.support.server import PIG_GAME, ROOT, environment, free_port, running_first, serving
from tests.support.visitor import Visitor


def refusal(*flags, **settings):
    done = subprocess.run(
        [*PIG_GAME, *flags],
        cwd=ROOT,
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def listening(server):
    processes = [psutil.Process(server.process.pid), *server.workers]
    sockets = (each for process in processes for each in process.net_connections())
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


def test_by_default_only_this_machine_can_connect(server):
    with Visitor(server.port) as visitor:
        visitor.open("/health")
    assert listening(server) == {"127.0.0.1"}
    assert f"http://127.0.0.1:{server.port}/" in server.log


def test_on_the_network_it_prints_the_address_that_pupils_can_open():
    ours = {each.address for card in psutil.net_if_addrs().values() for each in card}
    with serving("--host", "0.0.0.0") as server, Visitor(server.port) as visitor:
        visitor.open("/health")
        printed = re.findall(r"network can open http://(.+):(\d+)/", server.log)
    if not (printed or cli._on_the_network()):
        pytest.skip("This machine is on no network.")
    ((address, port),) = printed
    assert (address in ours - {"127.0.0.1"}, int(port)) == (True, server.port)


def test_a_busy_port_gets_one_line(server):
    line = refusal("--port", str(server.port), SECRET_KEY="key")
    assert f"Port {server.port} is already in use" in line


def test_production_without_a_key_says_how_to_make_one():
    assert "secrets.token_hex" in refusal("--production")


@pytest.mark.parametrize(
    "setting", ["PORT", "WEB_CONCURRENCY", "PIG_PRODUCTION", "PIG_PATH_PREFIX"]
)
def test_a_bad_setting_gets_one_line(setting):
    assert f"{setting} must be" in refusal(SECRET_KEY="key", **{setting: "so many"})


@pytest.mark.parametrize("setting", ["SECRET_KEY", "SECRET_KEY_FALLBACKS"])
def test_a_key_that_is_not_utf_8_gets_one_line(setting):
    assert f"{setting} must be UTF-8" in refusal(**{"SECRET_KEY": "key", setting: "caf\udce9"})


@pytest.mark.parametrize("content", [b"", b"\0" * 64, b"\xff\xfe" * 32, b"0123abcd"])
def test_a_corrupt_key_file_gets_one_line_and_is_left_alone(tmp_path, content):
    file = tmp_path / "pig-game" / "secret-key"
    file.parent.mkdir()
    file.write_bytes(content)
    assert f"{file} is damaged" in refusal(XDG_STATE_HOME=str(tmp_path))
    assert file.read_bytes() == content


def test_a_user_with_no_home_folder_gets_one_line(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
    unknown_user = "import os; os.getuid = lambda: 54321"
    assert "no home folder" in refusal(**running_first(unknown_user, tmp_path))


def test_production_listens_everywhere_with_the_workers_asked_for(monkeypatch):
    calls, port = [], free_port()
    for name, value in {
        "SECRET_KEY": "key",
        "PORT": port,
        "WEB_CONCURRENCY": 3,
        "PIG_PRODUCTION": 0,
    }.items():
        monkeypatch.setenv(name, str(value))

    def serve(factory, listener, workers):
        calls.append((factory, *listener.getsockname(), workers))

    monkeypatch.setattr(cli, "serve", serve)
    cli.main(["--production"])
    assert calls == [("app:create_app", "0.0.0.0", port, 3)]


def test_open_launches_a_browser_on_the_game(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\nprintf %s "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n'
    )
    browser.chmod(0o755)
    with serving("--open", BROWSER=str(browser)) as server:
        for _ in range(300):
            if opened.exists():
                break
            time.sleep(0.1)
        assert opened.read_text() == f"http://127.0.0.1:{server.port}/"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_request_in_flight_is_finished_before_the_server_stops(stop):
    with serving() as server, Visitor(server.port) as visitor:
        visitor.start()
        body = urlencode(visitor.hidden_fields).encode()
        head = (
            f"POST /roll HTTP/1.1\r\nHost: localhost\r\nCookie: {visitor.cookie_header}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\nExpect: 100-continue\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
            connection.sendall(head.encode())
            assert b" 100 " in connection.recv(1000)  # The app is now reading the body.
            server.process.send_signal(stop)
            time.sleep(0.5)
            connection.sendall(body)
            assert b" 303 " in connection.recv(1000)
        assert server.process.wait(30) == 0


def test_it_stops_without_waiting_for_an_idle_or_a_stalled_connection():
    with serving() as server, Visitor(server.port) as visitor:
        visitor.open()
        with socket.create_connection(("127.0.0.1", server.port)) as stalled:
            stalled.sendall(b"GET / HTTP/1.1\r\nHo")
            visitor.open()
            server.process.terminate()
            assert server.process.wait(limits.SHUTDOWN_SECONDS / 3) == 0
