import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import config, create_app


@pytest.fixture
def state(tmp_path, monkeypatch):
    folder = tmp_path / "state"
    monkeypatch.setattr(config, "user_state_path", lambda *_, **__: folder)
    return folder


def test_a_local_key_is_made_once_however_many_workers_start(state):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(config.secret_key, [False] * 8))
    assert keys == {create_app().secret_key}
    assert len(keys.pop()) == 64
    assert [path.name for path in state.iterdir()] == ["secret-key"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_local_key(state):
    create_app()
    assert stat.S_IMODE((state / "secret-key").stat().st_mode) == 0o600


def test_a_state_folder_that_cannot_be_made_is_explained(state):
    state.write_text("a file in the way")
    with pytest.raises(config.ConfigError, match="Set SECRET_KEY instead"):
        create_app()


def test_production_never_makes_up_a_key(state, monkeypatch):
    monkeypatch.setenv("PIG_PRODUCTION", "1")
    with pytest.raises(config.ConfigError, match="token_hex"):
        create_app()
    assert not state.exists()


def test_fallback_keys_are_trimmed_and_reach_the_csrf_check(monkeypatch):
    monkeypatch.setenv("SECRET_KEY", "new")
    monkeypatch.setenv("SECRET_KEY_FALLBACKS", "older, old,")
    assert create_app().config["WTF_CSRF_SECRET_KEY"] == ["older", "old", "new"]
