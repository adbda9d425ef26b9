"""Limits how many wrong codes one address may try. Each worker counts for itself."""

import threading
from typing import cast

from cachetools import TTLCache
from flask import current_app, request

MOST_WRONG = 300
"""Different ones. Thirty classes that each mistype ten codes in the same minutes stay within it."""
WINDOW_SECONDS = 300
_MOST_ADDRESSES = 500


class Guesses:
    def __init__(self) -> None:
        self._wrong: TTLCache[str, set[str]] = TTLCache(_MOST_ADDRESSES, WINDOW_SECONDS)
        self._lock = threading.Lock()

    def are_used_up(self) -> bool:
        with self._lock:
            return len(self._wrong.get(_address(), ())) > MOST_WRONG

    def add(self, code: str) -> None:
        with self._lock:
            self._wrong.setdefault(_address(), set()).add(code)


def guesses() -> Guesses:
    return cast(Guesses, current_app.extensions.setdefault("pig.guesses", Guesses()))


def _address() -> str:
    """One subscriber has all the IPv6 addresses that begin with the same four groups."""
    return ":".join((request.remote_addr or "").split(":")[:4])
