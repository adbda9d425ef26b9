"""What "sit down at N" scores in the class game, in the long run."""

from functools import lru_cache

import numpy as np

from app.analysis.lab.turns import hold_at
from app.game.class_game import after_penalty
from app.game.rules import Odds


@lru_cache(maxsize=1024)
def mean_score(odds: Odds, rounds: int, target: int) -> float:
    """It is exact. `odds` must be for the highest goal, so that no penalty has been capped."""
    ends = hold_at(odds, target)
    gains = np.zeros(max(ends.held) + 1)
    gains[list(ends.held)] = list(ends.held.values())
    chances = np.ones(1)  # By the pupil's score so far.
    for _ in range(rounds):
        before, chances = chances, np.convolve(chances, gains).astype(np.float64)
        for penalty, ways in odds.busts:
            left = [after_penalty(score, penalty) for score in range(len(before))]
            np.add.at(chances, left, before * ends.bust * ways / odds.bust_rolls)
    return float(chances @ np.arange(len(chances)))
