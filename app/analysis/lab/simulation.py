"""Plays thousands of two-player games side by side, a roll at a time."""

import numpy as np

from app.analysis.lab.strategies import Holds, Limit
from app.analysis.solver.arrays import Bools
from app.game.rules import Odds

MAX_GAMES = 10_000
_TRIAL_GAMES = 50
_ROLL_BUDGET = 20_000_000
_LONGEST_GAME = 30_000


def simulate(odds: Odds, holds: tuple[Holds, Holds], games: int, seed: int) -> Bools:
    """[starting order, game]: whether `holds[0]` won. It starts in row 0.

    Some strategies take an age to finish a game. A trial batch shows how many games the budget
    allows, so there may be fewer than were asked for, or none.
    """
    random = np.random.default_rng(seed)
    won, rolls = _play(odds, holds, min(games, _TRIAL_GAMES), random)
    if not won.size:
        return won
    affordable = _ROLL_BUDGET * won.shape[1] // rolls
    more, _ = _play(odds, holds, max(0, min(games, affordable) - won.shape[1]), random)
    return np.hstack([won, more])


def _play(
    odds: Odds, holds: tuple[Holds, Holds], games: int, random: np.random.Generator
) -> tuple[Bools, int]:
    """The results, and the rolls they took. Finished games alone would be a biased sample, so
    one game that outlasts `_LONGEST_GAME` voids the batch."""
    outcomes = [(points, 0) for points, ways in odds.gains for _ in range(ways)]
    outcomes += [(0, penalty) for penalty, ways in odds.busts for _ in range(ways)]
    gains, penalties = np.array(outcomes).T
    won = np.zeros(2 * games, dtype=bool)
    game = np.arange(2 * games)
    first_moves = game < games
    own, rival, turn_total, turn_rolls = np.zeros((4, 2 * games), dtype=np.int64)
    by_rolls = [isinstance(each, Limit) and each.counts_rolls for each in holds]
    rolls = 0

    for _ in range(_LONGEST_GAME):
        if not game.size:
            return won.reshape(2, games), rolls
        rolls += game.size
        thrown = random.integers(odds.rolls, size=game.size)
        bust = gains[thrown] == 0
        turn_total = np.where(bust, 0, turn_total + gains[thrown])
        own = np.maximum(own - penalties[thrown], 0)

        if (over := odds.hold_wins(own, turn_total)).any():
            won[game[over]] = first_moves[over]
            game, first_moves, bust = game[~over], first_moves[~over], bust[~over]
            own, rival, turn_total = own[~over], rival[~over], turn_total[~over]
            turn_rolls = turn_rolls[~over]

        turn_rolls += 1
        wishes = [
            strategy(own, rival, turn_rolls if counts_rolls else turn_total)
            for strategy, counts_rolls in zip(holds, by_rolls, strict=True)
        ]
        ends = bust | np.where(first_moves, *wishes)
        own, rival = np.where(ends, rival, own), np.where(ends, own + turn_total, rival)
        turn_total, turn_rolls = np.where(ends, 0, turn_total), np.where(ends, 0, turn_rolls)
        first_moves = first_moves ^ ends

    return np.zeros((2, 0), dtype=bool), rolls
