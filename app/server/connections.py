"""Waitress, with a deadline on every connection.

Waitress reads a request whole before it gives it a thread, so a slow client holds only a socket.
Its own timeout starts again with every byte, and at its limit it turns newcomers away. This module
mends both.
"""

import socket
import time
from collections.abc import Callable
from functools import partial
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask, Task, WSGITask
from waitress.utilities import RequestEntityTooLarge

from app.server import limits
from app.server.waiting import WaitingRoom
from app.storage.relay.store import Relay

_TICK_SECONDS = 0.25
_LAST_TICK_SECONDS = 0.02
_NEVER = 2**30


class _Connection(HTTPChannel):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.waiting_since = time.monotonic()
        self.patience = limits.REQUEST_SECONDS
        self.is_closing = False

    @property
    def is_being_answered(self) -> bool:
        return bool(self.requests)

    @property
    def has_a_request(self) -> bool:
        """Whether one is in hand. Half of a request's headers may never be followed by the rest."""
        is_arriving = self.request is not None and self.request.headers_finished
        return bool(self.requests or is_arriving or self.total_outbufs_len)

    def received(self, data: bytes) -> bool:
        if self.patience == limits.IDLE_SECONDS:
            self.waiting_since, self.patience = time.monotonic(), limits.REQUEST_SECONDS
        return super().received(data)

    def service(self) -> None:
        self.waiting_since, self.patience = time.monotonic(), limits.IDLE_SECONDS
        if self.is_closing:  # Otherwise a busy client could keep the server from ever stopping.
            cast(Any, self.requests[0]).headers["CONNECTION"] = "close"
        super().service()

    def writable(self) -> bool:
        # The answering thread does its own sending. The loop would spin, waiting for its lock.
        return not self.is_being_answered and super().writable()

    @staticmethod
    def error_task_class(connection: HTTPChannel, request: Any) -> Task:  # type: ignore[override]
        """An oversized body goes to the app unread, so that the player gets the app's own page."""
        if not isinstance(request.error, RequestEntityTooLarge):
            return ErrorTask(connection, request)
        request.headers["CONNECTION"] = "close"
        return WSGITask(connection, request)


class HttpServer:
    def __init__(self, app: WSGIApplication, listener: socket.socket, relay: Relay) -> None:
        self._capacity = limits.claim_connections()
        self._sockets: dict[int, Any] = {}
        server: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=limits.THREADS,
            backlog=limits.MAX_CONNECTIONS,
            max_request_header_size=limits.MAX_REQUEST_BYTES,
            max_request_body_size=limits.MAX_REQUEST_BYTES,
            # Waitress would spill into a temporary file, which a read-only image cannot make.
            outbuf_overflow=_NEVER,
            outbuf_high_watermark=_NEVER,  # Past this mark, a thread would wait for a slow reader.
            connection_limit=_NEVER,
            channel_timeout=_NEVER,
            clear_untrusted_proxy_headers=False,  # The app decides whether to trust them.
            log_socket_errors=False,
            ident="",
        )
        server.channel_class = _Connection
        self._waitress, self._room = server, WaitingRoom(relay)
        self._give_a_thread, server.add_task = server.add_task, self._admit

    def _admit(self, connection: Any) -> None:
        if header := connection.requests[0].headers.get("PIG_WAIT"):
            self._room.enter(header, partial(self._give_a_thread, connection))
        else:
            self._give_a_thread(connection)

    def serve_until(self, stopping: Callable[[], bool]) -> None:
        """Serves, and then gives the requests that have begun time to finish."""
        while not stopping():
            self._tick()
        # This closes the listener, and leaves the open connections.
        wasyncore.dispatcher.close(self._waitress)
        for connection in self._connections():
            connection.is_closing = True
        self._room.close()
        deadline = time.monotonic() + limits.SHUTDOWN_SECONDS
        while time.monotonic() < deadline:
            self._tick(_LAST_TICK_SECONDS)
            if not any(connection.has_a_request for connection in self._connections()):
                return

    def _tick(self, seconds: float = _TICK_SECONDS) -> None:
        until = time.monotonic() + seconds
        while (now := time.monotonic()) < until:
            wasyncore.loop(until - now, use_poll=True, map=self._sockets, count=1)
            if len(self._waitress.active_channels) > self._capacity:
                min(self._waiting(), key=lambda each: each.waiting_since).handle_close()
        for connection in self._waiting():
            if now > connection.waiting_since + connection.patience:
                connection.handle_close()

    def _connections(self) -> list[_Connection]:
        return list(self._waitress.active_channels.values())

    def _waiting(self) -> list[_Connection]:
        return [each for each in self._connections() if not each.is_being_answered]
