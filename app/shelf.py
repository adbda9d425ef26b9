"""Earlier games as `app.game.Game` values, for the programs that were written against them.

`read_shelf` takes every version, and `write_shelf` gives version 1, which the app still opens. The
app itself keeps its earlier games with `app._stored.earlier`.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from app._stored import lines, migration
from app._stored.evening import without_a_game
from app.game import Game

VERSION = lines.SHELF_VERSION
MAX_LENGTH = 2600
"""Of the packed text."""
MAX_GAMES = lines.MAX_GAMES
MAX_PRACTICE_GAMES = 3
"""So that trying one position again and again cannot push the real games out."""
KEPT_GAMES = 10
"""To keep this many, long games give up their moves."""


class Entry(NamedTuple):
    day: date
    game: Game


def fitted(entries: Sequence[Entry]) -> list[Entry]:
    """As much of `entries` as there is room for."""
    practice = [entry for entry in entries if entry.game.chosen]
    kept = [entry for entry in entries if entry not in practice[MAX_PRACTICE_GAMES:]][:MAX_GAMES]
    while len(write_shelf(kept)) > MAX_LENGTH:
        longest = max(kept, key=lambda entry: len(entry.game.record.codes))
        if older_practice := [entry for entry in kept[1:] if entry.game.chosen]:
            kept.remove(older_practice[-1])
        elif len(kept) > KEPT_GAMES or len(longest.game.record.codes) <= 1:
            kept.pop()
        else:
            kept[kept.index(longest)] = longest._replace(game=_position_only(longest.game))
    return kept


def write_shelf(entries: Sequence[Entry]) -> str:
    return lines.write_shelf(entries)


def read_shelf(text: str) -> list[Entry]:
    """An entry that cannot be read is left out."""
    if text.partition(".")[0] == VERSION:
        return [Entry(*each) for each in lines.read_shelf(text)]
    evening = without_a_game(text)
    games = sorted([*evening.kept(), *evening.kept_practice()], key=lambda game: -game.time)
    return [Entry(game.day_in(None), migration.old_game_from(game, evening)) for game in games]


def _position_only(game: Game) -> Game:
    """The last move stays, as a record cannot start from a win."""
    return game.with_record(game.record.without_first(len(game.record.codes) - 1))
