"""The named rule sets, and the options that turn one into `Rules`."""

import re
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from app.game.messages import Message
from app.game.rules import FACES, Bust, Gain, Outcome, Roll, Rules

GOALS = range(20, 251)
WHOLE_TOTAL = GOALS[-1]
"""No total in play reaches the largest goal, so a penalty of that size takes everything."""
PENALTY_POINTS = range(WHOLE_TOTAL + 1)
_ENDINGS = "goal", "round"


class Penalties(NamedTuple):
    double1: int
    double6: int


PRESETS = {
    "light": Penalties(40, 20),
    "standard": Penalties(WHOLE_TOTAL, 40),
    "strict": Penalties(WHOLE_TOTAL, WHOLE_TOTAL),
}
CUSTOM = "custom"
_PENALTY_WORDS = {
    # Translators: these four name the penalties in a title, as in "Doubles (light)".
    "light": Message("light"),
    "standard": Message("standard"),
    "strict": Message("strict"),
    CUSTOM: Message("custom"),
}


@dataclass(frozen=True)
class RuleChoice:
    """What the players picked in the menu. `custom` counts only if `penalties` says so."""

    variant: str = "classic"
    goal: int = 100
    penalties: str = "standard"
    custom: Penalties = PRESETS["light"]
    single1: bool = False
    bust: int = 1
    """The face that busts, in a rule set that lets it be chosen."""
    friendly: bool = False
    """Whether the double that would take the whole total is an ordinary bust."""
    ending: str = "goal"
    """With "goal" a hold that reaches the goal wins. With "round" the round is finished first."""

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS or self.penalties not in (*PRESETS, CUSTOM):
            raise ValueError("There is no such rule set.")
        if self.ending not in _ENDINGS:
            raise ValueError("There is no such ending.")
        if self.goal not in GOALS or any(each not in PENALTY_POINTS for each in self.custom):
            raise ValueError("The goal or a penalty is out of range.")
        if self.bust not in FACES:
            raise ValueError("A die has no such face.")

    @property
    def rules(self) -> Rules:
        return _build(self)

    @property
    def finishes_the_round(self) -> bool:
        return self.ending == "round"

    @property
    def title(self) -> str:
        """Such as "Classic" or "Doubles (strict, single 1 busts)"."""
        if self.finishes_the_round:
            return Message("Finish-the-round %(rules)s", rules=self._title_of_the_dice)
        return self._title_of_the_dice

    @property
    def _title_of_the_dice(self) -> str:
        variant = VARIANTS[self.variant]
        if variant.has_friendly and self.friendly:
            return Message("%(rules)s (friendly)", rules=variant.title)
        if variant.has_bust_face and self.bust != 1:
            return Message("%(rules)s (%(face)s busts)", rules=variant.title, face=self.bust)
        if not variant.has_options:
            return variant.title
        places = {"rules": variant.title, "penalties": _PENALTY_WORDS[self.penalties]}
        if self.single1:
            return Message("%(rules)s (%(penalties)s, single 1 busts)", **places)
        return Message("%(rules)s (%(penalties)s)", **places)


@dataclass(frozen=True)
class Variant:
    title: str
    summary: str
    dice: int
    outcome: Callable[[Roll, RuleChoice], Outcome]
    has_options: bool = False
    """Whether the penalties and the single-1 option apply."""
    has_bust_face: bool = False
    """Whether `RuleChoice.bust` applies."""
    has_friendly: bool = False
    """Whether `RuleChoice.friendly` applies."""


class _Registry(dict[str, Variant]):
    """A dict that refuses, with a `ValueError`, a rule set that could not be played or stored."""

    update = MutableMapping.update
    setdefault = MutableMapping.setdefault

    def __setitem__(self, key: str, variant: Variant) -> None:
        if flaw := _flaw_in(key, variant):
            raise ValueError(f"The rule set {key!r} is refused: {flaw}.")
        super().__setitem__(key, variant)

    def __ior__(self, variants: Any) -> Self:  # type: ignore[override, misc]
        self.update(variants)
        return self


def _flaw_in(key: str, variant: Variant) -> str | None:
    if not re.fullmatch(r"\S+", key):
        return "its key is stored in cookies and links, so it must be one word with no spaces"
    if variant.dice not in (1, 2):
        return "a roll is stored as one character, so it must have one or two dice"
    # A rule set cannot be chosen until it is listed, so Classic, which comes first, stands in.
    options = product((*PRESETS, CUSTOM), (False, True)) if VARIANTS else ()
    for penalties, single1 in options:
        outcomes = _outcomes(variant, RuleChoice(penalties=penalties, single1=single1)).values()
        gains = [each.points for each in outcomes if isinstance(each, Gain)]
        busts = [each.penalty for each in outcomes if isinstance(each, Bust)]
        if not (gains and busts) or len(gains) + len(busts) < len(outcomes):
            return "every roll must be a gain or a bust, with at least one of each"
        if not all(isinstance(points, int) and points > 0 for points in gains):
            return "every gain must be a whole number above zero, or a turn might never end"
        if not all(isinstance(points, int) and points >= 0 for points in busts):
            return "every penalty must be a whole number, zero or more"
    return None


def _outcomes(variant: Variant, choice: RuleChoice) -> dict[Roll, Outcome]:
    return {roll: variant.outcome(roll, choice) for roll in product(FACES, repeat=variant.dice)}


def _sum_unless(face: int, roll: Roll) -> Outcome:
    return Bust() if face in roll else Gain(sum(roll))


def _classic(roll: Roll, choice: RuleChoice) -> Outcome:
    return _sum_unless(choice.bust, roll)


def _doubles(roll: Roll, choice: RuleChoice) -> Outcome:
    penalties = PRESETS.get(choice.penalties, choice.custom)
    if roll == (1, 1):
        return Bust(penalties.double1)
    if roll == (6, 6):
        return Bust(penalties.double6)
    return Bust() if choice.single1 and 1 in roll else Gain(sum(roll))


def _two_dice(bad_face: int, roll: Roll, choice: RuleChoice) -> Outcome:
    if roll == (bad_face, bad_face) and not choice.friendly:
        return Bust(WHOLE_TOTAL)
    return _sum_unless(bad_face, roll)


def _big(roll: Roll, _: RuleChoice) -> Outcome:
    if roll == (1, 1):
        return Gain(25)
    return Gain(2 * sum(roll)) if roll[0] == roll[1] else _sum_unless(1, roll)


VARIANTS = _Registry()
VARIANTS["classic"] = Variant(
    Message("Classic"),
    Message("One die. A 1 busts your turn, or a face that you choose."),
    1,
    _classic,
    has_bust_face=True,
)
VARIANTS["doubles"] = Variant(
    Message("Doubles"),
    Message("Two dice. Double 1 and double 6 bust, with a penalty."),
    2,
    _doubles,
    has_options=True,
)
VARIANTS["two-dice"] = Variant(
    Message("Two-Dice"),
    Message("Two dice. A 1 busts, and double 1 takes your total too."),
    2,
    partial(_two_dice, 1),
    has_friendly=True,
)
VARIANTS["big"] = Variant(
    Message("Big Pig"), Message("Two dice. A single 1 busts, and doubles pay extra."), 2, _big
)
VARIANTS["sixes"] = Variant(
    Message("Sixes"),
    Message("Two dice. A 6 busts, and double 6 takes your total too."),
    2,
    partial(_two_dice, 6),
    has_friendly=True,
)


@lru_cache(maxsize=256)  # `Rules` compare by identity, so equal choices must share one.
def _build(choice: RuleChoice) -> Rules:
    outcomes = MappingProxyType(_outcomes(VARIANTS[choice.variant], choice))
    return Rules(choice.goal, outcomes, starter=0 if choice.finishes_the_round else None)
