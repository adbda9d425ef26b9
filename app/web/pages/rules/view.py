"""The rules in plain words, written from the rule data."""

from collections import defaultdict
from typing import NamedTuple

from app.game.messages import Message
from app.game.rules import Bust, Gain, Outcome, Roll, Rules
from app.game.variants import VARIANTS, WHOLE_TOTAL, RuleChoice
from app.web.text import rule_words
from app.web.text.narration import Throw
from app.web.text.rule_words import BustGroup
from app.web.text.words import _, say, sentences

_BONUSES = {
    Throw.ONE_DIE: Message("A %(face)s adds %(gain)s."),
    Throw.DOUBLE: Message("Double %(face)s adds %(gain)s."),
    Throw.MIXED: Message("%(face)s and %(other)s adds %(gain)s."),
}


class Cell(NamedTuple):
    text: str
    bust: bool


class Chapter(NamedTuple):
    title: str
    dice: int
    lines: list[str]
    grid: list[tuple[str, list[Cell]]]
    """A row for each face of the first die, with its heading."""
    break_even: int
    has_options: bool
    has_friendly: bool


class Example(NamedTuple):
    """A turn to draw in the opening steps."""

    rolls: list[Roll]
    points: int
    bust: Roll


class Rulebook(NamedTuple):
    example: Example
    goal: int
    current: Chapter | None
    chapters: list[Chapter]
    presets: list[tuple[str, str]]
    computers: list[str]
    finishes_the_round: bool
    own_dice: bool
    has_penalties: bool


def rulebook(current: RuleChoice | None, own_dice: bool = False) -> Rulebook:
    titles = rule_words.penalty_titles()
    return Rulebook(
        example=_example((current or RuleChoice()).rules),
        goal=(current or RuleChoice()).goal,
        current=_chapter(current) if current else None,
        chapters=[_chapter(RuleChoice(key)) for key in VARIANTS],
        presets=[(titles[key], summary) for key, summary in rule_words.preset_summaries().items()],
        computers=rule_words.strategy_summaries(),
        finishes_the_round=current is not None and current.finishes_the_round,
        own_dice=own_dice,
        has_penalties=current is None or current.rules.odds.plain_bust_share < 1,
    )


def _example(rules: Rules) -> Example:
    """It prefers two rolls that simply add their faces, and the bust with the least penalty."""
    gains = {roll: each.points for roll, each in rules.outcomes.items() if isinstance(each, Gain)}
    rolls = sorted(gains, key=lambda roll: gains[roll] == sum(roll))[-3:-1]
    bust = min(rule_words.bust_groups(rules)[0].rolls)
    return Example(rolls, sum(gains[roll] for roll in rolls), bust)


def _chapter(choice: RuleChoice) -> Chapter:
    rules = choice.rules
    rows: defaultdict[str, list[Cell]] = defaultdict(list)
    for roll, outcome in rules.outcomes.items():
        rows[str(roll[0]) if rules.dice > 1 else _("Result")].append(_cell(outcome))
    return Chapter(
        title=say(choice.title),
        dice=rules.dice,
        lines=[*map(_bust_line, rule_words.bust_groups(rules)), *_gain_lines(rules)],
        grid=list(rows.items()),
        break_even=rules.odds.break_even,
        has_options=VARIANTS[choice.variant].has_options,
        has_friendly=VARIANTS[choice.variant].has_friendly,
    )


def _bust_line(group: BustGroup) -> str:
    if group.penalty >= WHOLE_TOTAL:
        message = Message(
            "Rolling %(faces)s is a bust: you lose the turn total and your whole total. "
            "The chance is %(ways)s in %(rolls)s."
        )
    elif group.penalty:
        message = Message(
            "Rolling %(faces)s is a bust: you lose the turn total, and %(penalty)s from your "
            "total. The chance is %(ways)s in %(rolls)s."
        )
    else:
        message = Message(
            "Rolling %(faces)s is a bust: you lose the turn total. "
            "The chance is %(ways)s in %(rolls)s."
        )
    return say(message, penalty=group.penalty, **group.places)


def _gain_lines(rules: Rules) -> list[str]:
    bonuses = [
        say(_BONUSES[Throw.of(roll)], face=roll[0], other=roll[-1], gain=outcome.points)
        for roll, outcome in rules.outcomes.items()
        if isinstance(outcome, Gain) and outcome.points != sum(roll)
    ]
    lines = [sentences(bonuses)] if bonuses else []
    if rules.dice == 1:
        return [*lines, _("Any other roll adds its face.")]
    lines.append(_("Any other roll adds the sum of the dice."))
    if all(isinstance(rules.outcomes[roll], Gain) for roll in rule_words.singles_of(1)):
        lines.append(_("A single 1 is harmless, even beside a 6."))
    return lines


def _cell(outcome: Outcome) -> Cell:
    return Cell(_("Bust"), True) if isinstance(outcome, Bust) else Cell(f"+{outcome.points}", False)
