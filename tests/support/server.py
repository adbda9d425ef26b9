"""Real server processes on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from app.config import Setting

ROOT = Path(__file__).parents[2]
PIG_GAME = (os.environ.get("PIG_COMMAND") or str(Path(sys.executable).with_name("pig-game")),)
"""The installed command. CI names the one from the wheel."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def environment(**settings: str) -> dict[str, str]:
    """This process's environment, with exactly these of Pig's settings."""
    dropped = {*Setting, "PYTHONSAFEPATH", "PYTHONUNBUFFERED"}
    return {name: value for name, value in os.environ.items() if name not in dropped} | settings


def running_first(code: str, folder: Path) -> dict[str, str]:
    """Settings under which every Python process starts by running `code`."""
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": str(folder)}


class ServerClock:
    """A server that is given `settings` measures its deadlines by a clock that can jump ahead."""

    def __init__(self, folder: Path) -> None:
        self._skipped = folder / "skipped"  # It has a byte for each second.
        self._skipped.touch()
        self.settings = running_first(
            "import os, time; true = time.monotonic; "
            f"time.monotonic = lambda: true() + os.path.getsize({str(self._skipped)!r})",
            folder,
        )

    def advance(self, seconds: int) -> None:
        with self._skipped.open("ab") as file:
            file.write(bytes(seconds))


@dataclass
class Server:
    port: int
    process: "subprocess.Popen[bytes]"
    log_file: Path

    @property
    def log(self) -> str:
        """Standard output so far."""
        return self.log_file.read_text()

    @property
    def workers(self) -> list[psutil.Process]:
        """Python's resource tracker is left out. It only sleeps, and ends with its parent."""
        children = psutil.Process(self.process.pid).children(recursive=True)
        return [each for each in children if not _is_the_tracker(each)]

    @property
    def worker_megabytes(self) -> float:
        return float(max(worker.memory_info().rss for worker in self.workers)) / 1e6

    @property
    def cpu_seconds(self) -> float:
        return sum(sum(worker.cpu_times()[:2]) for worker in self.workers)

    def kill(self) -> None:
        """As a power cut would: every process at once, with no warning."""
        if self.process.poll() is None:
            workers = self.workers
            self.process.kill()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
        self.process.wait()


def _is_the_tracker(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return "resource_tracker" in " ".join(process.cmdline())
    return False


@contextmanager
def serving(
    *flags: str,
    command: Sequence[str] = PIG_GAME,
    cwd: Path = ROOT,
    output: int | None = None,
    wait: bool = True,
    **settings: str,
) -> Iterator[Server]:
    """A server on loopback, once it accepts connections. It gets a key and a port unless told."""
    settings = {"SECRET_KEY": "a key for tests", "PORT": str(free_port())} | settings
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder) / "log"
        with log_file.open("wb") as log:
            process = subprocess.Popen(
                [*command, *flags],
                cwd=cwd,
                env=environment(**settings),
                stdout=output or log,
                stderr=output,
            )
        server = Server(int(settings["PORT"]), process, log_file)
        try:
            if wait:
                wait_for(server)
            yield server
        finally:
            server.kill()


def wait_for(server: Server) -> None:
    deadline = time.monotonic() + 60
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            socket.create_connection(("127.0.0.1", server.port), timeout=1).close()
            return
        time.sleep(0.05)
    raise RuntimeError(f"The server did not start: {server.log}")
