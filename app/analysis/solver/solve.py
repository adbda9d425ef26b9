"""Solves two-player Pig from the rule data. docs/solver.md has the equations.

Passes of `_improve` are mixed until none moves an entry by `TOLERANCE`. Each turn's risk of
busting, which speeds them up, is measured once, after a rough solve.
"""

from functools import partial

import numpy as np

from app.analysis.solver.arrays import Floats
from app.analysis.solver.chase import Chase
from app.analysis.solver.fixed_point import fixed_point
from app.analysis.solver.round_table import RoundTable
from app.analysis.solver.sweep import TurnSweep, bust_values
from app.analysis.solver.table import RoundOdds, Table
from app.game.rules import Odds

TOLERANCE = 1e-9
_ROUGH_TOLERANCE = 1e-2  # At this error the best moves, and so the risk of each turn, have settled.
# This many rival totals are swept together. Fewer would spend the time in Python, and more would
# not stay in the CPU's cache.
_BAND = 50
_TYPICAL_RISK = 0.6  # About this share of well-played turns bust.
_MAX_RISK = 0.9  # A risk near 1 would turn a small error in it into a large step.
_NUDGE = 1e-7


def solve(odds: Odds | RoundOdds, tolerance: float = TOLERANCE) -> Table:
    """Perfect play for both sides. Raises `NotConvergedError` rather than give a rough answer."""
    if isinstance(odds, RoundOdds):
        return _solve_round(odds.odds, tolerance)
    sweep = TurnSweep(odds)
    starts = _first_guess(odds.goal)
    coupling = np.zeros_like(starts)
    if plain_share := odds.plain_bust_share:
        coupling[:] = plain_share * _TYPICAL_RISK
        starts = fixed_point(partial(_improve, odds, sweep, coupling), starts, _ROUGH_TOLERANCE)
        coupling = np.clip(plain_share * _turn_risks(odds, sweep, starts), 0, _MAX_RISK)
    return Table(odds, fixed_point(partial(_improve, odds, sweep, coupling), starts, tolerance))


def _first_guess(goal: int) -> Floats:
    """A lead counts for more as the end nears. Only the speed depends on these constants."""
    own, rival = np.indices((goal, goal))
    lead = 0.6 * (own - rival + 4) / np.sqrt(2 * goal - own - rival)
    guess: Floats = 1 / (1 + np.exp(-lead))
    return guess


def _bands(goal: int) -> list[slice]:
    return [slice(low, low + _BAND) for low in range(0, goal, _BAND)]


def _improve(odds: Odds, sweep: TurnSweep, coupling: Floats, starts: Floats) -> Floats:
    """One pass over the table, highest rival totals first, each band seeing the ones before it.

    A plain bust hands the same two totals to the rival, so the entries [a, b] and [b, a] pull on
    each other with strength `coupling`. Moving both at once settles in one step what would echo
    between them for dozens. The fixed point is the same for any coupling.
    """
    starts = starts.copy()
    for band in reversed(_bands(odds.goal)):
        held = 1 - starts[band].T
        change = sweep(held, bust_values(odds, held)) - starts[:, band]
        change /= 1 - coupling[:, band] * coupling[band].T
        starts[:, band] += change
        starts[band] -= coupling[band] * change.T
    return starts


def _turn_risks(odds: Odds, sweep: TurnSweep, starts: Floats) -> Floats:
    """The chance that each turn busts: how much its value rises when a bust is worth more."""
    risks = np.empty_like(starts)
    for band in _bands(odds.goal):
        held = 1 - starts[band].T
        nudged = sweep(held, bust_values(odds, held + _NUDGE))
        risks[:, band] = (nudged - sweep(held, bust_values(odds, held))) / _NUDGE
    return risks


def _solve_round(odds: Odds, tolerance: float) -> Table:
    """Each seat's table follows from the other's, so only the later seat's is searched for."""
    sweep, chase, totals = TurnSweep(odds), Chase(odds), np.arange(odds.goal)

    def turns(rival_starts: Floats, is_starter: bool, nudge: float = 0) -> Floats:
        starts = np.empty_like(rival_starts)
        for band in _bands(odds.goal):
            held, beyond = 1 - rival_starts[band].T, None
            busts = bust_values(odds, held + nudge)
            if is_starter:  # Past the goal, its hold still has to survive the rival's last turn.
                count = chase.worth_rolling(totals[band], busts.max(axis=0)) + sweep.margin
                beyond = 1 - chase.passes(odds.goal + np.c_[:count] - totals[band])
            starts[:, band] = sweep(held, busts, beyond)
        return starts

    def one_round(echo: Floats | float, later: Floats) -> Floats:
        """Two plain busts in a row lead back to the same totals, with the chance `echo`."""
        return later + (turns(turns(later, True), False) - later) / (1 - echo)

    later, echo = _first_guess(odds.goal), np.zeros((odds.goal, odds.goal))
    if plain_share := odds.plain_bust_share:
        typical = (plain_share * _TYPICAL_RISK) ** 2
        later = fixed_point(partial(one_round, typical), later, _ROUGH_TOLERANCE)
        first = turns(later, True)
        risks = (
            turns(later, True, _NUDGE) - first,
            turns(first, False, _NUDGE) - turns(first, False),
        )
        of_first, of_later = np.clip(plain_share * np.array(risks) / _NUDGE, 0, _MAX_RISK)
        echo = of_later * of_first.T
    later = fixed_point(partial(one_round, echo), later, tolerance)
    return RoundTable(odds, turns(later, True), later, chase)
