"""The rule of thumb: three numbers that come close to perfect play."""

from enum import StrEnum
from typing import Any, NamedTuple

from app.game.rules import Action, Position


class Rule(StrEnum):
    """In the order in which they are taught. A cookie stores results in this order."""

    HOLD = "hold"
    RACE = "race"
    PACE = "pace"


class Thumb(NamedTuple):
    base: int
    """The turn total to hold at."""
    share: int = 0
    """For each this many points behind, hold one point later. With 0, the gap does not count."""
    race: int = 0
    """Once either total is this near to the goal, roll until the goal."""

    def is_a_race(self, goal: int, total: Any, rival_total: Any) -> Any:
        """Like `target`, it takes numbers or whole arrays of them."""
        return (total >= goal - self.race) | (rival_total >= goal - self.race)

    def target(self, goal: int, total: Any, rival_total: Any) -> Any:
        """The turn total to hold at. In a race it is the goal, which no turn falls short of."""
        gap = rival_total - total
        paced = self.base + ((2 * gap + self.share) // (2 * self.share) if self.share else 0 * gap)
        return paced + self.is_a_race(goal, total, rival_total) * (goal - paced)

    def action(self, goal: int, position: Position) -> Action:
        target = min(self.target(goal, position.total, position.rival_total), goal - position.total)
        return Action.HOLD if position.turn_total >= max(target, 1) else Action.ROLL

    def rule_for(self, goal: int, position: Position) -> Rule:
        """The simplest rule that gives the whole rule's choice here."""
        if self.action(goal, position) is Thumb(self.base).action(goal, position):
            return Rule.HOLD
        return (
            Rule.RACE if self.is_a_race(goal, position.total, position.rival_total) else Rule.PACE
        )
