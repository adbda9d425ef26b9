"""Every pair of many strategies, each pair by the quickest method that is exact for it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from app.analysis.lab.duel_turns import turns_of
from app.analysis.lab.limits import ends_by_target, next_totals
from app.analysis.lab.pair import TOLERANCE, chances_of
from app.analysis.lab.strategies import Holds, Limit, Strategy, Targets
from app.analysis.solver.arrays import Floats, Ints
from app.analysis.solver.table import Tables
from app.game.rules import Odds

_TURNS_FOLLOWED = 3000
_CLOSE_ENOUGH = 1e-9
_SWEPT_AT_ONCE = 600_000
"""Pairs of strategies times pairs of totals. That takes about 10 MB."""

Pair = tuple[int, int]


def league(
    tables: Tables,
    odds: Odds,
    strategies: tuple[Strategy, ...],
    report: Callable[[float], None] = lambda _: None,
) -> Floats:
    """By [one, other]: the chance that one beats the other, when they take turns to start.

    `report` is told what share of the pairs is done. Equal strategies are solved once.
    """
    table = tables(odds)
    holds = [each.holds(table) for each in strategies]
    # Those whose turns are slow to set up come first, so that they are seldom the rival.
    distinct = sorted(dict.fromkeys(holds), key=lambda each: isinstance(each, Limit | Targets))
    grid = np.full((len(distinct), len(distinct)), 0.5)
    pairs = list(combinations(range(len(distinct)), 2))
    for done, ((one, other), chance) in enumerate(_solved(odds, distinct, pairs), 1):
        grid[one, other], grid[other, one] = chance, 1 - chance
        # Each request for a table lets any game that is waiting for its own table go first.
        tables(odds)
        report(done / len(pairs))
    places = [distinct.index(each) for each in holds]
    return grid[np.ix_(places, places)]


def _solved(odds: Odds, holds: Sequence[Holds], pairs: list[Pair]) -> Iterator[tuple[Pair, float]]:
    # One strategy's turns can take 16 MB, so the rival's are set up afresh for each pair.
    kept_turns = lru_cache(maxsize=1)(turns_of)
    unfinished = [_unfinished(odds, each) for each in holds]
    targets = [_targets(odds, each) for each in holds]
    to_sweep, starting = [], None
    for one, other in pairs:
        ours, theirs = unfinished[one], unfinished[other]
        if ours is not None and theirs is not None and ours[-1] * theirs[-1] < TOLERANCE:
            # Whoever needs fewer turns wins, and on equal turns the starter does.
            yield (one, other), float(-np.diff(ours) @ (theirs[:-1] + theirs[1:])) / 2
        elif odds.plain_bust_share == 1 and targets[one].size and targets[other].size:
            to_sweep.append((one, other))
        else:
            first = kept_turns(odds, holds[one])
            starting, second = chances_of(
                odds, first, turns_of(odds, holds[other]), starting, _CLOSE_ENOUGH
            )
            yield (one, other), (starting[0, 0] + second[0, 0]) / 2
    size = _SWEPT_AT_ONCE // odds.goal**2
    for batch in (to_sweep[at : at + size] for at in range(0, len(to_sweep), size)):
        sides = np.array([targets[each] for pair in batch for each in pair])
        yield from zip(batch, _swept(odds, sides), strict=True)


def _unfinished(odds: Odds, holds: Holds) -> Floats | None:
    """By turns taken, the chance of being short of the goal. None if it depends on the rival."""
    if not isinstance(holds, Limit):
        return None
    moves, _ = next_totals(odds, holds)
    chances, by_total = np.zeros(_TURNS_FOLLOWED), np.ones(odds.goal)
    for taken in range(_TURNS_FOLLOWED):
        if by_total[0] < TOLERANCE**2:
            break
        chances[taken], by_total = by_total[0], moves @ by_total
    return chances


def _targets(odds: Odds, holds: Holds) -> Ints:
    """By [own total, rival total]. It is empty for a strategy that has none."""
    if isinstance(holds, Limit) and not holds.counts_rolls:
        target = holds.target
        holds = Targets(odds.goal, lambda _, own, __: np.full_like(own, target))
    return np.asarray(holds.by_totals if isinstance(holds, Targets) else ())


def _swept(odds: Odds, targets: Ints) -> Floats:
    """For rules without penalties. Sides 0 and 1 are a pair, as are 2 and 3, and so on.

    No total ever falls, so one pass from the highest sum of totals to the lowest solves them all.
    """
    goal, (ends, rolls_made) = odds.goal, ends_by_target(odds)
    sides = np.arange(len(targets))[:, np.newaxis]
    held = np.ones((len(targets), goal, goal + odds.largest_gain))  # [side, rival total, own total]
    windows, rivals = sliding_window_view(held, odds.largest_gain, axis=2), sides[:, 0] ^ 1
    for both in reversed(range(2 * goal - 1)):
        own = np.arange(max(0, both - goal + 1), min(both, goal - 1) + 1)
        rival = own[::-1]
        target = targets[:, own, rival].astype(np.intp)
        after = windows[sides, rival, own + target]
        by_holding = np.einsum("ijk,ijk->ij", ends.take(target, axis=0), after)
        risk = rolls_made.take(target) * odds.bust_rolls / odds.rolls
        # A bust leaves the rival at these same totals, so the two chances are solved together.
        their_hold, their_risk = by_holding[rivals, ::-1], risk[rivals, ::-1]
        wins = (by_holding + risk * (1 - their_hold - their_risk)) / (1 - risk * their_risk)
        held[sides ^ 1, own, rival] = 1 - wins
    return (held[::2, 0, 0] + 1 - held[1::2, 0, 0]) / 2
