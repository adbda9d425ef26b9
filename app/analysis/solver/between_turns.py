"""Every seat's chance as a turn ends short of the goal. `app.analysis.estimate` has the method.

The seats stand in the order in which they play after this turn, so the mover is last. With one
other seat, the result is exact.
"""

import numpy as np

from app.analysis.solver.arrays import Floats

_SHARPENING = 0.03
"""For each seat beyond two. Fitted to exact values for three players in Classic to 100."""


def between_turns(
    against_mover: Floats, sprints: Floats, others: list[int], among: Floats | None = None
) -> Floats:
    """The chances by [the total on which the mover ends, seat].

    `against_mover[seat, total]` is the seat's chance in a game with the mover alone, and
    `among[seat, later seat]` in one with another seat. By default the mover stands in for it.

    A game in which nobody holds short of the goal is easy to solve for any number of seats. Each
    seat's chance in that game is scaled by how much better it does, pair by pair, in the real one.
    """
    each = np.column_stack([np.tile(sprints[others], (len(sprints), 1)), sprints])
    sprinting = each * np.cumprod(1 - each, axis=1) / (1 - each)
    earlier = sprints[others, np.newaxis]
    against = sprints * (1 - earlier) / earlier
    in_a_sprint = _doubt(against, against[:, others])
    against = _odds_of_losing(against_mover)
    in_the_game = _doubt(against, against[:, others] if among is None else _odds_of_losing(among))
    weights = sprinting * in_a_sprint / in_the_game
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances


def _odds_of_losing(chances: Floats) -> Floats:
    against = np.maximum(1 - chances, 1e-15) / np.maximum(chances, 1e-15)
    sharpened: Floats = against ** (1 + _SHARPENING * (len(chances) - 1))
    return sharpened


def _doubt(against: Floats, among: Floats) -> Floats:
    """One plus a seat's odds of losing to each other seat alone, by [mover's total, seat].

    `against[seat, total]` is the odds that this seat loses to the mover on that total.
    """
    fixed = np.triu(among, 1).sum(axis=1) + np.triu(1 / among, 1).sum(axis=0)
    doubt: Floats = 1 + np.column_stack([fixed + against.T, (1 / against).sum(axis=0)])
    return doubt
