"""The class on the teacher's screen: its code, and each pupil with their score."""

import zlib
from typing import NamedTuple

from app.game.classroom import Played, Pupil, Register
from app.web.text.words import _, ngettext


class Place(NamedTuple):
    name: str
    score: int
    state: str
    """During a game it is standing, sitting or caught. Otherwise it is entered, or empty."""


class Panel(NamedTuple):
    code: str
    is_closed: bool
    is_live: bool
    places: list[Place]
    summary: str
    entries: int
    has_scores: bool

    @property
    def version(self) -> str:
        return f"{zlib.crc32(repr(self).encode()):x}"


def panel_of(register: Register, with_the_game: bool) -> Panel:
    room, pupils = register.room, register.pupils
    played = room.played
    is_playing = with_the_game and played is not None and not played.game.is_over
    places = [_place(each, played, is_playing) for each in pupils]
    if played and played.game.is_over:
        places.sort(key=lambda each: -each.score)
    summary = ngettext("%(count)s pupil has joined.", "%(count)s pupils have joined.", len(pupils))
    if is_playing and pupils and played and played.is_open:
        standing = sum(each.state == "standing" for each in places)
        summary = _("Still standing: %(standing)s of %(all)s", standing=standing, all=len(pupils))
    entries = sum(bool(each.entry) for each in pupils)
    return Panel(
        room.code, room.is_closed, register.is_live, places, summary, entries, bool(played)
    )


def _place(pupil: Pupil, played: Played | None, is_playing: bool) -> Place:
    score, state = played.scores(pupil)[-1] if played else 0, "entered" * bool(pupil.entry)
    if played and is_playing:
        on_their_feet = "standing" if played.is_open else "caught"
        state = on_their_feet if played.is_standing(pupil) else "sitting"
    return Place(pupil.name, score, state)
