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

from app.analysis.solver.arrays import Floats
from app.analysis.solver.between_turns import between_turns
from app.analysis.solver.turn import gain_weights, rolls_before
from app.game.rules import Odds


def work_back(
    odds: Odds, starts: Floats, sprints: Floats, total: int, others: tuple[int, ...]
) -> tuple[Floats, Floats]:
    """The chances after a roll and after a hold, each by [turn total, seat].

    The last row is for the goal and beyond. The mover always makes its own better choice.
    """
    ended = between_turns(starts[list(others)], sprints, list(others))
    bust = sum(ways * ended[max(total - penalty, 0)] for penalty, ways in odds.busts) / odds.rolls
    short = odds.points_to_win(total)
    holds = np.zeros((short + 1 + odds.largest_gain, len(others) + 1))
    holds[:short], holds[short:, -1] = ended[total:], 1
    return rolls_before(odds, holds, np.asarray(bust)), holds[: short + 1]


def sprint_chances(odds: Odds) -> Floats:
    """The chance of reaching the goal in one turn, by total."""
    weights = gain_weights(odds)
    chances = np.ones(odds.goal + len(weights))
    for total in reversed(range(odds.goal)):
        chances[total] = weights @ chances[total : total + len(weights)]
    return np.maximum(chances[: odds.goal], 1e-60)
