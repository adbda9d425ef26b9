"""Finished results, of which only the most recently used are kept."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any


class Results:
    def __init__(self, most: int) -> None:
        self._most = most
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
            if len(self._by_key) > self._most:
                self._by_key.popitem(last=False)
