"""The table of a game in which the round is finished. docs/solver.md has the method."""

from copy import copy
from functools import lru_cache, partial
from typing import Self

import numpy as np

from app.analysis.solver.arrays import Bools, Floats, Ints
from app.analysis.solver.between_turns import between_turns
from app.analysis.solver.chase import Chase
from app.analysis.solver.estimate import sprint_chances
from app.analysis.solver.table import Chances, Outlook, RoundOdds, Table, Tables
from app.analysis.solver.turn import hold_map_of, rolls_before
from app.game.rules import Odds, Position, Rules


class RoundTable(Table):
    """`starts` is the starter's, and `second_starts` the other seat's.

    The totals alone do not say who has the last turn, so it also knows which seat is the `starter`.
    The methods that take no `Position` speak for the first of two seats.
    """

    def __init__(self, odds: Odds, starts: Floats, second_starts: Floats, chase: Chase) -> None:
        super().__init__(odds, starts)
        self.second_starts = second_starts
        self.starter = 0
        self.chase = chase
        self._ends = _TurnEnds(odds, np.stack([starts, second_starts]), chase)
        self._turn = lru_cache(maxsize=12)(partial(_turn, odds, self._ends))

    def started_by(self, seat: int) -> Self:
        table = copy(self)
        table.starter = seat
        return table

    def chances(self, total: int, rival_total: int, turn_total: int) -> Chances:
        return self.chances_at(Position((total, rival_total), 0, turn_total))

    def chances_at(self, position: Position) -> Chances:
        return self.outlook(position).chances

    def outlook(self, position: Position) -> Outlook:
        seat, totals = position.active, position.totals
        reach = position.total + position.turn_total
        # With more rivals to pass it, a lead is worth adding to for longer.
        high = max(self.odds.goal, *totals) + 1 + self.chase.horizon * min(len(totals) - 1, 2)
        low = max(position.total, high - self.odds.goal - 2 * self.chase.longest)
        if not low <= reach < high:  # The lead is out of reach, or is so safe that nobody rolls on.
            low, high = reach, reach + 1
        to_play = (self.starter - seat - 1) % len(totals)
        turn = self._turn(totals[seat + 1 :] + totals[: seat + 1], to_play, range(low, high))
        rows = (each[reach - low].tolist() for each in turn)
        return Outlook(seat, *((*row[-seat - 1 :], *row[: -seat - 1]) for row in rows))

    def hold_map(self, rival_total: int) -> Bools:
        """It goes as far as the total from which holding is always right."""
        goal, is_starter = self.odds.goal, self.starter == 0
        limit = goal + self.chase.horizon + 1 if is_starter else max(goal, rival_total + 1)
        totals = np.arange(limit + self.odds.largest_gain)
        return hold_map_of(self.odds, self._ends([rival_total], int(is_starter), totals)[:, -1])


def key_for(rules: Rules) -> Odds | RoundOdds:
    """What to solve for a game under these rules."""
    return rules.odds if rules.starter is None else RoundOdds(rules.odds)


def under(rules: Rules, table: Table) -> Table:
    """`table`, knowing which seat starts each round if that matters."""
    return table.started_by(rules.starter or 0) if isinstance(table, RoundTable) else table


def table_for(tables: Tables, rules: Rules) -> Table:
    return under(rules, tables(key_for(rules)))


class _TurnEnds:
    """Every seat's chance by the total on which a turn ends.

    The seats stand in the order in which they play after this turn, so the mover is last. The first
    `to_play` of them are still to play in this round.
    """

    def __init__(self, odds: Odds, starts: Floats, chase: Chase) -> None:
        self._goal, self._starts, self._chase = odds.goal, starts, chase
        self._sprints = sprint_chances(odds)

    def __call__(self, others: list[int], to_play: int, totals: Ints) -> Floats:
        chances = self._in_the_last_round(others, to_play, totals)
        if max(others) < self._goal:
            is_short = totals < self._goal
            chances[is_short] = self._short_of_the_goal(others, to_play)[totals[is_short]]
        return chances

    def _short_of_the_goal(self, others: list[int], to_play: int) -> Floats:
        """Of any two seats, the one that comes first in a round counts as their starter."""
        waits = (np.arange(len(others)) < to_play).astype(int)
        among = self._starts[np.outer(waits, 1 - waits), np.c_[others], others]
        return between_turns(self._starts[waits, others], self._sprints, others, among)

    def _in_the_last_round(self, others: list[int], to_play: int, totals: Ints) -> Floats:
        """Each seat that is still to play is taken to chase the same lead, and to stop past it.

        That is exact for the very last turn.
        """
        best = max(others[to_play:], default=-1)
        leads, stands = np.maximum(totals, best), np.ones(len(totals))
        chances = np.zeros((len(totals), len(others) + 1))
        for seat in reversed(range(to_play)):
            chances[:, seat] = stands * self._chase.passes(leads - others[seat])
            stands = stands - chances[:, seat]
        leaders = np.where(totals > best, -1, others.index(best, to_play) if best >= 0 else -1)
        chances[np.arange(len(totals)), leaders] = stands
        return chances


def _turn(
    odds: Odds, ends: _TurnEnds, totals: tuple[int, ...], to_play: int, reaches: range
) -> tuple[Floats, Floats]:
    """The chances after a roll and after a hold, each by [reach, seat]."""
    *others, total = totals
    penalties, ways = np.array(odds.busts).T
    held = np.arange(reaches.start, reaches.stop + odds.largest_gain)
    chances = ends(others, to_play, np.concatenate([np.maximum(total - penalties, 0), held]))
    busts, holds = np.split(chances, [len(ways)])
    return rolls_before(odds, holds, ways @ busts / odds.rolls), holds
