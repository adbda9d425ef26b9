"""The named rule sets, and the options that turn one into `Rules`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from app.rules import FACES, Bust, Gain, Outcome, Roll, Rules

GOALS = range(50, 251)
WHOLE_TOTAL = GOALS[-1]
"""No total in play reaches the largest goal, so a penalty of that size takes everything."""
PENALTY_POINTS = range(WHOLE_TOTAL + 1)


class Penalties(NamedTuple):
    double1: int
    double6: int


PRESETS = {
    "light": Penalties(40, 20),
    "standard": Penalties(WHOLE_TOTAL, 40),
    "strict": Penalties(WHOLE_TOTAL, WHOLE_TOTAL),
}
CUSTOM = "custom"


@dataclass(frozen=True)
class RuleChoice:
    """What the players picked in the menu. `custom` counts only if `penalties` says so."""

    variant: str = "classic"
    goal: int = 100
    penalties: str = "standard"
    custom: Penalties = PRESETS["light"]
    single1: bool = False

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS or self.penalties not in (*PRESETS, CUSTOM):
            raise ValueError("There is no such rule set.")
        if self.goal not in GOALS or any(each not in PENALTY_POINTS for each in self.custom):
            raise ValueError("The goal or a penalty is out of range.")

    @property
    def rules(self) -> Rules:
        return _build(self)

    @property
    def title(self) -> str:
        """Such as "Classic" or "Doubles (strict, single 1 busts)"."""
        variant = VARIANTS[self.variant]
        if not variant.has_options:
            return variant.title
        return f"{variant.title} ({self.penalties}{', single 1 busts' if self.single1 else ''})"


@dataclass(frozen=True)
class Variant:
    title: str
    summary: str
    dice: int
    outcome: Callable[[Roll, RuleChoice], Outcome]
    has_options: bool = False
    """Whether the penalties and the single-1 option apply."""


def _classic(roll: Roll, _: RuleChoice) -> Outcome:
    return Bust() if 1 in roll else Gain(sum(roll))


def _doubles(roll: Roll, choice: RuleChoice) -> Outcome:
    penalties = PRESETS.get(choice.penalties, choice.custom)
    if roll == (1, 1):
        return Bust(penalties.double1)
    if roll == (6, 6):
        return Bust(penalties.double6)
    return Bust() if choice.single1 and 1 in roll else Gain(sum(roll))


def _two_dice(roll: Roll, choice: RuleChoice) -> Outcome:
    return Bust(WHOLE_TOTAL) if roll == (1, 1) else _classic(roll, choice)


def _big(roll: Roll, choice: RuleChoice) -> Outcome:
    if roll == (1, 1):
        return Gain(25)
    return Gain(2 * sum(roll)) if roll[0] == roll[1] else _classic(roll, choice)


VARIANTS = {
    "classic": Variant("Classic", "One die. A 1 busts your turn.", 1, _classic),
    "doubles": Variant(
        "Doubles",
        "Two dice. Double 1 and double 6 bust, with a penalty.",
        2,
        _doubles,
        has_options=True,
    ),
    "two-dice": Variant(
        "Two-Dice", "Two dice. A 1 busts, and double 1 takes your total too.", 2, _two_dice
    ),
    "big": Variant("Big Pig", "Two dice. A single 1 busts, and doubles pay extra.", 2, _big),
}


@lru_cache(maxsize=256)
def _build(choice: RuleChoice) -> Rules:
    variant = VARIANTS[choice.variant]
    rolls = product(FACES, repeat=variant.dice)
    outcomes = {roll: variant.outcome(roll, choice) for roll in rolls}
    return Rules(choice.goal, MappingProxyType(outcomes))
