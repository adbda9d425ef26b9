"""The relay's store in an SQLite file, which all the workers of one instance share."""

import os
import secrets
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from app.storage.relay import store
from app.storage.relay.store import UnreachableError

_IN_MEMORY = Path("/dev/shm")
_SET_UP = """
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = MEMORY;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, expires REAL, value TEXT);
    CREATE INDEX IF NOT EXISTS by_expiry ON entries (expires);
"""


def fresh_folder() -> Path:
    """It is not made until it is needed. A read-only container can still write to /dev/shm."""
    parent = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else Path(tempfile.gettempdir())
    return parent / f"pig-relay-{secrets.token_hex(8)}"


class EmbeddedStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._turn = threading.Lock()  # SQLite would have waiting threads sleep and try again.

    def read(self, keys: Sequence[str]) -> list[str]:
        with self._opened() as database:
            return _values(database, keys)

    def swap(self, key: str, old: str, new: str) -> bool:
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            if _values(database, [key]) != [old]:
                return False
            now = time.time()
            entry = key, now + store.KEPT_SECONDS, new
            database.execute("REPLACE INTO entries VALUES (?, ?, ?)", entry)
            if not old:
                database.execute(
                    "DELETE FROM entries WHERE expires < ? OR key IN "
                    "(SELECT key FROM entries ORDER BY expires DESC LIMIT -1 OFFSET ?)",
                    (now, store.MAX_ENTRIES),
                )
            return True

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Anew each time, so that every worker finds the same file even after it was deleted."""
        if not self._turn.acquire(timeout=2 * store.PATIENCE_SECONDS):
            raise UnreachableError("It is kept busy.")
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            file = self._folder / "relay.sqlite3"
            with closing(sqlite3.connect(file, timeout=store.PATIENCE_SECONDS)) as database:
                database.executescript(_SET_UP)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise UnreachableError(error) from error
        finally:
            self._turn.release()


def _values(database: sqlite3.Connection, keys: Sequence[str]) -> list[str]:
    places = ",".join("?" * len(keys))
    query = f"SELECT key, value FROM entries WHERE expires > ? AND key IN ({places})"
    found = dict(database.execute(query, (time.time(), *keys)))
    return [found.get(key, "") for key in keys]
