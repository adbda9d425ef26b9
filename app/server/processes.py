"""One parent, which holds the port and keeps its workers running."""

import logging
import multiprocessing
import os
import pkgutil
import signal
import socket
import time
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from app.server import limits
from app.server.connections import HttpServer

_CHECK_SECONDS = 0.2
_CANNOT_START = 3
# Python 3.14's default, forkserver, needs a temporary folder, and a read-only image has none.
_PROCESSES = multiprocessing.get_context("spawn")

log = logging.getLogger(__name__)


class _StopSignals:
    """Notes Ctrl+C, a host's SIGTERM, and the SIGHUP of a terminal that closes."""

    def __init__(self) -> None:
        self.received = False
        numbers = [signal.SIGINT, signal.SIGTERM]
        # `nohup` ignores SIGHUP, and is a request to outlive the terminal.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            numbers.append(signal.SIGHUP)
        for number in numbers:
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.received = True


def supervise(factory: str, listener: socket.socket, count: int) -> None:
    """Serves the app that `factory` ("module:function") makes, until a signal says to stop."""
    stop = _StopSignals()
    # Workers run for as long as the parent holds this pipe open. A killed parent lets go of it too.
    lifeline, grip = _PROCESSES.Pipe(duplex=False)

    def start() -> BaseProcess:
        worker = _PROCESSES.Process(target=_work, args=(factory, listener, lifeline))
        worker.start()
        return worker

    workers = [start() for _ in range(count)]
    try:
        while not stop.received:
            for index, worker in enumerate(workers):
                if worker.exitcode == _CANNOT_START:
                    raise SystemExit(1)
                if not worker.is_alive() and not stop.received:
                    log.warning("A worker ended with %s, and is being replaced", worker.exitcode)
                    workers[index] = start()
            time.sleep(_CHECK_SECONDS)
    finally:
        listener.close()
        grip.close()
        deadline = time.monotonic() + limits.SHUTDOWN_SECONDS + 1
        for worker in workers:
            worker.join(max(0, deadline - time.monotonic()))
            worker.kill()


def _work(factory: str, listener: socket.socket, lifeline: Connection) -> None:
    stop = _StopSignals()
    try:
        app = pkgutil.resolve_name(factory)()
        server = HttpServer(app, listener, app.extensions["pig.relay"])
    except Exception as error:
        log.exception("Pig cannot start: %s", error)
        os._exit(_CANNOT_START)
    server.serve_until(lambda: stop.received or bool(wait([lifeline], timeout=0)))
    os._exit(0)  # An orderly exit would wait for the solver's queue, and for a blocked log.
