"""Searches for the rule of thumb that does best against perfect play. docs/solver.md says how."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from app.analysis.lab.duel_turns import AnyTurns
from app.analysis.lab.pair import chances_of
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.arrays import Floats
from app.analysis.solver.sweep import bust_values
from app.analysis.solver.table import Tables
from app.analysis.solver.turn import gain_weights
from app.game.rules import Odds
from app.game.thumb import Rule, Thumb

_MOST_ROUNDS = 5
_HIGH_GOAL, _ROUNDS_FOLLOWED = 150, 2
"""Following a rule's games to a high goal is slow, and after two rounds they change little."""
_HIGHEST_TARGET = 100
"""In a forecast, a higher target counts as rolling until the goal."""
_SHARES = 0, *range(1, 21), 25, 30, 40
_TURNS_FOLLOWED = 100
_SELDOM = 1e-5
_NO_GAIN = 2e-5


class Stage(NamedTuple):
    """The rules that have been taught so far."""

    rule: Rule
    thumb: Thumb
    won: float
    """Its exact chance against perfect play, each side starting half of the games."""


class _Trial(NamedTuple):
    turns: AnyTurns
    held: Floats
    """The rule's chance as its turn ends, by [own total, rival total]."""


def stages(tables: Tables, odds: Odds) -> tuple[Stage, Stage, Stage]:
    """Holding where a roll stops paying, then ending the race too, and then the whole rule."""
    table = tables(odds)
    perfect = AnyTurns(odds, Strategy("perfect").holds(table))
    chances: dict[Thumb, float] = {}

    def tried(thumb: Thumb) -> _Trial:
        tables(odds)  # This lets any game that is waiting for its own table go first.
        turns = AnyTurns(odds, Strategy("pace", rule=thumb).holds(table))
        starting, second = chances_of(odds, turns, perfect, table.starts)
        chances[thumb] = float(starting[0, 0] + second[0, 0]) / 2
        return _Trial(turns, second)

    thumb = plain = Thumb(min(odds.break_even, odds.goal))
    for done in range(_MOST_ROUNDS):
        turns, held = tried(thumb)
        if done < _ROUNDS_FOLLOWED or odds.goal < _HIGH_GOAL:
            visits = _visits(turns, perfect, odds.goal)
        del turns  # At the highest goal they take 16 MB, and so will the next rule's.
        thumb = _climbed(_forecast(odds, held, visits), thumb, odds.goal)
        if thumb in chances:
            break
    best = max(chances, key=chances.__getitem__)
    if (racing := plain._replace(race=best.race)) not in chances:
        tried(racing)
    return (
        Stage(Rule.HOLD, plain, chances[plain]),
        Stage(Rule.RACE, racing, chances[racing]),
        Stage(Rule.PACE, best, chances[best]),
    )


def _forecast(odds: Odds, held: Floats, visits: Floats) -> Callable[[Thumb], float]:
    """Scores any rule by what its single turns would gain, where the trial's games often stand."""
    goal, weights = odds.goal, gain_weights(odds)
    own, rival = np.nonzero(visits > _SELDOM)
    padded = np.vstack([held, np.ones((odds.largest_gain, goal))])
    rolling = sum(chance * padded[gain : gain + goal] for gain, chance in enumerate(weights))
    rolling_on, busts = rolling - held, bust_values(odds, held)[own, rival]

    # Raising a target by one adds a roll to the turns that stand exactly on the old target.
    by_target = np.zeros((_HIGHEST_TARGET + 2, len(own)), np.float32)
    reached = np.eye(1, goal + len(weights))[0]
    for turn_total in range(goal):
        reached[turn_total : turn_total + len(weights)] += reached[turn_total] * weights
        gain = rolling_on[np.minimum(own + turn_total, goal - 1), rival] + busts
        is_short = own + turn_total < goal
        row = min(turn_total, _HIGHEST_TARGET) + 1
        by_target[row] += is_short * reached[turn_total] * gain * visits[own, rival]
    np.cumsum(by_target, axis=0, out=by_target)
    columns = np.arange(len(own))

    @cache
    def score(thumb: Thumb) -> float:
        targets = np.clip(thumb.target(goal, own, rival), 1, _HIGHEST_TARGET + 1)
        return float(by_target.take(targets * len(own) + columns).sum(dtype=float))

    return score


def _visits(ours: AnyTurns, theirs: AnyTurns, goal: int) -> Floats:
    """How often our turn begins at each pair of totals, in one game with each side starting."""
    opening = np.eye(1, goal * goal).reshape(goal, goal)
    starts, visits = opening + theirs.handed_on(opening), np.zeros((goal, goal))
    for _ in range(_TURNS_FOLLOWED):
        visits += starts
        if (starts := theirs.handed_on(ours.handed_on(starts))).sum() < 100 * _SELDOM:
            break
    return visits


def _climbed(score: Callable[[Thumb], float], thumb: Thumb, goal: int) -> Thumb:
    while True:
        best = max(_near(thumb, goal), key=score)
        if score(best) <= score(thumb) + _NO_GAIN:
            return thumb
        thumb = best


def _near(thumb: Thumb, goal: int) -> Iterator[Thumb]:
    """Each number changed to anything, and all three changed a little."""
    yield from (thumb._replace(base=base) for base in range(1, min(goal, _HIGHEST_TARGET) + 1))
    yield from (thumb._replace(share=share) for share in _SHARES)
    yield from (thumb._replace(race=race) for race in range(goal + 1))
    for base, share, race in product(*(range(each - 1, each + 2) for each in thumb)):
        if base > 0 and share >= 0 and 0 <= race <= goal:
            yield Thumb(base, share, race)
