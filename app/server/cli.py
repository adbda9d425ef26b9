"""The `pig-game` command."""

import argparse
import errno
import os
import shutil
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

from app import config
from app.server import limits, logs, processes
from app.storage.relay.embedded import fresh_folder


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    if arguments.production:
        os.environ[config.Setting.PIG_PRODUCTION] = "1"
    try:
        settings = config.load({})
        host = arguments.host or ("0.0.0.0" if settings["PRODUCTION"] else "127.0.0.1")
        port = arguments.port or config.port()
        workers = config.workers()
        with listen(host, port) as listener:
            url = _say_where(listener, settings["APPLICATION_ROOT"], settings["PRODUCTION"])
            if arguments.open:  # The browser's request waits at the port until a worker is ready.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            serve("app:create_app", listener, workers)
    except config.ConfigError as error:
        sys.exit(f"pig-game: {error}")


def serve(factory: str, listener: socket.socket, workers: int) -> None:
    # The solver's matrices are too small to gain from threads, which would only starve requests.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # With an arena of memory for each thread, Linux would keep what every one of them has freed.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    # A spawned worker is a `python -c`, which would look for modules in the current folder first.
    os.environ["PYTHONSAFEPATH"] = "1"
    logs.log_to_stdout()
    relay = fresh_folder()
    os.environ.setdefault(config.Setting.PIG_RELAY_FOLDER, str(relay))
    try:
        processes.supervise(factory, listener, workers)
    finally:
        shutil.rmtree(relay, ignore_errors=True)


def _say_where(listener: socket.socket, root: str, is_production: bool) -> str:
    """Gives the address at which this computer opens the game."""
    address, port = listener.getsockname()[:2]
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    path = root.rstrip("/") + "/"
    url = _url(local, port, path)
    _announce(f"Pig is at {url} (listening on {address}). Press Ctrl+C to stop.")
    if local != address and not is_production and (ours := _on_the_network()):
        _announce(f"Other devices on this network can open {_url(ours, port, path)}")
    return url


def _url(address: str, port: int, path: str) -> str:
    return (
        f"http://[{address}]:{port}{path}" if ":" in address else f"http://{address}:{port}{path}"
    )


def _on_the_network() -> str | None:
    """The address from which this computer reaches others, if it is on a network."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # For UDP this only looks up the route, and sends nothing. The address is one for examples.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _announce(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError:
        # Starting a worker flushes standard output, which would fail again, so it is replaced.
        sys.stdout = None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pig-game", description="Serve Pig, the dice game.")
    parser.add_argument("--host", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=_port, help="port to listen on (default: $PORT, or 8000)")
    parser.add_argument("--open", action="store_true", help="open the game in a browser")
    parser.add_argument(
        "--production",
        action="store_true",
        help="listen on all interfaces, require $SECRET_KEY and trust one proxy",
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in config.PORTS:
        raise argparse.ArgumentTypeError(f"use a whole number from 1 to {config.PORTS[-1]}")
    return int(text)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=limits.MAX_CONNECTIONS, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Stop what is using it, or choose another"
            raise config.ConfigError(f"{problem} with --port.") from error
        raise config.ConfigError(f"Cannot listen on {host}:{port}: {error.strerror}") from error
