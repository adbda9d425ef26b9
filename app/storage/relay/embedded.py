"""The relay's store in an SQLite file, which all the workers of one instance share."""

import os
import secrets
import sqlite3
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from app.storage.relay import store
from app.storage.relay.store import UnreachableError

_IN_MEMORY = Path("/dev/shm")
_SET_UP = """
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = MEMORY;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, expires REAL, value TEXT);
"""
_SWAP = """
    REPLACE INTO entries SELECT ?, ?, ?
    WHERE ? = coalesce((SELECT value FROM entries WHERE key = ? AND expires > ?), '')
"""
_MAKE_ROOM = """
    DELETE FROM entries WHERE expires < ?
    OR rowid <= (SELECT rowid FROM entries ORDER BY rowid DESC LIMIT 1 OFFSET ?)
"""


def fresh_folder() -> Path:
    """It is not made until it is needed. A read-only container can still write to /dev/shm."""
    parent = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else Path(tempfile.gettempdir())
    return parent / f"pig-relay-{secrets.token_hex(8)}"


class EmbeddedStore:
    """Its threads take turns. A slow queue is no failure: on a starved host, pages that were told
    so would all ask again, and make it slower still."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "relay.sqlite3"
        self._turn = threading.Lock()  # SQLite would have waiting threads sleep and try again.
        self._failed_at = 0.0
        self._open: tuple[int, sqlite3.Connection] | None = None

    def read(self, keys: Sequence[str]) -> list[str]:
        places = ",".join("?" * len(keys))
        query = f"SELECT key, value FROM entries WHERE expires > ? AND key IN ({places})"
        with self._in_turn() as database:
            found = dict(database.execute(query, (time.time(), *keys)))
        return [found.get(key, "") for key in keys]

    def swap(self, key: str, old: str, new: str, seconds: int) -> bool:
        with self._in_turn() as database:
            now = time.time()
            is_kept = database.execute(_SWAP, (key, now + seconds, new, old, key, now)).rowcount > 0
            if is_kept and not old:
                database.execute(_MAKE_ROOM, (now, store.MAX_ENTRIES))
            return is_kept

    @contextmanager
    def _in_turn(self) -> Iterator[sqlite3.Connection]:
        began = time.monotonic()
        with self._turn:
            if self._failed_at > began:
                raise UnreachableError("It has just failed.")
            try:
                yield self._connection()
            except (OSError, sqlite3.Error) as error:
                self._failed_at = time.monotonic()
                raise UnreachableError(error) from error

    def _connection(self) -> sqlite3.Connection:
        """A new one if the file was deleted, so that every worker finds the same file again."""
        with suppress(FileNotFoundError):
            if self._open and self._open[0] == self._file.stat().st_ino:
                return self._open[1]
        self._file.parent.mkdir(mode=0o700, exist_ok=True)
        database = sqlite3.connect(
            self._file,
            timeout=store.PATIENCE_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            database.executescript(_SET_UP)
        except sqlite3.Error:
            database.close()
            raise
        weakref.finalize(self, database.close)
        self._open = self._file.stat().st_ino, database
        return database
