"""A class's parts as signed text: the teacher's in `pig_room`, and a pupil's in `pig_pupil`.

Each is the version, a dot, and the fields as ItsDangerous signs them. The relay holds the same.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from itsdangerous import BadData, URLSafeSerializer

from app.game.class_game import ClassGame
from app.game.classroom import Experiment, Played, Pupil, Room, Sit
from app.storage import games
from app.storage.class_game import read_class_game, write_class_game
from app.storage.fields import Fields, Json, without_empty

VERSION = "1"
MAX_LENGTH = 1500
"""Of the teacher's part. Beyond it, the oldest games go."""
_FOR_A_GAME = 650

Keys = tuple[str, ...]
"""The server's key, and then its fallbacks."""
Part = TypeVar("Part")


def write_room(room: Room, keys: Keys) -> str:
    fields = room._asdict() | {
        "games": [(write_class_game(each.game), each.ended) for each in room.games],
        "experiments": [(x.number, games.write_rules(x.choice), *x[2:]) for x in room.experiments],
    }
    text = _signed(fields, "room", keys)
    if len(text) > MAX_LENGTH and len(room.games) > 1:
        return write_room(room._replace(games=room.games[1:]), keys)
    return text


def has_room_for_a_game(room: Room, keys: Keys) -> bool:
    return len(write_room(room._replace(games=()), keys)) + _FOR_A_GAME <= MAX_LENGTH


def write_pupil(pupil: Pupil, keys: Keys) -> str:
    return _signed(pupil._asdict(), "pupil", keys)


def write_headcount(code: str, count: int) -> str:
    """For `pig_headcount`, which is not signed: how many pupils the teacher has seen in a class."""
    return f"{VERSION}.{code}.{count}"


def read_headcount(text: str, code: str) -> int:
    found = re.fullmatch(rf"{VERSION}\.{code}\.([0-9]{{1,3}})", text)
    return int(found[1]) if found else 0


# A whole class reads the same few texts again and again.
@lru_cache(maxsize=64)
def read_room(text: str, keys: Keys) -> Room | None:
    return _read(text, "room", keys, _room_in)


@lru_cache(maxsize=512)
def read_pupil(text: str, keys: Keys) -> Pupil | None:
    return _read(text, "pupil", keys, _pupil_in)


def _room_in(fields: Json) -> Room:
    played = (
        Played(cast(ClassGame, read_class_game(game)), tuple(ended))
        for game, ended in fields.pop("games", ())
    )
    experiments = (
        Experiment(number, games.read_rules(Fields(rules)), *limit)
        for number, rules, *limit in fields.pop("experiments", ())
    )
    removed = tuple(fields.pop("removed", ()))
    return Room(games=tuple(played), experiments=tuple(experiments), removed=removed, **fields)


def _pupil_in(fields: Json) -> Pupil:
    sits = {key: tuple(Sit(*x) for x in each) for key, each in fields.pop("sits", {}).items()}
    return Pupil(sits=sits, **fields)


def _signed(fields: Json, kind: str, keys: Keys) -> str:
    return f"{VERSION}.{_signer(kind, keys).dumps(without_empty(**fields))}"


def _read(text: str, kind: str, keys: Keys, build: Callable[[Any], Part]) -> Part | None:
    """The signature vouches for the fields."""
    version, _, token = text.partition(".")
    with suppress(BadData):
        return build(_signer(kind, keys).loads(token)) if version == VERSION else None
    return None


@lru_cache(maxsize=8)
def _signer(kind: str, keys: Keys) -> URLSafeSerializer:
    return URLSafeSerializer(keys[::-1], salt=f"pig {kind}")
