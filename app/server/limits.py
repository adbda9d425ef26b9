"""What one worker allows."""

import sys

THREADS = 96
"""More than may wait for the solver, so that other games always find one free."""
SHUTDOWN_SECONDS = 25
REQUEST_SECONDS = 15
"""For a new connection to speak, and for a request to arrive whole once it has begun."""
IDLE_SECONDS = 75
"""Between requests. Longer than the minute for which load balancers tend to keep a connection."""
MAX_REQUEST_BYTES = 128 * 1024
"""For the headers, and again for the body. Other apps' cookies can make the headers large."""
MAX_CONNECTIONS = 2000

_WINDOWS_CONNECTIONS = 500  # Its select() takes 512 sockets.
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
