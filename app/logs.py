"""Sends the log to standard output, with nothing in it that a player typed."""

import logging
import sys
import traceback
from typing import Any


class _Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        """The stack and the type. The message is dropped, because it can quote a name."""
        kind, _, stack = ei
        return "".join(traceback.format_tb(stack)) + str(kind.__name__)


class _StdoutHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        sys.stdout.write(self.format(record) + "\n")
        sys.stdout.flush()


def log_to_stdout() -> None:
    handler = _StdoutHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger = logging.getLogger("app")
    logger.handlers = [handler]
    logger.setLevel(logging.INFO)
    logger.propagate = False
