"""How a strategy's turn ends, from every pair of totals at once."""

from itertools import count, takewhile

import numpy as np

from app.analysis.lab.limits import ends_by_target, next_totals
from app.analysis.lab.strategies import Holds, Limit, Targets
from app.analysis.solver.arrays import Floats
from app.analysis.solver.chase import Chase
from app.analysis.solver.sweep import bust_values
from app.game.rules import Odds


class AnyTurns:
    """How one strategy's turn ends, from every pair of [own total, rival total].

    With a `chase`, the turn may go on past the goal, and the rival has a last turn after it.
    """

    def __init__(self, odds: Odds, holds: Holds, chase: Chase | None = None) -> None:
        goal, depth = odds.goal, odds.largest_gain + 1
        self._odds = odds
        self._holds = []
        """For each turn total: the pairs that hold there, as flat indices, and their chances."""
        own, rival = np.indices((goal, goal)).reshape(2, -1)
        rolling = np.zeros((depth, goal * goal))  # A ring of chances, by turn total.
        rolling[0] = 1
        rolls_made, not_won = np.ones(goal * goal), np.zeros(goal * goal)

        for turn_total in takewhile(lambda _: rolling.any(), count(1)) if chase else range(1, goal):
            # Without a chase, only the pairs that have not reached the goal are still rolling.
            short = goal * goal if chase else (goal - turn_total) * goal
            weights = np.zeros(depth)
            for points, ways in odds.gains:
                weights[(turn_total - points) % depth] = ways / odds.rolls
            reached = weights @ rolling[:, :short]
            live = np.flatnonzero(reached)
            holding = live[holds(own[live], rival[live], np.full_like(live, turn_total))]
            if chase:
                holding, past = np.split(
                    holding, [holding.searchsorted((goal - turn_total) * goal)]
                )
                not_won[past] += reached[past] * chase.passes(own[past] + turn_total - rival[past])
                reached[past] = 0
            if holding.size:
                self._holds.append((turn_total, holding.astype(np.int32), reached[holding]))
                not_won[holding] += reached[holding]
                reached[holding] = 0
            rolling[turn_total % depth, :short] = reached
            rolls_made[:short] += reached

        self._rolls_made = rolls_made.reshape(goal, goal)
        self.risk = self._rolls_made * odds.bust_rolls / odds.rolls
        self.wins_now = 1 - self.risk - not_won.reshape(goal, goal)

    def chances(self, rival_starts: Floats) -> Floats:
        """The chance of winning as this side's turn begins, given the same for the rival."""
        held = np.ascontiguousarray(1 - rival_starts.T)
        chances: Floats = self.wins_now + self._rolls_made * bust_values(self._odds, held)
        flat_chances, flat_held = chances.ravel(), held.ravel()
        for turn_total, pairs, chance in self._holds:
            after = flat_held[turn_total * self._odds.goal :].take(pairs)
            np.add.at(flat_chances, pairs, chance * after)
        return chances

    def handed_on(self, starts: Floats) -> Floats:
        """How often the rival's turn begins at each pair of totals, given the same for ours."""
        odds, totals = self._odds, np.arange(self._odds.goal)
        ends = np.zeros_like(starts)
        for penalty, ways in odds.busts:
            busts = starts * self._rolls_made * ways / odds.rolls
            np.add.at(ends, np.maximum(totals - penalty, 0), busts)
        for turn_total, pairs, chance in self._holds:
            ends.ravel()[turn_total * odds.goal + pairs] += chance * starts.ravel()[pairs]
        return np.ascontiguousarray(ends.T)


class LimitTurns:
    """The same as `AnyTurns`, where the rival's total makes no difference."""

    def __init__(self, odds: Odds, limit: Limit) -> None:
        self.moves, rolls_made = next_totals(odds, limit)
        self.risk = rolls_made[:, np.newaxis] * odds.bust_rolls / odds.rolls
        self.wins_now = 1 - self.moves.sum(axis=1, keepdims=True)

    def chances(self, rival_starts: Floats) -> Floats:
        chances: Floats = self.wins_now + self.moves @ (1 - rival_starts.T)
        return chances


class TargetTurns:
    """The same as `AnyTurns`, and far quicker to set up, for a strategy that picks a target."""

    def __init__(self, odds: Odds, targets: Targets) -> None:
        (ends, rolls_made), (own, rival) = ends_by_target(odds), np.indices((odds.goal, odds.goal))
        self._odds, self._rolls_made = odds, rolls_made[targets.by_totals]
        self._ends = ends.T.take(targets.by_totals, axis=1)
        self._on_target = (own + targets.by_totals) * odds.goal + rival
        self.risk = self._rolls_made * odds.bust_rolls / odds.rolls
        self.wins_now = self.chances(np.ones_like(self.risk))

    def chances(self, rival_starts: Floats) -> Floats:
        odds = self._odds
        held = np.ones((odds.goal + odds.largest_gain, odds.goal))
        held[: odds.goal] -= rival_starts.T
        chances = self._rolls_made * bust_values(odds, held)
        for past, ends in enumerate(self._ends):
            chances += ends * held[past:].take(self._on_target)
        return chances


Turns = AnyTurns | LimitTurns | TargetTurns


def turns_of(odds: Odds, holds: Holds) -> Turns:
    if isinstance(holds, Targets):
        return TargetTurns(odds, holds)
    return LimitTurns(odds, holds) if isinstance(holds, Limit) else AnyTurns(odds, holds)
