"""Passes letters through the relay. Without it they still travel as links."""

from contextlib import suppress
from typing import NamedTuple

from app.evening import apart
from app.evening.apart import Letter
from app.evening.evening import Refusal, RefusedError
from app.storage.fields import FormatError
from app.storage.relay.store import DOWN
from app.web.http import services, session


class Heard(NamedTuple):
    letter: Letter
    version: str
    """Of the relay's entry."""

    @property
    def is_live(self) -> bool:
        return self.version != DOWN

    @property
    def wait(self) -> str:
        """The header with which a page waits for the next change."""
        return f"{_key_of(self.letter)} {self.version}"


def shared(letter: Letter, follows: Letter | None = None) -> Heard:
    """The furthest of this letter and the relay's, which the relay then has too.

    A letter that `follows` another is refused if some other change has followed that one first.
    """
    best = letter

    def merge(stored: str) -> str:
        nonlocal best
        theirs = _letter_in(stored)
        if theirs and follows and letter.serial > follows.serial:
            is_first = theirs.serial <= follows.serial
            if not (is_first or (theirs.serial, theirs.game) == (letter.serial, letter.game)):
                raise RefusedError(Refusal.OVERTAKEN)
        if theirs and follows and _has_lost_a_seat(letter, follows, theirs):
            raise RefusedError(Refusal.SEAT_TAKEN)
        best = apart.merged(theirs, letter) if theirs else letter
        return stored if best == theirs else session.letters().for_a_cookie(best)

    version = services.relay().update(_key_of(letter), merge).version
    return Heard(best, version)


def _has_lost_a_seat(letter: Letter, follows: Letter, theirs: Letter) -> bool:
    """Whether another browser took a seat just as this one did."""
    chairs = zip(follows.chairs, letter.chairs, theirs.chairs, strict=True)
    return any(old.claim < ours.claim != other.claim > old.claim for old, ours, other in chairs)


def _key_of(letter: Letter) -> str:
    return f"series:{letter.series}"


def _letter_in(stored: str) -> Letter | None:
    with suppress(FormatError):
        return session.letters().read(stored)
    return None
