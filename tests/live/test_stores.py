"""One set of promises, which both of the relay's stores keep."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from app.storage.relay import store as limits
from app.storage.relay.embedded import EmbeddedStore
from app.storage.relay.shared import SharedStore
from app.storage.relay.store import DOWN, Relay
from tests.support.relay import redis_url


@pytest.fixture(params=["embedded", "redis"])
def connect(request, tmp_path):
    """Each call gives what another worker would have."""
    if request.param == "embedded":
        return lambda: EmbeddedStore(tmp_path / "relay")
    url = redis_url(request.getfixturevalue("redis"))
    return lambda: SharedStore(url)


def test_a_value_is_kept_only_if_it_follows_the_one_that_is_there(connect):
    one, other = connect(), connect()
    assert (one.swap("a", "", "1", 60), other.swap("a", "", "2", 60)) == (True, False)
    assert (other.swap("a", "1", "李", 60), one.swap("a", "1", "4", 60)) == (True, False)
    assert one.read(["a", "b"]) == ["李", ""]


def test_changes_from_many_workers_at_once_are_each_made_once(connect, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 30)

    def count(_):
        relay = Relay(connect())
        return [relay.update("n", lambda n: str(int(n or 0) + 1)).value for _ in range(10)]

    with ThreadPoolExecutor(4) as pool:
        seen = [int(each) for values in pool.map(count, range(4)) for each in values]
    assert sorted(seen) == list(range(1, 41))


def test_entries_expire(connect):
    store = connect()
    store.swap("a", "", "1", 1)
    time.sleep(1.1)
    assert (store.read(["a"]), store.swap("a", "", "2", 60)) == ([""], True)


def test_the_entry_that_changed_longest_ago_makes_room_and_a_huge_one_is_left_out(
    connect, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 2)
    relay = Relay(connect())
    for key in "abac":
        relay.update(key, lambda old: old + "x")
    assert relay.update("a", lambda _: "x" * (limits.MAX_LENGTH + 1)).version == DOWN
    assert [each.value for each in relay.read([*"abc"])] == ["xx", "", "x"]


def test_the_embedded_store_is_private_and_comes_back_after_it_was_deleted(tmp_path):
    one, other = (EmbeddedStore(tmp_path / "relay") for _ in range(2))
    one.swap("a", "", "1", 60)
    assert (tmp_path / "relay").stat().st_mode & 0o077 == 0
    shutil.rmtree(tmp_path / "relay")
    assert (other.swap("a", "", "2", 60), one.read(["a"])) == (True, ["2"])


@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_redis_that_is_dead_or_stalled_is_down_and_the_change_is_still_made(redis, fault):
    relay = Relay(SharedStore(redis_url(redis)))
    relay.update("a", lambda _: "1")
    getattr(psutil.Process(redis.process.pid), fault)()
    assert relay.update("a", lambda _: "2") == ("2", DOWN)


def test_a_long_queue_for_the_embedded_store_is_no_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
    relay = Relay(EmbeddedStore(tmp_path / "relay"))
    with ThreadPoolExecutor(35) as pool:
        kept = pool.map(lambda key: relay.update(str(key), lambda _: "x"), range(350))
    assert DOWN not in {each.version for each in kept}


def test_an_embedded_store_that_is_locked_is_down_until_it_is_free(tmp_path):
    store = EmbeddedStore(tmp_path)
    store.swap("a", "", "1", 60)
    with closing(sqlite3.connect(tmp_path / "relay.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert Relay(store).update("a", lambda _: "2") == ("2", DOWN)
    assert store.read(["a"]) == ["1"]
