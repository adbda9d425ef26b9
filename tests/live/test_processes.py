"""The command among terminals, signals, logs and folders."""

import os
import pty
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.support.server import PIG_GAME, ROOT, running_first, serving
from tests.support.visitor import Visitor

START_METHODS = ["fork", "spawn", "forkserver"]


def starting_by(method, folder):
    return running_first(f"import multiprocessing as m; m.set_start_method({method!r})", folder)


def play(server):
    with Visitor(server.port) as visitor:
        visitor.start(goal="50", coach="y")
        visitor.play_to_the_end()


def assert_all_end(processes, port):
    for process in processes:
        try:
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.1)
                assert time.time() < process.create_time() + 60
        except psutil.NoSuchProcess:
            continue
    with pytest.raises(ConnectionRefusedError):
        keep_connecting(port)


def keep_connecting(port):
    """A process is a zombie a moment before its last thread has let go of the port."""
    for _ in range(100):
        with suppress(ConnectionResetError):
            socket.create_connection(("127.0.0.1", port)).close()
        time.sleep(0.1)


def test_closing_the_terminal_stops_the_server():
    terminal, screen = pty.openpty()
    inside = "import os, sys; os.login_tty(1); os.execv(sys.argv[1], sys.argv[1:])"
    with serving(command=[sys.executable, "-c", inside, *PIG_GAME], output=screen) as server:
        os.close(screen)
        play(server)
        workers = server.workers
        os.close(terminal)
        assert server.process.wait(30) == 0
        assert_all_end(workers, server.port)


def test_under_nohup_it_plays_on():
    with serving(command=["nohup", *PIG_GAME]) as server:
        play(server)
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1.5)
        play(server)


@pytest.mark.parametrize("method", START_METHODS)
def test_a_killed_parent_leaves_no_worker(tmp_path, method):
    with serving(WEB_CONCURRENCY="3", **starting_by(method, tmp_path)) as server:
        play(server)
        workers = server.workers
        assert len(workers) >= 3
        server.process.kill()
        assert_all_end(workers, server.port)


@pytest.mark.parametrize("fault", ["closed", "never read", "full"])
def test_a_log_that_cannot_be_written_fails_no_request(fault):
    reader, writer = os.pipe()
    if fault == "full":
        os.dup2(disk := os.open("/dev/full", os.O_WRONLY), writer)
        os.close(disk)
    with serving(output=writer) as server, Visitor(server.port) as visitor:
        if fault == "closed":
            os.close(reader)
        # More lines than a pipe holds.
        assert {visitor.request("GET", "/nope").status for _ in range(1400)} == {404}
        play(server)
        server.process.terminate()
        assert server.process.wait(30) == 0
    os.close(writer)
    if fault != "closed":
        os.close(reader)


def litter(folder, names):
    folder.mkdir()
    for name in names:
        (folder / f"{name}.py").write_text(f"raise SystemExit('{name}.py was run')")
    return folder


@pytest.mark.parametrize("method", START_METHODS)
def test_nothing_in_the_current_folder_is_imported(tmp_path, method):
    folder = litter(tmp_path / "homework", {"app", "flask", "numpy", *sys.stdlib_module_names})
    with serving(cwd=folder, **starting_by(method, tmp_path)) as server:
        play(server)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_procfiles_command_serves_a_checkout_with_stray_files_in_it(tmp_path, method):
    folder = litter(tmp_path / "checkout", ["numbers", "email", "csv", "socket", "flask"])
    for name in ("app", "templates", "static"):
        (folder / name).symlink_to(ROOT / name)
    command = [sys.executable, *(ROOT / "Procfile").read_text().split()[2:], "--host", "127.0.0.1"]
    with serving(command=command, cwd=folder, **starting_by(method, tmp_path)) as server:
        play(server)
