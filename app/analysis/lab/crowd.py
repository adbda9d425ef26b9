"""Plays thousands of games for three to six side by side, a roll at a time."""

from collections.abc import Sequence

import numpy as np

from app.analysis.lab.pair import needs_table
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.arrays import Bools, Floats, Ints
from app.analysis.solver.table import Table

_LONGEST_GAME = 6000
"""In rolls."""
_UNFINISHED = 0.005
"""The last few games take as long as all the others, and hardly change the shares."""


class Crowd:
    """A perfect seat goes by the two-player table, against whoever leads."""

    def __init__(
        self, table: Table, strategies: Sequence[Strategy], rotates: bool, finishes_round: bool
    ) -> None:
        odds = self._odds = table.odds
        self._rotates, self._finishes_round = rotates, finishes_round
        holds = {each: each.holds(table) for each in {*strategies, Strategy("steady")}}
        self._holds = [holds[each] for each in strategies]
        self._past_the_goal = [
            holds[Strategy("steady") if needs_table(x) else x] for x in strategies
        ]
        outcomes = [(points, 0) for points, ways in odds.gains for _ in range(ways)]
        outcomes += [(0, penalty) for penalty, ways in odds.busts for _ in range(ways)]
        self._gains, self._penalties = np.array(outcomes).T

    def shares(self, head_starts: Sequence[int], games: int) -> Floats | None:
        """Each seat's share of the wins, or None if the games go on for too long."""
        seats, goal, random = len(head_starts), self._odds.goal, np.random.default_rng(games)
        starter = np.arange(games) % (seats if self._rotates else 1)
        # By [place in the round, game]. Every game has the same place to play at the same time.
        order = (starter + np.arange(seats)[:, np.newaxis]) % seats
        totals, wins, rolls = np.array(head_starts)[order], np.zeros(seats), 0
        while totals.shape[1] > _UNFINISHED * games:
            for place in range(seats):
                rolls += self._turn(totals, place, order[place], random)
                if place == seats - 1 or not self._finishes_round:
                    is_over = totals.max(axis=0) >= goal
                    winners = order[totals.argmax(axis=0), np.arange(len(is_over))]
                    wins += np.bincount(winners[is_over], minlength=seats)
                    totals, order = totals[:, ~is_over], order[:, ~is_over]
            if rolls > _LONGEST_GAME * games:
                return None
        shares: Floats = wins / wins.sum()
        return shares

    def _turn(self, totals: Ints, place: int, seat: Ints, random: np.random.Generator) -> int:
        """Plays this place's turn in every game, changing `totals`. Gives the rolls it took."""
        own, rival = totals[place], np.delete(totals, place, axis=0).max(axis=0)
        chaser = (
            totals[place + 1 :].max(axis=0, initial=-1) if self._finishes_round else own * 0 - 1
        )
        game, turn_total, rolls = np.arange(len(own)), np.zeros_like(own), 0
        while game.size:
            rolls += game.size
            thrown = random.integers(self._odds.rolls, size=game.size)
            is_safe = self._gains[thrown] > 0
            own[game] = np.maximum(own[game] - self._penalties[thrown], 0)
            game, turn_total = game[is_safe], (turn_total + self._gains[thrown])[is_safe]
            holds = self._decide(seat[game], own[game], rival[game], chaser[game], turn_total)
            own[game[holds]] += turn_total[holds]
            game, turn_total = game[~holds], turn_total[~holds]
        return rolls

    def _decide(self, seat: Ints, own: Ints, rival: Ints, chaser: Ints, turn_total: Ints) -> Bools:
        """`chaser` is the highest total that would get a last turn after this one, or -1."""
        reach, goal = own + turn_total, self._odds.goal
        is_ahead = (reach >= goal) & (reach > rival)
        holds: Bools = is_ahead & (chaser < 0)
        is_short, is_chased = (reach < goal) & (rival < goal), is_ahead & (chaser >= 0)
        stake = np.where(is_chased, np.maximum(turn_total, reach - chaser), turn_total)
        for asked, strategies in ((is_short, self._holds), (is_chased, self._past_the_goal)):
            for number, strategy in enumerate(strategies if asked.any() else ()):
                games = np.flatnonzero(asked & (seat == number))
                holds[games] = strategy(own[games], rival[games], stake[games])
        return holds
