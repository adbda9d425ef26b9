"""The text in `pig_apart`: the games played apart.

It is the version and then an entry for each game, with a bar between them. An entry is the seats
that have played here, the moves that the game arrived with, a letter for each flag that is set and
the game's token, with colons between. Each token has its own signature, so the cookie needs none.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from app.evening.apart import Kept, Mailbag
from app.storage.fields import FormatError
from app.storage.letters import Letters

VERSION = "1"
MAX_LENGTH = 2500

_FLAGS = {"s": "to_send", "c": "coach", "q": "quiet", "p": "is_put_away"}
_ENTRY = re.compile(r"([0-5]*):([0-9]{1,9}):([a-z]*):([\w.-]+)", re.ASCII)


def read_mailbag(text: str, letters: Letters) -> Mailbag:
    """A game that cannot be read is left out."""
    return tuple(kept for _, kept in _entries_in(text, letters) if kept)


def write_mailbag(bag: Mailbag, letters: Letters, stored: str = "") -> str:
    """As many as fit. The newest always stays, and so do those of `stored` under another key.

    The first to go are the finished games, and then those that were put away, oldest first.
    """
    entries = [(_urgency(kept), _entry_of(kept, letters)) for kept in bag]
    entries += [(1, entry) for entry, kept in _entries_in(stored, letters) if kept is None]
    while len(text := "|".join([VERSION, *(entry for _, entry in entries)])) > MAX_LENGTH:
        entries.remove(min(reversed(entries[1:]), key=lambda each: each[0]))
    return text if entries else ""


def _urgency(kept: Kept) -> int:
    return 0 if kept.letter.game.is_over else 1 if kept.is_put_away else 2


def _entry_of(kept: Kept, letters: Letters) -> str:
    seats = "".join(map(str, sorted(kept.seats)))
    flags = "".join(code for code, name in _FLAGS.items() if getattr(kept, name))
    return f"{seats}:{kept.since}:{flags}:{letters.write(kept.letter)}"


def _entries_in(text: str, letters: Letters) -> Iterator[tuple[str, Kept | None]]:
    version, *entries = text[:MAX_LENGTH].split("|")
    for match in filter(None, map(_ENTRY.fullmatch, entries if version == VERSION else ())):
        seats, since, flags, token = match.groups()
        kept = None
        with suppress(FormatError):
            switches = {name: code in flags for code, name in _FLAGS.items()}
            kept = Kept(letters.read(token), frozenset(map(int, seats)), int(since), **switches)
        yield match[0], kept
