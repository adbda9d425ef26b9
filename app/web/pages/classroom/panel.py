"""The class on the teacher's screen: its code, and each pupil with their score."""

import zlib
from typing import NamedTuple

from app.game.classroom import Played, Pupil, Register
from app.web.text.narration import marked_name
from app.web.text.words import _, ngettext


class Place(NamedTuple):
    name: str
    score: int
    state: str
    """During a game it is standing, sitting or caught. Otherwise it is first, entered or empty."""


class Panel(NamedTuple):
    code: str
    notice: str
    places: list[Place]
    summary: str
    entries: int
    has_scores: bool

    @property
    def version(self) -> str:
        return f"{zlib.crc32(repr(self).encode()):x}"


def panel_of(register: Register, with_the_game: bool) -> Panel:
    room, pupils, played = register.room, register.pupils, register.room.played
    is_playing = with_the_game and played is not None and not played.game.is_over
    places = [_place(each, played, is_playing) for each in pupils]
    summary = ngettext("%(count)s pupil has joined.", "%(count)s pupils have joined.", len(pupils))
    if with_the_game and pupils and played and played.game.is_over:
        places, summary = _ranked(places)
    elif is_playing and pupils and played and played.is_open:
        standing = sum(each.state == "standing" for each in places)
        summary = _("Still standing: %(standing)s of %(all)s", standing=standing, all=len(pupils))
    entries = sum(bool(each.entry) for each in pupils)
    return Panel(room.code, notice_of(register), places, summary, entries, bool(played))


def notice_of(register: Register) -> str:
    if not register.is_live:
        return _("The pupils’ devices cannot be reached just now. Try again in a moment.")
    if register.missing:
        return ngettext(
            "%(count)s pupil is missing. Their results come back when they open the class again.",
            "%(count)s pupils are missing. Their results come back when they open the class again.",
            register.missing,
        )
    return _("The door is closed to newcomers.") if register.room.is_closed else ""


def _ranked(places: list[Place]) -> tuple[list[Place], str]:
    best = max(each.score for each in places)
    ranked = [x._replace(state="first" * (x.score == best)) for x in places]
    ranked.sort(key=lambda each: -each.score)
    if sum(each.score == best for each in ranked) > 1:
        return ranked, _("The lead is shared, on %(total)s.", total=best)
    return ranked, _("%(name)s won with %(total)s.", name=marked_name(ranked[0].name), total=best)


def _place(pupil: Pupil, played: Played | None, is_playing: bool) -> Place:
    score, state = played.scores(pupil)[-1] if played else 0, "entered" * bool(pupil.entry)
    if played and is_playing:
        on_their_feet = "standing" if played.is_open else "caught"
        state = on_their_feet if played.is_standing(pupil) else "sitting"
    return Place(pupil.name, score, state)
