"""The file that holds a backup of an evening.

It is JSON. `pig_backup` is the version. `running`, `earlier`, `streak` and `learning` are the texts
of those cookies, each with a version of its own, and `check` is their CRC-32. Nothing in it is
signed, so it loads under any key, and its reader trusts nothing.
"""

import json
import zlib
from dataclasses import replace
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.learning import Learning
from app.evening.link import Link
from app.evening.streak import Streak
from app.game.messages import Message
from app.storage import earlier, running
from app.storage.evening import Texts, read_evening
from app.storage.fields import Fields, FormatError
from app.storage.learning import read_learning, write_learning
from app.storage.streaks import read_streak, write_streak

VERSION = 1

_NO_BACKUP = Message("That file is not a backup of Pig, so nothing has changed.")
_DAMAGED = Message("That backup was cut short or altered, so nothing has changed.")
_NEWER = Message("That backup comes from a newer version of Pig, so nothing has changed.")


class Backup(NamedTuple):
    evening: Evening
    streak: Streak
    learning: Learning
    texts: Texts


def write_backup(evening: Evening, streak: Streak, learning: Learning, stored: Texts) -> bytes:
    """Practice, a deleted game and the way back stay behind."""
    texts = {
        "running": running.whole_text(replace(evening, way_back=None)),
        "earlier": earlier.write_shelf(earlier.Shelf(evening.kept(), ()), stored.earlier),
        "streak": write_streak(streak),
        "learning": write_learning(Learning(learning.results)),
    }
    fields = {"pig_backup": VERSION, **texts, "check": _check(*texts.values())}
    return json.dumps(fields, indent=1).encode()


def read_backup(data: str | bytes) -> Backup:
    """Raises `FormatError`, whose message names the cause."""
    try:
        fields = Fields.parse(data)
        version = fields.number("pig_backup")
    except ValueError as error:
        raise FormatError(_DAMAGED if "pig_backup" in repr(data[:99]) else _NO_BACKUP) from error
    if version != VERSION:
        raise FormatError(_NEWER if version else _NO_BACKUP)
    try:
        return _backup_in(fields)
    except ValueError as error:
        raise FormatError(_DAMAGED) from error


def _backup_in(fields: Fields) -> Backup:
    texts = Texts(fields.text("running"), fields.text("earlier"))
    streak, learning = fields.text("streak"), fields.text("learning")
    if fields.number("check") != _check(*texts, streak, learning):
        raise ValueError("The checksum does not match.")
    evening = read_evening(*texts, time=0)
    game = evening.game and replace(evening.game, known_recent=None).replayed()
    if game and (game.practice_from or not Link(game, evening.tally).is_believable):
        raise ValueError("No real evening has that game.")
    evening = replace(evening, game=game, way_back=None)
    return Backup(evening, read_streak(streak), read_learning(learning), texts)


def _check(*texts: str) -> int:
    return zlib.crc32("\n".join(texts).encode())
