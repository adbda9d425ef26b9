"""Strategies that stop at a turn total or after a number of rolls: one turn, and a game alone."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from app.analysis.lab.strategies import Limit
from app.analysis.lab.turns import TurnEnds
from app.analysis.solver.arrays import Floats
from app.analysis.solver.turn import gain_weights
from app.game.rules import Odds

MOST_TURNS = 1000
"""How far the spread of a game's length is followed."""
LONGEST_MEAN = 1e6
"""Beyond this, rounding errors swamp the answer."""


class Length(NamedTuple):
    """The turns that one player needs to reach the goal."""

    mean: float
    deviation: float
    chances: list[float]
    """Of taking 1, 2, 3 ... turns, until 99.9% of games have ended or `MOST_TURNS` have passed."""

    def turns_for(self, share: float) -> int | None:
        """The fewest turns within which at least this share of games end."""
        index = int(np.searchsorted(np.cumsum(self.chances), share))
        return index + 1 if index < len(self.chances) else None


def turn_ends(odds: Odds, limit: Limit) -> TurnEnds:
    """The goal aside."""
    _, held = _rolls_and_holds(odds, limit)
    ends = {points: chance for points, chance in enumerate(held.tolist()) if chance}
    return TurnEnds(1 - sum(ends.values()), ends)


def mean_points(odds: Odds, counts_rolls: bool, highest: int) -> dict[int, float]:
    """What a turn earns on average, for each target up to `highest`."""
    weights = gain_weights(odds)
    safe, gain = float(weights.sum()), float(weights @ np.arange(len(weights)))
    if counts_rolls:
        return {rolls: rolls * gain * safe ** (rolls - 1) for rolls in range(1, highest + 1)}
    # Raising the target by one adds a roll to the turns that stand exactly on the old target.
    reached, _ = _rolls_and_holds(odds, Limit(highest))
    added = reached[:highest] * (gain - (1 - safe) * np.arange(highest))
    return dict(enumerate(np.cumsum(added).tolist(), 1))


def next_totals(odds: Odds, limit: Limit) -> tuple[Floats, Floats]:
    """The chances by [total, total after the turn], and by total, the rolls made on average.

    What a row lacks of 1 is the chance of winning in that turn.
    """
    goal, totals = odds.goal, np.arange(odds.goal)
    rolled, held = (np.pad(each, (0, goal))[:goal] for each in _rolls_and_holds(odds, limit))
    moves = np.triu(held[totals - totals[:, np.newaxis]])
    rolls_made = np.cumsum(rolled)[::-1]
    for penalty, ways in odds.busts:
        moves[totals, np.maximum(totals - penalty, 0)] += rolls_made * ways / odds.rolls
    return moves, rolls_made


@lru_cache(maxsize=4)
def ends_by_target(odds: Odds) -> tuple[Floats, Floats]:
    """The chance of holding by [target, points past it], and by target, the mean rolls made."""
    weights = gain_weights(odds)
    ends, rolls_made = np.zeros((odds.goal + 1, odds.largest_gain)), np.zeros(odds.goal + 1)
    ends[0, 0] = 1
    for target in range(odds.goal):
        ends[target + 1] = np.append(ends[target, 1:], 0) + ends[target, 0] * weights[1:]
        rolls_made[target + 1] = rolls_made[target] + ends[target, 0]
    return ends, rolls_made


def length_alone(odds: Odds, limit: Limit) -> Length | None:
    """Holding when that wins. None if penalties make the game all but endless."""
    moves, _ = next_totals(odds, limit)
    leaving, ones = np.eye(odds.goal) - moves, np.ones(odds.goal)
    try:
        means = np.linalg.solve(leaving, ones)
        squares = np.linalg.solve(leaving, 2 * means - 1)
    except np.linalg.LinAlgError:
        return None
    if not 1 <= means[0] < LONGEST_MEAN:
        return None
    chances: list[float] = []
    unfinished = ones
    while unfinished[0] > 0.001 and len(chances) < MOST_TURNS:
        before, unfinished = unfinished[0], moves @ unfinished
        chances.append(max(0.0, float(before - unfinished[0])))
    return Length(float(means[0]), float(max(0, squares[0] - means[0] ** 2) ** 0.5), chances)


def _rolls_and_holds(odds: Odds, limit: Limit) -> tuple[Floats, Floats]:
    """By turn total: the chance of rolling from it, and the chance of holding on it."""
    weights = gain_weights(odds)
    if limit.counts_rolls:
        reached = np.ones(1)
        rolled = np.zeros(limit.target * odds.largest_gain + 1)
        for _ in range(limit.target):
            rolled[: len(reached)] += reached
            reached = np.convolve(reached, weights).astype(np.float64)
        return rolled, reached
    reached = np.eye(1, limit.target + len(weights))[0]
    for turn_total in range(limit.target):
        reached[turn_total : turn_total + len(weights)] += reached[turn_total] * weights
    rolling = np.arange(len(reached)) < limit.target
    return reached * rolling, reached * ~rolling
