"""One turn, worked back from what each way of ending it is worth to every seat."""

import numpy as np

from app.analysis.solver.arrays import Bools, Floats
from app.analysis.solver.sweep import bust_values
from app.game.rules import Odds


def gain_weights(odds: Odds) -> Floats:
    """The chance that one roll gains each number of points."""
    weights = np.zeros(odds.largest_gain + 1)
    for points, ways in odds.gains:
        weights[points] = ways / odds.rolls
    return weights


def rolls_before(odds: Odds, holds: Floats, bust: Floats) -> Floats:
    """The chances after a roll, by [turn total, seat]. The mover is the last seat.

    `holds` has the chances after a hold, and goes one roll further than the result does.
    `bust` is what the busts contribute. The mover always makes its own better choice.
    """
    weights, values, own_holds = gain_weights(odds), holds.copy(), holds[:, -1].tolist()
    rolls = np.empty_like(holds[: -odds.largest_gain])
    for turn_total in reversed(range(len(rolls))):
        roll = weights.dot(values[turn_total : turn_total + len(weights)]) + bust
        rolls[turn_total] = roll
        if roll[-1] >= own_holds[turn_total]:
            values[turn_total] = roll
    return rolls


def hold_map_of(odds: Odds, held: Floats) -> Bools:
    """Whether to hold, by [own total, turn total], in a game for two.

    `held` is the chance of winning by the total on which the turn ends. Holding must be best
    throughout its last roll's length, which the map leaves out.
    """
    weights, limit = gain_weights(odds), len(held) - odds.largest_gain
    busts, totals = bust_values(odds, held), np.arange(odds.goal)
    values = np.repeat(held[:, np.newaxis], odds.goal, axis=1)  # [reach, own total]
    holds = np.ones((odds.goal, limit), dtype=bool)
    for reach in range(limit - 1, 0, -1):
        rolls = weights @ values[reach : reach + len(weights), :reach] + busts[:reach]
        np.maximum(rolls, held[reach], out=values[reach, :reach])
        holds[totals[:reach], reach - totals[:reach]] = held[reach] > rolls
    holds[:, 0] = False
    return holds
