"""The two ways that a game played apart has gone."""

from itertools import takewhile
from typing import NamedTuple

from app.evening.game import Game
from app.web.components.turns import TurnRow, row_of
from app.web.text.narration import status_of, totals_in_words


class Version(NamedTuple):
    status: str
    totals: str
    turns: list[TurnRow]
    """The first few since the two versions parted."""


class Conflict(NamedTuple):
    ours: Version
    theirs: Version


def conflict_of(ours: Game, theirs: Game) -> Conflict:
    first = max(ours.folded, theirs.folded)
    pairs = zip(
        *(each.record.moves[first - each.folded :] for each in (ours, theirs)), strict=False
    )
    parted_at = first + len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    return Conflict(_version(ours, parted_at), _version(theirs, parted_at))


def _version(game: Game, parted_at: int) -> Version:
    rows, count = [], game.folded
    for turn in game.record.turns:
        count += len(turn)
        if count > parted_at:
            rows.append(row_of(turn, game.setup))
    return Version(status_of(game.setup, game.position), totals_in_words(game), rows[:3])
