"""The text in `pig_apart`: the games played apart.

It is the version and then an entry for each game, with a bar between them. An entry is the seats
that played here before there were claims, a number that is ignored, a letter for each flag that is
set and the game's token, with colons between.
Each token has its own signature, so the cookie needs none.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from app.evening.mailbag import Kept, Mailbag
from app.storage.fields import FormatError
from app.storage.letters import Letters
from app.storage.shares import APART

VERSION = "1"
_ROOM_TO_GROW = 60
"""For the moves of each game that is being played. Beyond them, long games lose their oldest."""

_FLAGS = {"c": "coach", "q": "quiet", "p": "is_put_away"}
_ENTRY = re.compile(r"([0-5]*):[0-9]{1,9}:([a-z]*):([\w.-]+)", re.ASCII)


def read_mailbag(text: str, letters: Letters) -> Mailbag:
    """A game that cannot be read is left out."""
    return tuple(kept for _, kept in _entries_in(text, letters) if kept)


def has_foreign_games(text: str, letters: Letters) -> bool:
    return any(kept is None for _, kept in _entries_in(text, letters))


def write_mailbag(bag: Mailbag, letters: Letters, stored: str = "") -> str:
    """As much as fits. The newest game stays, and so does every game that is being played.

    The first to go are the finished games, then those put away or never played, and then those that
    `stored` has under another key. After that the longest game loses its oldest moves.
    """
    kept, room = list(bag), APART.room_after(len(stored))
    foreign = [entry for entry, each in _entries_in(stored, letters) if each is None]
    while len(text := _text_of(kept, letters, foreign)) > room:
        longest = max(kept, key=lambda each: len(each.game.record.codes), default=None)
        if spare := [each for each in reversed(kept[1:]) if not each.is_being_played]:
            kept.remove(min(spare, key=lambda each: not each.game.is_over))
        elif foreign:
            foreign.pop()
        elif longest and longest.game.can_be_shortened:
            shorter = longest.letter._replace(game=longest.letter.game.shortened())
            kept[kept.index(longest)] = longest._replace(letter=shorter)
        else:
            break
    return text if kept or foreign else ""


def has_room_for(bag: Mailbag, letters: Letters) -> bool:
    """Whether the newest game fits beside those being played, with some moves to come for each."""
    playing = [bag[0], *(each for each in bag[1:] if each.is_being_played)]
    length = len(_text_of(playing, letters)) + _ROOM_TO_GROW * len(playing)
    return len(playing) <= 1 or length <= APART.usual


def _text_of(bag: Sequence[Kept], letters: Letters, foreign: Sequence[str] = ()) -> str:
    return "|".join([VERSION, *(_entry_of(kept, letters) for kept in bag), *foreign])


def _entry_of(kept: Kept, letters: Letters) -> str:
    seats = "".join(map(str, sorted(kept.played)))
    flags = "".join(code for code, name in _FLAGS.items() if getattr(kept, name))
    return f"{seats}:0:{flags}:{letters.for_a_cookie(kept.letter)}"


def _entries_in(text: str, letters: Letters) -> Iterator[tuple[str, Kept | None]]:
    version, *entries = text[: 2 * APART.largest].split("|")
    for match in filter(None, map(_ENTRY.fullmatch, entries if version == VERSION else ())):
        seats, flags, token = match.groups()
        kept = None
        with suppress(FormatError):
            switches = {name: code in flags for code, name in _FLAGS.items()}
            kept = Kept(letters.read(token), played=frozenset(map(int, seats)), **switches)
        yield match[0], kept
