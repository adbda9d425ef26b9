"""Passes a class's parts through the relay. Every request gives again what the relay lacks.

The relay has the teacher's part, a list of the pupils' ids with the names that tell them apart,
and an entry for each pupil. So no two pupils' presses ever contend.
"""

import hmac
import json
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple, cast

from flask import current_app

from app.game import classroom, codes
from app.game.class_game import ClassGame
from app.game.classroom import Pupil, Register, Room
from app.storage import classroom as stored
from app.storage.fields import to_text
from app.storage.relay.store import DOWN, Entry
from app.web.http import services, session
from app.web.http.cookies import HEADCOUNT, PUPIL, ROOM
from app.web.pages.classroom.panel import Panel, panel_of


class Attendance(NamedTuple):
    """What one pupil's browser finds."""

    code: str
    room: Room | None
    """None if there is no such class, or the relay has lost it."""
    version: str
    pupil: Pupil | None
    """None until they have joined. The name is the one that the class sees."""
    present: int

    @property
    def wait(self) -> str:
        """The header with which the page waits for the teacher's next change."""
        return f"{_key(self.code)} {self.version}"


def now() -> int:
    return int(1000 * time.time())


def keys() -> stored.Keys:
    return tuple(session.keys_of(current_app))


def fresh_room() -> Room:
    """Its code is one that no class in the relay has."""
    while services.relay().read([_key(code := codes.fresh_code())])[0].value:
        pass
    return Room(code, now())


def teachers_room() -> Room | None:
    """The further of the browser's and the relay's, if this browser has a class open."""
    room = stored.read_room(ROOM.read(), keys())
    if room is None or classroom.seconds_left(room, now()) <= 0:
        return None
    room = _room_in(_give(room).value) or room
    return None if room.is_over else room


def save_room(room: Room) -> None:
    ROOM.write("" if room.is_over else stored.write_room(room, keys()))
    _give(room)


def show_the_pupils(game: ClassGame) -> None:
    if room := teachers_room():
        save_room(room.showing(game, now() - room.opened))


def register_of(room: Room) -> Register:
    (roster,) = services.relay().read([_key(room.code, "pupils")])
    names = _names_in(roster.value)
    entries = services.relay().read([_key(room.code, each) for each in names]) if names else []
    found = (_pupil_in(each.value, room) for each in entries)
    everyone = [_as_called(each, room, names) for each in found if each]
    everyone.sort(key=lambda each: each.joined)
    pupils = [each for each in everyone if each.id not in room.removed]
    removed = [each for each in everyone if each.id in room.removed]
    # The count has a cookie of its own, as a GET must not write over the teacher's part.
    most = max(len(pupils) + len(room.removed), stored.read_headcount(HEADCOUNT.read(), room.code))
    HEADCOUNT.write(stored.write_headcount(room.code, most))
    missing = most - len(pupils) - len(room.removed)
    return Register(room, pupils, removed, roster.version != DOWN, missing)


def current_panel(with_the_game: bool) -> Panel | None:
    room = teachers_room()
    return room and panel_of(register_of(room), with_the_game)


def end(room: Room) -> None:
    """The relay then keeps nothing but that the class is over."""
    save_room(Room(room.code, room.opened, room.revision + 1, is_over=True))
    (roster,) = services.relay().read([_key(room.code, "pupils")])
    for part in *_names_in(roster.value), "pupils":
        _update(room, part, lambda _: "")


def attend(code: str) -> Attendance:
    own = _own_part(code)
    parts = "", "pupils", *([own.id] if own else [])
    heard, roster, *theirs = services.relay().read([_key(code, each) for each in parts])
    room, names = _room_in(heard.value), _names_in(roster.value)
    present = len(names.keys() - set(room.removed if room else ()))
    if own is None or (room and room.opened != own.opened):
        return Attendance(code, room, heard.version, None, present)
    other = _pupil_in(theirs[0].value, own)
    pupil = other if other and other.revision >= own.revision else own
    if (pupil is not other or pupil.id not in names) and not (room and room.is_over):
        _give_pupil(pupil, stored.write_pupil(pupil, keys()))
        names = names if pupil.id in names else _enrolled(pupil, room)
    return Attendance(code, room, heard.version, _as_called(pupil, room, names), present)


def enrol(pupil: Pupil, room: Room) -> None:
    """For one who joins, or takes another name. The entry comes first, for the teacher to find."""
    _give_pupil(pupil, stored.write_pupil(pupil, keys()))
    save_pupil(pupil.changed(name=_enrolled(pupil, room)[pupil.id]))


def save_pupil(pupil: Pupil) -> None:
    PUPIL.write(text := stored.write_pupil(pupil, keys()))
    _give_pupil(pupil, text)


def own_code() -> str:
    """That of the class which this browser has joined, if any."""
    pupil = stored.read_pupil(PUPIL.read(), keys())
    return pupil.code if pupil and classroom.seconds_left(pupil, now()) > 0 else ""


def _own_part(code: str) -> Pupil | None:
    return stored.read_pupil(PUPIL.read(), keys()) if own_code() == code else None


def _give(room: Room) -> Entry:
    def merge(text: str) -> str:
        theirs = _room_in(text)
        if theirs and theirs.opened == room.opened and theirs.revision >= room.revision:
            return text
        # The random tail wakes the pupils' pages even when a lost part is given again unchanged.
        return f"{stored.write_room(room, keys())} {secrets.token_hex(3)}"

    return _update(room, "", merge)


def _give_pupil(pupil: Pupil, text: str) -> None:
    def merge(old: str) -> str:
        theirs = _pupil_in(old, pupil)
        return old if theirs and theirs.revision >= pupil.revision else text

    _update(pupil, pupil.id, merge)


def _enrolled(pupil: Pupil, room: Room | None) -> dict[str, str]:
    def merge(text: str) -> str:
        names = _names_in(text)
        called = names | dict(room.names if room else {})
        taken = (name for other, name in called.items() if other != pupil.id)
        return to_text(names | {pupil.id: classroom.told_apart(pupil.name, taken)})

    return _names_in(_update(pupil, "pupils", merge).value)


def _update(of: Room | Pupil, part: str, change: Callable[[str], str]) -> Entry:
    seconds = max(1, classroom.seconds_left(of, now()))
    return services.relay().update(_key(of.code, part), change, seconds)


def _key(code: str, part: str = "") -> str:
    """Anyone may wait on a key, so one that held the code would let codes be tried unlimited."""
    hidden = hmac.digest(keys()[0].encode(), f"class {code}".encode(), "sha256")[:8].hex()
    return f"class:{hidden}:{part}"


def _room_in(text: str) -> Room | None:
    room = stored.read_room(text.partition(" ")[0], keys())
    return room if room and classroom.seconds_left(room, now()) > 0 else None


def _pupil_in(text: str, of: Room | Pupil) -> Pupil | None:
    pupil = stored.read_pupil(text, keys())
    return pupil if pupil and pupil.opened == of.opened else None


def _names_in(text: str) -> dict[str, str]:
    return cast(dict[str, str], json.loads(text or "{}"))


def _as_called(pupil: Pupil, room: Room | None, names: dict[str, str]) -> Pupil:
    given = room.names.get(pupil.id) if room else None
    return pupil._replace(name=given or names.get(pupil.id, pupil.name))
