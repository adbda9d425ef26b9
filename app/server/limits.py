"""What one worker allows."""

import sys

THREADS = 96
"""There are more threads than requests that may wait in the line, so a move always finds one."""
SHUTDOWN_SECONDS = 25
REQUEST_SECONDS = 15
"""How long a new connection may stay silent, and how long a request may take to arrive whole."""
IDLE_SECONDS = 120
"""How long a connection may be idle. A router that keeps it for longer may send a request just as
we close it. Heroku's keeps one for 90 seconds.
"""
MAX_REQUEST_BYTES = 128 * 1024
"""The limit on the headers, and also on the body. Other apps' cookies can make headers large."""
MAX_CONNECTIONS = 2000
MAX_WAITING = 900
"""How many pages may wait for news. Any more are answered at once, and ask again."""
WAIT_SECONDS = 20
"""How long one may wait. Heroku's router gives up on a request after 30 seconds."""
LOOK_SECONDS = 0.08
"""How long passes between two looks at the relay."""

_WINDOWS_CONNECTIONS = 500  # On Windows, select() takes at most 512 sockets.
_SPARE_FILES = 64


def claim_connections() -> int:
    """Raises this process's limit on open files, and says how many connections that allows."""
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + _SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted - _SPARE_FILES
