"""The solver beside plain value iteration, which runs until it is within 1e-8 of the solver."""

import tracemalloc
from dataclasses import replace
from functools import partial

import numpy as np

from app.analysis.arrays import Floats
from app.analysis.solver import solve
from app.rules import Rules
from app.variants import CUSTOM, VARIANTS, Penalties, RuleChoice
from scripts.benchmarks.measure import heading, row, seconds
from tests.support import plain_solver

ACCURACY = 1e-8
CHOICES = [
    *(RuleChoice(variant) for variant in VARIANTS),
    RuleChoice("doubles", penalties="light"),
    RuleChoice("doubles", penalties="strict"),
    RuleChoice("doubles", penalties="strict", single1=True),
    RuleChoice("doubles", penalties=CUSTOM, custom=Penalties(1, 250), single1=True),
]


def main() -> None:
    heading("Rules", "Plain, goal 100", "Solver, goal 100", "Ratio", "Goal 250", "Memory at 250")
    for choice in CHOICES:
        odds, largest = choice.rules.odds, replace(choice, goal=250).rules.odds
        quick = seconds(partial(solve, odds), 5)
        plain = seconds(partial(_iterate_until, choice.rules, solve(odds).starts), 2)
        longest = seconds(partial(solve, largest), 2)
        tracemalloc.start()
        solve(largest)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        times = f"{plain:.2f} s", f"{quick:.3f} s", f"{plain / quick:.0f}×", f"{longest:.2f} s"
        row(choice.title, *times, f"{peak / 1e6:.0f} MB")


def _iterate_until(rules: Rules, starts: Floats) -> None:
    for count, values in enumerate(plain_solver.iterate(rules)):
        if np.abs(values.roll[:, :, 0] - starts).max() < ACCURACY:
            return
        if count > 5000:
            raise RuntimeError("The two methods disagree.")
