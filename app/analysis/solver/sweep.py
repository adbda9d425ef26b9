"""The solver's inner loop: the best way to play one turn, for many pairs of totals at once."""

import numpy as np

from app.analysis.solver.arrays import Floats
from app.game.rules import Odds


def bust_values(odds: Odds, held: Floats) -> Floats:
    """What the busts contribute to the chance of winning by rolling, for each own total.

    `held[total]` is the chance of winning when the turn ends on that total.
    """
    totals = np.arange(odds.goal)
    value = np.zeros((odds.goal, *held.shape[1:]))
    for penalty, ways in odds.busts:
        value += ways / odds.rolls * held[np.maximum(totals - penalty, 0)]
    return value


class TurnSweep:
    """Works backwards from the goal over the *reach*: the total plus the turn total.

    A roll looks ahead by no more than the largest gain, so only that many reaches are kept, in a
    ring. It looks ahead by at least the smallest gain, so that many reaches are independent of one
    another and come from a single matrix product.
    """

    def __init__(self, odds: Odds) -> None:
        self._goal = odds.goal
        self._stride = odds.gains[0][0]
        self._depth = -(-odds.largest_gain // self._stride) * self._stride
        self.margin = self._depth + self._stride - 1
        # Row r takes the ring to the value of rolling from slot r. The last column adds the busts.
        self._weights = np.zeros((self._depth, self._depth + 1))
        self._weights[:, -1] = 1
        for slot in range(self._depth):
            for points, ways in odds.gains:
                self._weights[slot, (slot + points) % self._depth] = ways / odds.rolls

    def __call__(self, held: Floats, busts: Floats, beyond: Floats | None = None) -> Floats:
        """The chance of winning at the start of a turn. All arrays are [own total, rival].

        A hold at the goal or past it wins, unless `beyond` goes on from `held` with other chances.
        Its last `margin` reaches must be ones at which holding is best.
        """
        goal, stride, depth, rivals = self._goal, self._stride, self._depth, held.shape[1]
        holds = np.vstack([held, np.ones((self.margin, rivals)) if beyond is None else beyond])
        holds = holds[:, np.newaxis]
        top, padded = (len(holds) - depth) // stride * stride, goal + stride
        ring = np.zeros((depth + 1, padded, rivals))
        ring[np.arange(top, top + depth) % depth] = holds[top : top + depth]
        ring[-1, :goal] = busts
        flat_ring = ring.reshape(depth + 1, -1)
        scratch = np.empty(stride * padded * rivals)
        starts = np.empty((padded, rivals))

        for low in reversed(range(0, top, stride)):
            high = low + stride
            slots, totals = slice(low % depth, low % depth + stride), min(high, padded)
            rolls = scratch[: stride * totals * rivals].reshape(stride, -1)
            np.matmul(self._weights[slots], flat_ring[:, : totals * rivals], out=rolls)
            if low < goal:  # Where the reach equals the own total, the turn is just starting.
                starts[low:high] = rolls.reshape(-1, rivals)[low :: high + 1]
            lower_totals = rolls.reshape(stride, totals, rivals)[:, :low]
            np.maximum(lower_totals, holds[low:high], out=ring[slots, :low])
        return starts[:goal]
