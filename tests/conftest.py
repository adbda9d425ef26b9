import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the server, and before NumPy is imported.
pytest.register_assert_rewrite(
    "tests.support", "tests.evening.family", "tests.evening.post", "tests.sentences.claims"
)

from app import create_app  # noqa: E402
from app.analysis.cache import WorkCache  # noqa: E402
from app.analysis.lab.thumbs import stages  # noqa: E402
from app.config import Setting  # noqa: E402
from app.work.cache import Job  # noqa: E402
from tests.support.dice import ScriptedDice  # noqa: E402
from tests.support.player import Player  # noqa: E402
from tests.support.relay import FrailStore, redis_server  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

LONG_FILES = {"test_engines.py", "test_tour.py", "test_classroom.py", "test_faults.py"}


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell():
    for setting in Setting:
        os.environ.pop(setting, None)


@pytest.fixture(scope="session")
def missing(request):
    """Skips the test for want of a program, or fails it if every program is required."""
    return pytest.fail if request.config.getoption("--require-browser") else pytest.skip


@pytest.fixture
def redis(missing):
    if not shutil.which("redis-server"):
        missing("No redis-server on PATH.")
    with redis_server() as server:
        yield server


@pytest.fixture
def store(monkeypatch):
    """For `make_app(STORE=store)`. The relay notices at once when it comes back."""
    monkeypatch.setattr("app.storage.relay.store._REST_SECONDS", 0)
    return FrailStore()


class SteadyWork(WorkCache):
    """A board starts no search, whose result would change the coach's words at any moment."""

    def thumb(self, odds, patience):
        is_known = Job(stages, (self.table, odds)) in self._others
        return super().thumb(odds, patience) if patience or is_known else None


@pytest.fixture(scope="session")
def work():
    """Shared, so that each table is solved once."""
    return SteadyWork()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(scope="session")
def shared_dice():
    return ScriptedDice()


@pytest.fixture(autouse=True)
def dice(shared_dice):
    """With no roll left over from another test."""
    shared_dice.queue.clear()
    return shared_dice


@pytest.fixture(scope="session")
def make_app(shared_dice, work, compiled_templates):
    defaults = {"TESTING": True, "SECRET_KEY": "test", "DICE": shared_dice, "WORK_CACHE": work}

    def make_app(**overrides):
        app = create_app(defaults | overrides)
        app.jinja_env.bytecode_cache = compiled_templates
        return app

    return make_app


@pytest.fixture(scope="session")
def app(make_app):
    """Shared, as it keeps nothing between requests. To change an app, make another."""
    return make_app()


@pytest.fixture
def player(app):
    return Player(app)


def pytest_collection_modifyitems(items):
    """Files are dealt out in this order, so the short ones come last and fill the gaps."""
    long_files = {item.path for item in items if item.get_closest_marker("heavy")}
    long_files |= {item.path for item in items if item.path.name in LONG_FILES}
    kinds = {"browser": 0, "live": 1}
    items.sort(key=lambda item: (item.path not in long_files, kinds.get(item.path.parent.name, 2)))


def pytest_collection_finish():
    """Spares the garbage collector from searching the modules and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption(
        "--require-browser",
        action="store_true",
        help="fail the browser tests if a program that they need is missing",
    )
    parser.addoption(
        "--evenings", type=int, default=12, help="how many evenings the state machine plays"
    )
