"""Head starts that give three to six unequal players about the same chance, found by simulation."""

from typing import NamedTuple

import numpy as np

from app.analysis.lab.crowd import Crowd
from app.analysis.lab.handicap import most_head_start
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.table import Tables
from app.game.rules import Odds

_TRIALS = (600,) * 6 + (3000,) * 4
"""The games in each trial. The first few only have to come near."""
_GAMES_TO_REPORT = 6000
_SLOWING = 0.75
"""Near a small goal one point can decide the game, so ever shorter steps keep the search steady."""
_FIRST_GUESS = 4.0
"""About how far a head start of the whole goal moves the logarithm of a seat's chance."""


class Estimate(NamedTuple):
    head_starts: tuple[int, ...]
    """At least one is zero."""
    shares: tuple[float, ...]
    """Each seat's share of the games that were simulated with them."""


def evenest(
    tables: Tables,
    odds: Odds,
    strategies: tuple[Strategy, ...],
    rotates: bool,
    finishes_round: bool,
) -> Estimate | None:
    """None if these players' games are too long to simulate.

    After each trial, every seat gets or loses points in proportion to how far it was from an equal
    share. The last two trials show how much a point is worth.
    """
    crowd = Crowd(tables(odds), strategies, rotates, finishes_round)
    points, slope = np.zeros(len(strategies)), _FIRST_GUESS / odds.goal
    tried: list[tuple[float, tuple[int, ...]]] = []
    last = None
    for number, games in enumerate(_TRIALS):
        tables(odds)  # This lets any game that is waiting for its own table go first.
        head_starts = tuple(np.rint(points).astype(int).tolist())
        if (shares := crowd.shares(head_starts, games)) is None:
            return None
        tried.append((float(shares.var()), head_starts))
        # A seat that never won would otherwise be endlessly far from its share.
        excess = np.log(np.maximum(shares * len(shares), 0.05))
        if last and games < _TRIALS[-1] and (moved := points - last[0]).std() >= 1:
            worth = np.cov(moved, excess - last[1])[0, 1] / moved.var(ddof=1)
            slope = float(np.clip(worth, slope / 2, slope * 2))
        last = points, excess
        stride = odds.goal / 3 * _SLOWING**number
        points = points - np.clip(excess / slope, -stride, stride)
        points = np.minimum(points - points.min(), most_head_start(odds.goal))
    best = min(tried)[1]
    shares = crowd.shares(best, _GAMES_TO_REPORT)
    return None if shares is None else Estimate(best, tuple(shares.tolist()))
