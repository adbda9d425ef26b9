"""Each person's accuracy over their last games."""

from collections.abc import Iterable
from typing import NamedTuple

from app.analysis.effort import estimated_seconds
from app.analysis.review.accuracy import Accuracy, pooled
from app.analysis.review.skill import skill_of
from app.analysis.solver.round_table import key_for, table_for
from app.analysis.solver.solve import solve
from app.analysis.solver.table import Tables
from app.evening.game import Game
from app.evening.review import review_of
from app.web.text.narration import marked_name

LAST_GAMES = 10
SOLVING_SECONDS = 1.6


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
    """As many as one page may ask the solver for. That is all ten, unless their goals are high."""
    games: list[Game] = []
    for game in [game for game in newest_first if not game.practice_from][:LAST_GAMES]:
        keys = {key_for(each.setup.rules) for each in (*games, game)}
        if games and sum(estimated_seconds(solve, [key]) for key in keys) > SOLVING_SECONDS:
            break
        games.append(game)
    return games


def standings_of(newest_first: Iterable[Game], tables: Tables) -> list[Standing]:
    """A person is listed once they have had a choice to make."""
    people: dict[str, Standing] = {}
    for game in newest_first:
        table = table_for(tables, game.setup.rules)
        judged = review_of(game, table)
        for index, player in enumerate(game.cast):
            if player.is_human and (accuracy := skill_of(judged, table, index).accuracy):
                newcomer = Standing(marked_name(player.called), [])
                people.setdefault(player.id, newcomer).games.insert(0, accuracy)
    return list(people.values())
