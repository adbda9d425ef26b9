import re
import resource
import socket
from contextlib import ExitStack, suppress

import pytest

from app.server import limits
from tests.support.server import PIG_GAME, ServerClock, serving
from tests.support.visitor import Visitor

HEAD = b"POST /roll HTTP/1.1\r\nHost: localhost\r\n"
STALLED_BODY = HEAD + b"Content-Length: 5000\r\n\r\nstamp="


@pytest.fixture
def connect():
    limits.claim_connections()
    assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 1400
    with ExitStack() as stack:

        def connect(server, sending=b""):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(sending)
            return connection

        yield connect


@pytest.fixture
def clock(tmp_path):
    return ServerClock(tmp_path)


@pytest.fixture
def server(clock):
    with serving(**clock.settings) as running:
        yield running


def is_closed(connection):
    try:
        return connection.recv(1, socket.MSG_DONTWAIT) == b""
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def test_silent_stalled_and_dripping_clients_block_nobody_and_are_cut_off(server, clock, connect):
    slow = [connect(server) for _ in range(1024)]
    slow += [connect(server, STALLED_BODY) for _ in range(2 * limits.THREADS)]
    dripping = [connect(server, HEAD + b"X-Slow: "), connect(server, STALLED_BODY)]
    with Visitor(server.port) as visitor:
        visitor.open("/health")
        visitor.start(goal="50")
        visitor.checked_move()
        assert not any(map(is_closed, slow[-100:] + dripping))

        for _ in range(2 * limits.REQUEST_SECONDS):
            for connection in dripping:
                with suppress(ConnectionError):
                    connection.sendall(b"a")
            if all(map(is_closed, slow + dripping)):
                break
            clock.advance(1)
            with Visitor(server.port) as other:  # A request makes the server look at its clock.
                other.open("/health")
        assert all(map(is_closed, slow + dripping))
        visitor.play_to_the_end()  # On the connection that it kept meanwhile.


def test_at_the_limit_the_longest_waiting_connection_makes_way(connect):
    few_files = ["sh", "-c", 'ulimit -n 256; exec "$0"', *PIG_GAME]
    with serving(command=few_files) as server, Visitor(server.port) as visitor:
        silent = [connect(server) for _ in range(400)]
        visitor.open("/health")  # A slow page would leave time for every deadline to pass.
        assert (is_closed(silent[0]), is_closed(silent[-1])) == (True, False)
        visitor.start(goal="50")
        visitor.play_to_the_end()


def test_pages_that_wait_for_news_take_no_thread_and_hear_of_a_move():
    with serving() as server, Visitor(server.port) as host, ExitStack() as stack:
        host.open("/setup")
        address = host.request("POST", "/setup", host.hidden_fields | {"apart": "y"})
        host.open(link := address.headers["Location"])
        wait = re.findall('data-wait="([^"]+)"', host.page)[0]
        request = (
            f"GET /play/news/{link[6:]} HTTP/1.1\r\nHost: localhost\r\n"
            f"Pig-Answer: parts\r\nPig-Wait: {wait}\r\n\r\n"
        )
        pages = []
        for _ in range(limits.THREADS + 10):
            pages.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port))))
            pages[-1].sendall(request.encode())
        assert host.request("POST", "/hold", host.hidden_fields | {"token": link[6:]}).status == 303
        assert {page.recv(12) for page in pages} == {b"HTTP/1.1 200"}
