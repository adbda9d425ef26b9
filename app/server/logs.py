"""Sends the log to standard output, with nothing in it that a player typed."""

import logging
import threading
import traceback
from contextlib import suppress
from typing import Any

_PATIENCE_SECONDS = 1


class _Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        """The stack and the type. The message is dropped, because it can quote a name."""
        kind, _, stack = ei
        return "".join(traceback.format_tb(stack)) + str(kind.__name__)


class _StdoutHandler(logging.Handler):
    """Drops the lines that cannot be written, so that the log never fails or stalls a request."""

    _writer: threading.Thread | None = None

    def emit(self, record: logging.LogRecord) -> None:
        # A pipe that nobody reads blocks for ever, so the write has a thread of its own.
        if self._writer is None or not self._writer.is_alive():
            self._writer = threading.Thread(target=_write, args=[self.format(record)], daemon=True)
            self._writer.start()
            self._writer.join(_PATIENCE_SECONDS)


def _write(line: str) -> None:
    with suppress(OSError, ValueError):
        print(line, flush=True)


def _without_path(record: logging.LogRecord) -> bool:
    """Waitress names the path that it was serving, and a shared link holds the players' names."""
    record.msg, record.args = record.getMessage().partition(" while serving ")[0], ()
    return True


def log_to_stdout() -> None:
    handler = _StdoutHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    for name, level in ("app", logging.INFO), ("waitress", logging.ERROR):
        logger = logging.getLogger(name)
        logger.handlers = [handler]
        logger.setLevel(level)
        logger.propagate = False
    logging.getLogger("waitress").addFilter(_without_path)
