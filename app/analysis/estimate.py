"""Every seat's chance of winning with three or more players.

An exact table would have a million positions for three seats, and 10¹² for six. Instead:

1. Suppose that nobody holds short of the goal. That sprint has a closed form for any number of
   seats, and captures the order of play.
2. A seat's doubt is 1 plus its odds of losing to each other seat alone. Multiply its chance in the
   sprint by its doubt in the sprint, divide by its doubt from the two-player table, and scale the
   results to sum to 1.
3. Take those as the values at which the mover's turn ends, and work back through the turn.

Here the seats stand in the order in which they play after this turn, so the mover is last.
"""

import numpy as np

from app.analysis.arrays import Floats
from app.rules import Odds

_SHARPENING = 0.03
"""For each seat beyond two. Fitted to exact values for three players in Classic to 100."""


def work_back(
    odds: Odds, starts: Floats, sprints: Floats, total: int, others: tuple[int, ...]
) -> tuple[Floats, Floats]:
    """The chances after a roll and after a hold, each by [turn total, seat].

    The last row is for the goal and beyond. The mover always makes its own better choice.
    """
    ended = _when_the_turn_ends(starts, sprints, list(others))
    bust = sum(ways * ended[max(total - penalty, 0)] for penalty, ways in odds.busts) / odds.rolls
    weights, short = gain_weights(odds), odds.points_to_win(total)
    values = np.zeros((short + len(weights), len(others) + 1))
    values[:short], values[short:, -1] = ended[total:], 1
    holds = values[: short + 1].copy()
    rolls, own_holds = np.empty_like(holds), holds[:, -1].tolist()
    for turn_total in range(short, -1, -1):
        roll = weights.dot(values[turn_total : turn_total + len(weights)]) + bust
        rolls[turn_total] = roll
        if roll[-1] >= own_holds[turn_total]:
            values[turn_total] = roll
    return rolls, holds


def sprint_chances(odds: Odds) -> Floats:
    """The chance of reaching the goal in one turn, by total."""
    weights = gain_weights(odds)
    chances = np.ones(odds.goal + len(weights))
    for total in reversed(range(odds.goal)):
        chances[total] = weights @ chances[total : total + len(weights)]
    return np.maximum(chances[: odds.goal], 1e-60)


def gain_weights(odds: Odds) -> Floats:
    """The chance that one roll gains each number of points."""
    weights = np.zeros(odds.largest_gain + 1)
    for points, ways in odds.gains:
        weights[points] = ways / odds.rolls
    return weights


def _when_the_turn_ends(starts: Floats, sprints: Floats, others: list[int]) -> Floats:
    """The chances by [the total on which the mover ends, seat].

    A game in which nobody holds short of the goal is easy to solve for any number of seats. Each
    seat's chance in that game is scaled by how much better it does, pair by pair, in the real one.
    """
    each = np.column_stack([np.tile(sprints[others], (len(sprints), 1)), sprints])
    sprinting = each * np.cumprod(1 - each, axis=1) / (1 - each)
    earlier, real = sprints[others, np.newaxis], starts[others]
    in_a_sprint = _doubt(sprints * (1 - earlier) / earlier, others)
    against = np.maximum(1 - real, 1e-15) / np.maximum(real, 1e-15)
    in_the_game = _doubt(against ** (1 + _SHARPENING * (len(others) - 1)), others)
    weights = sprinting * in_a_sprint / in_the_game
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances


def _doubt(against: Floats, others: list[int]) -> Floats:
    """One plus a seat's odds of losing to each other seat alone, by [mover's total, seat].

    `against[seat, total]` is the odds that this seat loses to a later one on that total.
    """
    among = against[:, others]
    fixed = np.triu(among, 1).sum(axis=1) + np.triu(1 / among, 1).sum(axis=0)
    doubt: Floats = 1 + np.column_stack([fixed + against.T, (1 / against).sum(axis=0)])
    return doubt
