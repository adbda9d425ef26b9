"""Plain three-dimensional value iteration: the solver's check, and its benchmark's baseline.

It shares no code with the solver, and reads each roll's outcome straight from the rules.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from app.analysis.solver.arrays import Floats
from app.game.rules import Gain, Rules


class Values(NamedTuple):
    """The chance of winning after each choice, by [total, rival total, turn total]."""

    roll: Floats
    hold: Floats


def iterate(rules: Rules) -> Iterator[Values]:
    """Ever better values, one update of every position at a time."""
    goal, totals = rules.goal, np.arange(rules.goal)
    chances = {
        o: ways / len(rules.outcomes) for o, ways in Counter(rules.outcomes.values()).items()
    }
    largest = max(outcome.points for outcome in chances if isinstance(outcome, Gain))
    reach = np.minimum(totals[:, None] + totals, goal)
    values = np.ones((goal, goal, goal + largest))
    values[:, :, 0] = 0.5
    held = np.ones((goal + 1, goal))
    while True:
        held[:goal] = 1 - values[:, :, 0].T
        roll, busts = np.zeros((goal, goal, goal)), np.zeros((goal, goal))
        for outcome, chance in chances.items():
            if isinstance(outcome, Gain):
                roll += chance * values[:, :, outcome.points : outcome.points + goal]
            else:
                busts += chance * held[np.maximum(totals - outcome.penalty, 0)]
        roll += busts[:, :, None]
        hold = held[reach].transpose(0, 2, 1)
        np.maximum(roll, hold, out=values[:, :, :goal])
        values[:, :, 0] = roll[:, :, 0]
        yield Values(roll, hold)


def solve(rules: Rules, tolerance: float = 1e-11) -> Values:
    steps = iterate(rules)
    previous = next(steps)
    for values in steps:
        if np.abs(values.roll - previous.roll).max() < tolerance:
            break
        previous = values
    return values
