"""The command among terminals, signals, logs and folders."""

import fcntl
import os
import pty
import shutil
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


def test_a_killed_parent_leaves_no_worker():
    with serving(WEB_CONCURRENCY="3") as server:
        play(server)
        workers = server.workers
        assert len(workers) >= 3
        server.process.kill()
        assert_all_end(workers, server.port)


@pytest.mark.parametrize("fault", ["closed", "never read", "full"])
def test_a_log_that_cannot_be_written_fails_no_request(fault):
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    if fault == "full":
        os.dup2(disk := os.open("/dev/full", os.O_WRONLY), writer)
        os.close(disk)
    with serving(output=writer) as server, Visitor(server.port) as visitor:
        if fault == "closed":
            os.close(reader)
        # More lines than a pipe holds.
        assert {visitor.request("GET", "/nope").status for _ in range(100)} == {404}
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


def test_nothing_in_the_current_folder_is_imported(tmp_path):
    folder = litter(tmp_path / "homework", {"app", "flask", "numpy", *sys.stdlib_module_names})
    with serving(cwd=folder) as server:
        play(server)


def test_the_procfiles_command_serves_a_checkout_with_stray_files_in_it(tmp_path):
    folder = litter(tmp_path / "checkout", ["numbers", "email", "csv", "socket", "flask"])
    for name in ("app", "templates", "static"):
        (folder / name).symlink_to(ROOT / name)
    command = [sys.executable, *(ROOT / "Procfile").read_text().split()[2:], "--host", "127.0.0.1"]
    with serving(command=command, cwd=folder) as server:
        play(server)


def test_it_needs_no_temporary_folder_whatever_python_would_start_workers_with(tmp_path):
    """Python 3.14 would use forkserver, and the image is read-only."""
    program = """if True:
        import multiprocessing, tempfile
        multiprocessing.set_start_method("forkserver")
        def refuse(*_, **__):
            raise OSError("Read-only file system")
        tempfile.gettempdir = tempfile.mkdtemp = tempfile.mkstemp = refuse"""
    with serving(**running_first(program, tmp_path)) as server, Visitor(server.port) as visitor:
        play(server)
        assert visitor.request("GET", "/strategy/turn?xlsx=1").status == 200


def test_scripts_find_python_where_pyenv_lacks_the_version_named_for_heroku(tmp_path):
    shim = tmp_path / "python3"
    shim.write_text(f'#!/bin/sh\n[ -f .python-version ] && exit 127\nexec {sys.executable} "$@"\n')
    shim.chmod(0o755)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    script = '. "$0" && "$(find_python)" -c "print(6 * 7)"'
    command = ["/bin/sh", "-c", script, ROOT / "scripts" / "environment"]
    assert subprocess.check_output(command, env={"PATH": str(tmp_path)}).strip() == b"42"
