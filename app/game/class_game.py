"""The class game: everyone plays at once, on one set of dice, and keeps their own score."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from app.game.rules import Bust, Gain, Roll, Rules
from app.game.variants import WHOLE_TOTAL, RuleChoice

ROUNDS = range(1, 11)
MAX_ROLLS = 500
"""In a whole game, so that it fits its cookie. Ten rounds of Doubles take about 180."""


class Round(NamedTuple):
    rolls: tuple[Roll, ...]
    totals: tuple[int, ...]
    """The round's total after each roll that did not bust."""
    bust: Bust | None

    @classmethod
    def of(cls, rules: Rules, rolls: tuple[Roll, ...]) -> "Round":
        outcomes = [rules.outcomes[each] for each in rolls]
        gains = (each.points for each in outcomes if isinstance(each, Gain))
        bust = next((each for each in outcomes if isinstance(each, Bust)), None)
        return cls(rolls, tuple(accumulate(gains)), bust)

    @property
    def total(self) -> int:
        return self.totals[-1] if self.totals else 0


@dataclass(frozen=True)
class ClassGame:
    """One that could not have been played raises `ValueError`."""

    seed: str
    choice: RuleChoice
    length: int
    """How many rounds it has."""
    own_dice: bool = False
    rolls: tuple[tuple[Roll, ...], ...] = ((),)
    """Those of each round so far. The last round is the one being played."""
    is_over: bool = False
    revision: int = 0
    """Counts every change."""
    guess_first: bool = False
    """Whether the class has yet to guess when it is best to sit down."""

    def __post_init__(self) -> None:
        if self.length not in ROUNDS or not 1 <= len(self.rolls) <= self.length:
            raise ValueError("The game cannot have that many rounds.")
        outcomes = self.choice.rules.outcomes
        for rolls in self.rolls:
            if any(each not in outcomes for each in rolls):
                raise ValueError("These dice cannot show that roll.")
            if any(isinstance(outcomes[each], Bust) for each in rolls[:-1]):
                raise ValueError("A bust ends the round.")

    @property
    def stamp(self) -> str:
        """A form with any other stamp is stale."""
        return f"{self.seed}.{self.revision}"

    @cached_property
    def rounds(self) -> list[Round]:
        return [Round.of(self.choice.rules, rolls) for rolls in self.rolls]

    @property
    def can_roll(self) -> bool:
        has_room = sum(map(len, self.rolls)) < MAX_ROLLS
        return has_room and not (self.is_over or self.rounds[-1].bust)

    @property
    def can_take_back(self) -> bool:
        """Next round can always be taken back, and a roll if it was entered by hand."""
        if self.is_over:
            return True
        return self.own_dice if self.rolls[-1] else len(self.rolls) > 1

    def rolled(self, faces: Roll) -> "ClassGame":
        return self._with(*self.rolls[:-1], (*self.rolls[-1], faces))

    def in_the_next_round(self) -> "ClassGame":
        """After the last round, the game is over."""
        if len(self.rolls) == self.length:
            return replace(self._with(*self.rolls), is_over=True)
        return self._with(*self.rolls, ())

    def taken_back(self) -> "ClassGame":
        if self.is_over:
            return self._with(*self.rolls)
        *earlier, current = self.rolls
        return self._with(*earlier, current[:-1]) if current else self._with(*earlier)

    def score_of(self, target: int) -> int:
        """That of a pupil who sits down once the round's total reaches `target`.

        If the round is ended before then, they sit down with the last of the class.
        """
        score = 0
        for each in self.rounds:
            reached = next((total for total in each.totals if total >= target), None)
            if reached is None and each.bust:
                score = after_penalty(score, each.bust.penalty)
            else:
                score += reached or each.total
        return score

    def _with(self, *rolls: tuple[Roll, ...]) -> "ClassGame":
        return replace(self, rolls=rolls, is_over=False, revision=self.revision + 1)


def after_penalty(score: int, penalty: int) -> int:
    """A class has no goal, so its scores can pass the penalty that stands for everything."""
    return 0 if penalty >= WHOLE_TOTAL else max(0, score - penalty)
