"""The relay's store in Redis, which any number of instances share."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import cast

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from app.storage.relay import store
from app.storage.relay.store import UnreachableError

_PREFIX = "pig:"
_SWAP = """
    local entry, index = KEYS[1], KEYS[2]
    local old, new, seconds, now, most, longest = unpack(ARGV)
    if (redis.call("GET", entry) or "") ~= old then return 0 end
    redis.call("SET", entry, new, "EX", seconds)
    redis.call("ZADD", index, now, entry)
    redis.call("EXPIRE", index, longest)
    if redis.call("ZCARD", index) > tonumber(most) then
        redis.call("DEL", redis.call("ZPOPMIN", index)[1])
    end
    return 1
"""


class SharedStore:
    def __init__(self, url: str) -> None:
        """Raises `ValueError` if `url` is not one of Redis."""
        self._redis = redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=store.PATIENCE_SECONDS,
            socket_connect_timeout=store.PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        self._swap = self._redis.register_script(_SWAP)

    def read(self, keys: Sequence[str]) -> list[str]:
        with _reaching():
            values = self._redis.mget([_PREFIX + key for key in keys])
        return [value or "" for value in cast(list[str | None], values)]

    def swap(self, key: str, old: str, new: str, seconds: int) -> bool:
        values = old, new, seconds, time.time(), store.MAX_ENTRIES, store.KEPT_SECONDS
        with _reaching():
            return bool(self._swap([_PREFIX + key, f"{_PREFIX}index"], values))


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise UnreachableError(type(error).__name__) from error
