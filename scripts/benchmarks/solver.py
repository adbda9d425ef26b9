"""The solver beside plain value iteration, which runs until it is as accurate.

The baseline is vectorised and three-dimensional, and stops within 1e-10 at the latest. The last
column is the time to solve the same game with the round finished, against the ordinary solve.
"""

import statistics
import tracemalloc
from dataclasses import replace
from functools import partial

import numpy as np

from app.analysis.solver.arrays import Floats
from app.analysis.solver.solve import solve
from app.analysis.solver.table import RoundOdds
from app.game.rules import Odds, Rules
from app.game.variants import CUSTOM, VARIANTS, Penalties, RuleChoice
from scripts.benchmarks.measure import heading, row, seconds
from tests.support import plain_solver

ROUNDS = 3
CHOICES = [
    *(RuleChoice(variant) for variant in VARIANTS),
    RuleChoice("doubles", penalties="light"),
    RuleChoice("doubles", penalties="strict"),
    RuleChoice("doubles", penalties="strict", single1=True),
    RuleChoice("doubles", penalties=CUSTOM, custom=Penalties(1, 250), single1=True),
]


def main() -> None:
    heading(
        "Rules",
        "Error",
        "Plain",
        "Solver",
        "Ratio",
        "Solver, goal 250",
        "Memory, goal 250",
        "With a round",
    )
    for choice in CHOICES:
        odds, largest = choice.rules.odds, replace(choice, goal=250).rules.odds
        truth = solve(odds, tolerance=1e-13).starts
        error = np.abs(solve(odds).starts - truth).max()
        iterate = partial(_iterate_until, choice.rules, truth, max(error, 1e-10))
        # In turns, so that a slow spell of the machine falls on both.
        rounds = [(seconds(iterate, 1), seconds(partial(solve, odds), 5)) for _ in range(ROUNDS)]
        plain, quick = (statistics.median(times) for times in zip(*rounds, strict=True))
        times = f"{plain:.2f} s", f"{quick:.3f} s", f"{plain / quick:.0f}×"
        longest = f"{seconds(partial(solve, largest), 2):.2f} s"
        memory, with_a_round = f"{_peak_megabytes(largest):.0f} MB", f"{_round_ratio(odds):.1f}×"
        row(choice.title, f"{error:.0e}", *times, longest, memory, with_a_round)


def _round_ratio(odds: Odds) -> float:
    ordinary, with_a_round = partial(solve, odds), partial(solve, RoundOdds(odds))
    return statistics.median(seconds(with_a_round, 3) / seconds(ordinary, 3) for _ in range(ROUNDS))


def _peak_megabytes(odds: Odds) -> float:
    tracemalloc.start()
    try:
        solve(odds)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def _iterate_until(rules: Rules, truth: Floats, error: float) -> None:
    for count, values in enumerate(plain_solver.iterate(rules)):
        if np.abs(values.roll[:, :, 0] - truth).max() <= error:
            return
        if count > 5000:
            raise RuntimeError("The two methods disagree.")
