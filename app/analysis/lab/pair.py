"""The exact chances of two strategies against each other, under either ending."""

import numpy as np

from app.analysis.lab.duel_turns import AnyTurns, LimitTurns, Turns, turns_of
from app.analysis.lab.strategies import Holds, Strategy
from app.analysis.solver.arrays import Bools, Floats, Ints
from app.analysis.solver.fixed_point import NotConvergedError, fixed_point
from app.analysis.solver.round_table import RoundTable
from app.analysis.solver.table import Table
from app.game.rules import Odds
from app.game.strategies import STRATEGIES

# This is tighter than the solver's tolerance, as poor strategies make games of thousands of turns.
TOLERANCE = 1e-11
_DOUBLINGS = 42


def chances_under(table: Table, one: Strategy, other: Strategy) -> tuple[Floats, Floats]:
    """That `one` wins when it starts, and when `other` does, by [its total, the other's]."""
    odds = table.odds
    if isinstance(table, RoundTable):
        return _starter_wins(table, one, other), 1 - _starter_wins(table, other, one).T
    return chances_of(odds, turns_of(odds, one.holds(table)), turns_of(odds, other.holds(table)))


def chances_of(
    odds: Odds,
    first: Turns,
    second: Turns,
    guess: Floats | None = None,
    tolerance: float = TOLERANCE,
) -> tuple[Floats, Floats]:
    """That `first` wins when it is to play, and when `second` is."""
    if isinstance(first, LimitTurns) and isinstance(second, LimitTurns):
        wins = summed_over_rounds(first, second, first.wins_now)
        return wins, 1 - second.chances(wins).T
    escape = escape_of(odds, first, second)

    def one_round(starts: Floats) -> Floats:
        return starts + (first.chances(second.chances(starts)) - starts) / escape

    guess = np.full((odds.goal, odds.goal), 0.5) if guess is None else guess
    starts = fixed_point(one_round, guess, tolerance)
    return starts, 1 - second.chances(starts).T


def summed_over_rounds(first: LimitTurns, second: LimitTurns, in_a_round: Floats) -> Floats:
    """The mean over a whole game of what each round adds, by [first's total, second's].

    Neither strategy looks at the rival, so the rounds that follow any number of rounds are one
    matrix product away. Each step doubles the rounds counted, and so even a game of a billion
    turns takes only some forty steps.
    """
    total: Floats = in_a_round + np.zeros_like(first.moves)
    ours, theirs = first.moves, second.moves
    for _ in range(_DOUBLINGS):
        if ours.sum(axis=1).max() * theirs.sum(axis=1).max() < TOLERANCE:
            return total
        total += ours @ total @ theirs.T
        # Numbers that are too small to matter would make every product a hundred times slower.
        ours, theirs = (np.where(each > 1e-40, each, 0) for each in (ours @ ours, theirs @ theirs))
    raise NotConvergedError("The game all but never ends.")


def escape_of(odds: Odds, first: Turns, second: Turns) -> Floats:
    """Two plain busts in a row lead back to the same position. That loop is summed exactly."""
    return 1 - odds.plain_bust_share**2 * first.risk * second.risk.T


def _starter_wins(table: RoundTable, starter: Strategy, second: Strategy) -> Floats:
    odds = table.odds
    first_turns = AnyTurns(odds, _past_the_goal(table.started_by(0), starter), table.chase)
    return chances_of(odds, first_turns, turns_of(odds, second.holds(table.started_by(1))))[0]


def _past_the_goal(table: RoundTable, strategy: Strategy) -> Holds:
    """The starter's `Holds`, going on past the goal as the computer players do."""
    holds, goal = strategy.holds(table), table.odds.goal
    last_mapped = goal + table.chase.horizon

    def decide(own: Ints, rival: Ints, turn_total: Ints) -> Bools:
        if needs_table(strategy):
            return holds(own, rival, np.minimum(turn_total, last_mapped))
        lead = np.where(own + turn_total < goal, 0, own + turn_total - rival)
        return holds(own, rival, np.maximum(turn_total, lead))

    return decide


def needs_table(strategy: Strategy) -> bool:
    return STRATEGIES[strategy.key].needs_table
