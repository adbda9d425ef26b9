import pytest

from tests.support.server import serving


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running
