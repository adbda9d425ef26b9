import signal

import pytest

from tests.support.server import serving


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def hangups_are_heard():
    """Under `nohup`, the servers would inherit its deafness. They do not inherit a handler."""
    if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)
