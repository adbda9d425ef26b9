"""Each person's accuracy over their last games."""

from collections.abc import Iterable
from typing import NamedTuple

from app.analysis.accuracy import Accuracy, pooled
from app.analysis.review import review
from app.analysis.skill import skill_of
from app.analysis.table import Tables
from app.game import Game
from app.names import name_key
from app.web.shared.narration import name_of

LAST_GAMES = 10


class Standing(NamedTuple):
    name: str
    games: list[Accuracy]
    """Oldest first."""

    @property
    def overall(self) -> int:
        return pooled(self.games).points

    @property
    def by_game(self) -> list[int]:
        return [game.points for game in self.games]


def counted(newest_first: Iterable[Game]) -> list[Game]:
    return [game for game in newest_first if not game.chosen][:LAST_GAMES]


def standings_of(newest_first: Iterable[Game], tables: Tables) -> list[Standing]:
    """A person is known by name, and is listed once they have had a choice to make."""
    people: dict[str, Standing] = {}
    for game in newest_first:
        table = tables(game.setup.rules.odds)
        judged = review(game.record, table)
        for index, seat in enumerate(game.setup.seats):
            if seat.is_human and (accuracy := skill_of(judged, table, index).accuracy):
                newcomer = Standing(name_of(game.setup, index), [])
                people.setdefault(name_key(seat.name), newcomer).games.insert(0, accuracy)
    return list(people.values())
