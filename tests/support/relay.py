"""The relay's stores, and the ways in which they fail."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from app.storage.relay.store import UnreachableError
from tests.support.server import Server, free_port, serving


class FrailStore:
    """A store in memory, which a test can wipe, fill or take away."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self.state: Literal["up", "full", "down"] = "up"

    def read(self, keys: Sequence[str]) -> list[str]:
        if self.state == "down":
            raise UnreachableError("down")
        return [self.entries.get(key, "") for key in keys]

    def swap(self, key: str, old: str, new: str, seconds: int) -> bool:
        if self.state != "up":
            raise UnreachableError(self.state)
        if is_unchanged := self.entries.get(key, "") == old:
            self.entries[key] = new
        return is_unchanged


@contextmanager
def redis_server(port: int = 0) -> Iterator[Server]:
    """Raises `FileNotFoundError` if there is none to start."""
    port = port or free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with serving(command=command, PORT=str(port)) as server:
        yield server


def redis_url(server: Server) -> str:
    return f"redis://127.0.0.1:{server.port}"
