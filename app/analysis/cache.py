"""Tables and the lab's answers, each worked out once, in its turn in the line."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar, cast

from app.analysis.effort import estimated_seconds
from app.analysis.lab.thumbs import stages
from app.analysis.solver.fixed_point import NotConvergedError
from app.analysis.solver.round_table import RoundTable
from app.analysis.solver.solve import solve
from app.analysis.solver.table import RoundOdds, Table
from app.game.rules import Odds
from app.game.thumb import Thumb
from app.work.cache import Cache, Job
from app.work.line import BusyError, Line, Rank, own_place

MAX_TABLES = 48
"""Of ordinary size. One for a high goal, or with the round finished, counts as several."""
_ORDINARY_GOAL = 160
"""A table counts as one up to this goal. That keeps a worker with a full cache under 200 MB."""
MAX_RESULTS = 64
"""Results other than tables. They are kept apart, so that duels never push out a game's table."""

Result = TypeVar("Result")


def _size_of(table: Table) -> float:
    entries = table.odds.goal**2 * (4 if isinstance(table, RoundTable) else 1)
    return max(1, entries / _ORDINARY_GOAL**2)


def report(done: float) -> None:
    """For a job to say what share of it is done."""
    if place := own_place.get():
        place.done = done


class WorkCache:
    """Whatever has to wait can raise `BusyError`."""

    def __init__(self) -> None:
        self.line = Line()
        self._tables = Cache(self.line, MAX_TABLES, _size_of)
        self._others = Cache(self.line, MAX_RESULTS)

    def table(self, odds: Odds | RoundOdds, rank: Rank = Rank.GAME) -> Table:
        """The table for a game. It goes ahead of all other work."""
        seconds = estimated_seconds(solve, [odds])
        return cast(Table, self._tables.get(Job(solve, (odds,)), rank, seconds))

    def table_to_study(self, odds: Odds | RoundOdds) -> Table:
        """The same table, for someone who can wait behind the players."""
        return self.table(odds, Rank.STUDY)

    def prepare_table(self, odds: Odds | RoundOdds) -> None:
        """Starts solving if there is room, and returns at once."""
        with suppress(BusyError):
            self._tables.start(Job(solve, (odds,)), Rank.GAME, estimated_seconds(solve, [odds]))

    def thumb(self, odds: Odds, patience: float) -> Thumb | None:
        """The rule of thumb, for a page that can do without it until it is ready."""
        if Job(stages, (self.table, odds)) in self._others or self._may_search(odds, patience):
            with suppress(BusyError, NotConvergedError):
                return self.get(stages, self.table, odds, patience=patience)[-1].thumb
        return None

    def _may_search(self, odds: Odds, patience: float) -> bool:
        """Even a page that was admitted needs room. One with no patience needs an idle server, as
        a class that plays with the coach would otherwise fill the line.
        """
        if not patience:
            return not len(self.line)
        return self.line.has_room(Rank.STUDY, estimated_seconds(stages, [odds]))

    def get(
        self, function: Callable[..., Result], *arguments: Hashable, patience: float | None = None
    ) -> Result:
        """`function(*arguments)`. A long job asks for its table now and then, to give way."""
        job, seconds = Job(function, arguments), estimated_seconds(function, arguments)
        return cast(Result, self._others.get(job, Rank.STUDY, seconds, patience))
