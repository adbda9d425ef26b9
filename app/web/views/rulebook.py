"""The rules in plain words, written from the rule data."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from app.analysis.turns import break_even
from app.players import POLICIES
from app.rules import FACES, Bust, Gain, Outcome, Roll, Rules
from app.variants import PRESETS, VARIANTS, WHOLE_TOTAL, RuleChoice
from app.web.views.narration import faces_in_words
from app.web.views.numbers import one_in

_SINGLE_ONES = {roll for face in FACES[1:] for roll in ((1, face), (face, 1))}


class BustGroup(NamedTuple):
    rolls: str
    ways: int
    penalty: int


class Chapter(NamedTuple):
    title: str
    dice: int
    lines: list[str]
    grid: list[tuple[str, list[tuple[str, bool]]]]
    """A row for each face of the first die: its heading, and cells of (text, is a bust)."""
    break_even: int
    has_options: bool


class Rulebook(NamedTuple):
    goal: int
    current: Chapter | None
    chapters: list[Chapter]
    presets: dict[str, str]
    computers: dict[str, str]


def rulebook(current: RuleChoice | None) -> Rulebook:
    return Rulebook(
        goal=(current or RuleChoice()).goal,
        current=_chapter(current) if current else None,
        chapters=[_chapter(RuleChoice(key)) for key in VARIANTS],
        presets=preset_summaries(),
        computers=computer_summaries(),
    )


def preset_summaries() -> dict[str, str]:
    return {
        key: f"Double 1 costs {_amount(each.double1)}, double 6 costs {_amount(each.double6)}."
        for key, each in PRESETS.items()
    }


def computer_summaries() -> dict[str, str]:
    return {kind.title(): policy.summary for kind, policy in POLICIES.items()}


@lru_cache(maxsize=256)
def bust_groups(rules: Rules) -> tuple[BustGroup, ...]:
    """The busts, gathered by what they cost, cheapest first."""
    by_penalty: defaultdict[int, set[Roll]] = defaultdict(set)
    for roll, outcome in rules.outcomes.items():
        if isinstance(outcome, Bust):
            by_penalty[outcome.penalty].add(roll)
    return tuple(
        BustGroup(_name_rolls(rolls), len(rolls), penalty)
        for penalty, rolls in sorted(by_penalty.items())
    )


def _chapter(choice: RuleChoice) -> Chapter:
    rules = choice.rules
    lines = []
    for group in bust_groups(rules):
        penalty = f", and it costs {_amount(group.penalty, ' from your total')}"
        lines.append(
            f"{group.rolls.capitalize()} ({one_in(group.ways, len(rules.outcomes))}) is a bust: "
            f"you lose the turn total{penalty if group.penalty else ''}."
        )
    if bonuses := [
        f"{faces_in_words(roll)} adds {outcome.points}"
        for roll, outcome in rules.outcomes.items()
        if isinstance(outcome, Gain) and outcome.points != sum(roll)
    ]:
        lines.append(f"{', '.join(bonuses).capitalize()}.")
    lines.append(f"Any other roll adds {'its face' if rules.dice == 1 else 'the sum of the dice'}.")
    if all(isinstance(rules.outcomes.get(roll), Gain) for roll in _SINGLE_ONES):
        lines.append("A single 1 is harmless, even beside a 6.")

    rows: defaultdict[str, list[tuple[str, bool]]] = defaultdict(list)
    for roll, outcome in rules.outcomes.items():
        heading = str(roll[0]) if rules.dice > 1 else "Result"
        rows[heading].append((_cell(outcome), isinstance(outcome, Bust)))
    options = VARIANTS[choice.variant].has_options
    return Chapter(
        choice.title, rules.dice, lines, list(rows.items()), break_even(rules.odds), options
    )


def _name_rolls(rolls: set[Roll]) -> str:
    names = []
    if rolls >= _SINGLE_ONES:
        names.append("a single 1")
        rolls = rolls - _SINGLE_ONES
    names += map(faces_in_words, sorted({tuple(sorted(roll)) for roll in rolls}))
    return " or ".join(names)


def _amount(penalty: int, source: str = "") -> str:
    return "the whole total" if penalty >= WHOLE_TOTAL else f"{penalty}{source}"


def _cell(outcome: Outcome) -> str:
    return f"+{outcome.points}" if isinstance(outcome, Gain) else "Bust"
