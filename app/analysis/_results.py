"""Finished results, of which only the most recently used are kept."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any


class Results:
    def __init__(self, most: int, size_of: Callable[[Any], float] = lambda _: 1) -> None:
        """`most` is the greatest sum of their sizes."""
        self._most, self._size_of = most, size_of
        self._lock = threading.Lock()
        self._by_key: OrderedDict[Hashable, Any] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._by_key

    def __getitem__(self, key: Hashable) -> Any:
        with self._lock:
            self._by_key.move_to_end(key)
            return self._by_key[key]

    def __setitem__(self, key: Hashable, result: Any) -> None:
        with self._lock:
            self._by_key[key] = result
            while sum(map(self._size_of, self._by_key.values())) > self._most:
                self._by_key.popitem(last=False)
