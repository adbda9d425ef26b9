"""One turn on its own: what a roll risks, and what holding at a fixed turn total earns."""

from typing import NamedTuple

from app.game.rules import Odds


class TurnEnds(NamedTuple):
    """How a turn of "hold at N" ends."""

    bust: float
    held: dict[int, float]
    """The chance of holding with each turn total."""

    @property
    def expected_points(self) -> float:
        return sum(points * chance for points, chance in self.held.items())


def hold_at(odds: Odds, target: int) -> TurnEnds:
    """The exact end of a turn that rolls until the turn total reaches `target`."""
    reached = [1.0] + [0.0] * (target + odds.largest_gain)
    for turn_total in range(target):
        for points, ways in odds.gains:
            reached[turn_total + points] += reached[turn_total] * ways / odds.rolls
    held = {points: chance for points, chance in enumerate(reached) if points >= target and chance}
    return TurnEnds(1 - sum(held.values()), held)


def all_in_starter_chance(odds: Odds) -> float:
    """The starter's chance if neither of two players ever holds before the goal.

    With p the chance of reaching it in one turn, that is p + (1 - p)^2 p + ... = 1 / (2 - p).
    """
    return 1 / (1 + hold_at(odds, odds.goal).bust)
