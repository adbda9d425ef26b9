"""The game itself: a position, and what a roll or a hold does to it.

The dice are an argument, so nothing here is random and nothing is stored.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

FACES = range(1, 7)

Roll = tuple[int, ...]
"""The faces of one throw, a number for each die."""


class Action(StrEnum):
    """The two things that a player can choose to do."""

    ROLL = "roll"
    HOLD = "hold"


@dataclass(frozen=True)
class Gain:
    """The roll adds `points` to the turn total."""

    points: int


@dataclass(frozen=True)
class Bust:
    """The roll loses the turn total, and up to `penalty` points from the total."""

    penalty: int = 0


Outcome = Gain | Bust


class Odds(NamedTuple):
    """The rules with the faces forgotten: all that matters to strategy.

    Rules with equal odds are the same game, which makes this the key of the solver's cache.
    """

    goal: int
    rolls: int
    """How many equally likely rolls there are."""
    gains: tuple[tuple[int, int], ...]
    """Pairs of points and the number of rolls that gain them, fewest points first."""
    busts: tuple[tuple[int, int], ...]
    """Pairs of a penalty, capped at the goal, and the number of rolls that bust with it."""

    def points_to_win(self, total: int) -> int:
        """The lowest turn total at which a hold reaches the goal, for a player on this total."""
        return self.goal - total

    def hold_wins(self, total: Any, turn_total: Any) -> Any:
        """In a game that ends at the goal. The simulations ask this of whole arrays at once."""
        return turn_total >= self.points_to_win(total)

    @property
    def bust_rolls(self) -> int:
        return sum(ways for _, ways in self.busts)

    @property
    def plain_bust_share(self) -> float:
        """The share of busts that carry no penalty."""
        return dict(self.busts).get(0, 0) / self.bust_rolls

    @property
    def largest_gain(self) -> int:
        return self.gains[-1][0]

    @property
    def break_even(self) -> int:
        """The lowest turn total at which one more roll adds nothing to the turn on average.

        Penalties are left out. Holding does not escape them: the next turn must roll too.
        """
        gained = sum(points * ways for points, ways in self.gains)
        return -(-gained // self.bust_rolls)


@dataclass(frozen=True, eq=False)
class Rules:
    """A goal, the outcome of every possible roll, and how the game ends."""

    goal: int
    outcomes: Mapping[Roll, Outcome]
    starter: int | None = None
    """If the round is finished after a hold reaches the goal, the seat that begins each round."""

    @cached_property
    def dice(self) -> int:
        return len(next(iter(self.outcomes)))

    @cached_property
    def odds(self) -> Odds:
        outcomes = self.outcomes.values()
        gains = Counter(each.points for each in outcomes if isinstance(each, Gain))
        busts = Counter(min(each.penalty, self.goal) for each in outcomes if isinstance(each, Bust))
        return Odds(
            self.goal, len(outcomes), tuple(sorted(gains.items())), tuple(sorted(busts.items()))
        )


class Position(NamedTuple):
    """Everything that the next move depends on. Seats count from zero."""

    totals: tuple[int, ...]
    active: int = 0
    turn_total: int = 0
    winner: int | None = None

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def total(self) -> int:
        """The active seat's total."""
        return self.totals[self.active]

    @property
    def rival_total(self) -> int:
        """The highest total among the other seats."""
        return max(self.totals[: self.active] + self.totals[self.active + 1 :])


class Move(NamedTuple):
    """One roll or hold, with the positions on either side of it."""

    before: Position
    roll: Roll | None
    after: Position
    bust: bool = False

    @property
    def seat(self) -> int:
        return self.before.active

    @property
    def action(self) -> Action:
        return Action.HOLD if self.roll is None else Action.ROLL

    @property
    def ends_turn(self) -> bool:
        return self.bust or self.roll is None

    @property
    def total(self) -> int:
        """The mover's total once the move is made."""
        return self.after.totals[self.seat]

    @property
    def penalty(self) -> int:
        """The points that really left the total: fewer than the rule's if it stopped at zero."""
        return max(0, self.before.total - self.total)


class IllegalMoveError(ValueError):
    """The rules do not allow this move in this position."""


def opening(seats: int, starter: int = 0) -> Position:
    return Position((0,) * seats, starter)


def legal_actions(position: Position) -> tuple[Action, ...]:
    """Holding is legal even with nothing to hold. It is then a pass."""
    return () if position.is_over else (Action.ROLL, Action.HOLD)


def hold_wins(rules: Rules, position: Position) -> bool:
    return _winner(rules, _held(position), position.active) == position.active


def hold_loses(rules: Rules, position: Position) -> bool:
    """Whether this is the seat's last turn, and a hold would leave it short of the lead."""
    lead = total_to_beat(rules, position)
    return lead is not None and position.total + position.turn_total <= lead


def total_to_beat(rules: Rules, position: Position) -> int | None:
    """None unless the last round is being played."""
    lead = max(position.totals)
    return lead if lead >= rules.goal and not position.is_over else None


def still_to_play(rules: Rules, position: Position) -> list[int]:
    """The seats that get another turn if the active seat reaches the goal."""
    if rules.starter is None:
        return []
    order = _from_the_starter(rules.starter, len(position.totals))
    return order[order.index(position.active) + 1 :]


def roll(rules: Rules, position: Position, faces: Roll) -> Move:
    """The active seat throws `faces`."""
    _require_legal(Action.ROLL, position)
    outcome = rules.outcomes.get(faces)
    if outcome is None:
        raise IllegalMoveError("These dice cannot show that roll.")
    if isinstance(outcome, Gain):
        after = Position(position.totals, position.active, position.turn_total + outcome.points)
        return Move(position, faces, after)
    totals = _with_total(position, max(0, position.total - outcome.penalty))
    return Move(position, faces, _after_the_turn(rules, totals, position.active), bust=True)


def hold(rules: Rules, position: Position) -> Move:
    """The active seat moves its turn total into its total."""
    _require_legal(Action.HOLD, position)
    return Move(position, None, _after_the_turn(rules, _held(position), position.active))


def _after_the_turn(rules: Rules, totals: tuple[int, ...], seat: int) -> Position:
    winner = _winner(rules, totals, seat)
    if winner is None:
        return Position(totals, (seat + 1) % len(totals))
    return Position(totals, winner, winner=winner)


def _winner(rules: Rules, totals: tuple[int, ...], seat: int) -> int | None:
    """Who has won, if anyone, once this seat's turn has left these totals."""
    if rules.starter is None:
        return seat if totals[seat] >= rules.goal else None
    order = _from_the_starter(rules.starter, len(totals))
    if seat != order[-1] or max(totals) < rules.goal:
        return None
    # Of equal totals `max` takes the first, which is the one that got there first.
    return max(order, key=totals.__getitem__)


def _from_the_starter(starter: int, seats: int) -> list[int]:
    return [(starter + step) % seats for step in range(seats)]


def _require_legal(action: Action, position: Position) -> None:
    if action not in legal_actions(position):
        raise IllegalMoveError("The game is over.")


def _with_total(position: Position, total: int) -> tuple[int, ...]:
    return (*position.totals[: position.active], total, *position.totals[position.active + 1 :])


def _held(position: Position) -> tuple[int, ...]:
    return _with_total(position, position.total + position.turn_total)
