"""Settings, read from the environment. docs/deployment.md lists every one."""

import os
import re
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

MAX_BODY_BYTES = 64 * 1024
PORTS = range(1, 65536)

_GENERATED_KEY = re.compile(r"[0-9a-f]{64}")
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


class Setting(StrEnum):
    """The environment variables that Pig reads."""

    SECRET_KEY = "SECRET_KEY"
    SECRET_KEY_FALLBACKS = "SECRET_KEY_FALLBACKS"
    PORT = "PORT"
    WEB_CONCURRENCY = "WEB_CONCURRENCY"
    PIG_PRODUCTION = "PIG_PRODUCTION"
    PIG_PATH_PREFIX = "PIG_PATH_PREFIX"
    REDIS_URL = "REDIS_URL"
    PIG_RELAY_FOLDER = "PIG_RELAY_FOLDER"

    def read(self) -> str:
        value = os.environ.get(self, "").strip()
        try:
            value.encode()
        except UnicodeEncodeError:
            raise ConfigError(f"{self} must be UTF-8 text, and has bytes that are not.") from None
        return value


class ConfigError(RuntimeError):
    """Pig cannot start. The message says what to do about it."""


def load(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Flask's configuration."""
    fallbacks = (key.strip() for key in Setting.SECRET_KEY_FALLBACKS.read().split(","))
    config: dict[str, Any] = {
        "PRODUCTION": is_production(),
        "SECRET_KEY_FALLBACKS": [key for key in fallbacks if key],
        "APPLICATION_ROOT": _path_prefix() or "/",
        "REDIS_URL": _redis_url(),
        "RELAY_FOLDER": Setting.PIG_RELAY_FOLDER.read(),
        "MAX_CONTENT_LENGTH": MAX_BODY_BYTES,
        # Cookies ignore ports, so another local app would overwrite one called "session".
        "SESSION_COOKIE_NAME": "pig_game",
        "SESSION_COOKIE_SAMESITE": "Lax",
        "PERMANENT_SESSION_LIFETIME": timedelta(days=400),  # Browsers allow no longer.
        # A slow response that set the cookie again would roll the game back.
        "SESSION_REFRESH_EACH_REQUEST": False,
        "WTF_CSRF_TIME_LIMIT": None,
        # Flask-WTF's check knows only the Referer. The app has a wider one of its own.
        "WTF_CSRF_SSL_STRICT": False,
        "WTF_I18N_ENABLED": False,
        **overrides,
    }
    if not config.get("SECRET_KEY"):
        config["SECRET_KEY"] = secret_key(config["PRODUCTION"])
    # Flask-WTF ignores the fallbacks, but takes a list of keys with the newest last.
    keys = [*(config["SECRET_KEY_FALLBACKS"] or ()), config["SECRET_KEY"]]
    config.setdefault("WTF_CSRF_SECRET_KEY", keys)
    return config


def is_production() -> bool:
    value = Setting.PIG_PRODUCTION.read()
    if value not in {"", "0", "1"}:
        raise ConfigError(f"PIG_PRODUCTION must be 1 or 0, not {value!r}.")
    return value == "1"


def port() -> int:
    return _whole_number(Setting.PORT, 8000, PORTS)


def workers() -> int:
    return _whole_number(Setting.WEB_CONCURRENCY, 1, range(1, 257))


def secret_key(production: bool) -> str:
    if key := Setting.SECRET_KEY.read():
        return key
    if production:
        raise ConfigError(
            "Production needs SECRET_KEY in the environment. Make one with: "
            'python -c "import secrets; print(secrets.token_hex(32))"'
        )
    path = _state_folder() / "secret-key"
    try:
        if not path.exists():
            _create_key_file(path)
        key = path.read_text(encoding="latin-1").strip()
    except OSError as error:
        raise ConfigError(
            f"Cannot keep a secret key in {path} ({error.strerror}). Set SECRET_KEY instead."
        ) from error
    if not _GENERATED_KEY.fullmatch(key):
        raise ConfigError(
            f"The secret key in {path} is damaged. Restore the file or set SECRET_KEY to keep "
            "the games under way, or delete the file to get a new key."
        )
    return key


def _state_folder() -> Path:
    with suppress(RuntimeError, KeyError):
        folder = user_state_path("pig-game", appauthor=False)
        # If the user has no home folder, the path may still start with a literal "~".
        if folder.is_absolute():
            return folder
    raise ConfigError("There is no home folder to keep a secret key in. Set SECRET_KEY or HOME.")


def _path_prefix() -> str:
    typed = Setting.PIG_PATH_PREFIX.read()
    prefix = f"/{typed.strip('/')}".rstrip("/")
    if not _PREFIX.fullmatch(prefix):
        raise ConfigError(f"PIG_PATH_PREFIX must be a plain path such as /pig, not {typed!r}.")
    return prefix


def _redis_url() -> str:
    url = Setting.REDIS_URL.read()
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ConfigError("REDIS_URL must start with redis://, rediss:// or unix://.")
    return url


def _create_key_file(path: Path) -> None:
    """Written aside and then linked, so that workers starting together agree on one whole key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is readable by its owner only.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_hex(32))
        draft.flush()
        with suppress(FileExistsError):
            os.link(draft.name, path)


def _whole_number(setting: Setting, default: int, allowed: range) -> int:
    text = setting.read() or str(default)
    if not text.isdecimal() or int(text) not in allowed:
        raise ConfigError(
            f"{setting} must be a whole number from {allowed[0]} to {allowed[-1]}, not {text!r}."
        )
    return int(text)
