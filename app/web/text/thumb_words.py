"""The rule of thumb in words, for the lessons, the coach, the puzzles and the review alike."""

from app.analysis.solver.table import Chances
from app.game.rules import Position, Rules
from app.game.thumb import Rule, Thumb
from app.web.text.reasons import reason_for
from app.web.text.words import _, sentences


def title_of(rule: Rule, thumb: Thumb) -> str:
    return {
        Rule.HOLD: _("Hold at %(target)s", target=thumb.base),
        Rule.RACE: _("End the race"),
        Rule.PACE: _("Keep pace"),
    }[rule]


def statement_of(rule: Rule, thumb: Thumb, goal: int) -> str:
    if rule is Rule.RACE and thumb.race:
        return _(
            "Once either total reaches %(total)s, roll until the goal.", total=goal - thumb.race
        )
    if rule is Rule.PACE and thumb.share:
        return _(
            "Hold at %(base)s, plus one for each %(share)s points that you are behind, "
            "or less one for each %(share)s ahead.",
            base=thumb.base,
            share=thumb.share,
        )
    if thumb.base >= goal:
        return _("Roll until you can hold and win.")
    return _("Roll until your turn total is %(base)s or more, and then hold.", base=thumb.base)


def applies(rules: Rules, position: Position) -> bool:
    """The rule has nothing to say of a turn's first roll, or once somebody is at the goal."""
    reach = position.total + position.turn_total
    return position.turn_total > 0 and max(reach, *position.totals) < rules.goal


def advice_of(thumb: Thumb, goal: int, position: Position, is_past: bool = False) -> str:
    """What the rule says at these totals."""
    gap = position.rival_total - position.total
    target = max(1, thumb.target(goal, position.total, position.rival_total))
    places = {"gap": abs(gap), "target": target}
    if thumb.is_a_race(goal, position.total, position.rival_total):
        total = max(position.totals)
        return _("With a total of %(total)s on the board, roll until the goal.", total=total)
    if position.total + target >= goal:
        return _("The rule is to roll until the goal.")
    if thumb.base < target <= position.turn_total:
        return _("Even %(gap)s behind, the rule is to hold at %(target)s.", **places)
    if target > thumb.base and is_past:
        return _("You were %(gap)s behind, so keep going to %(target)s.", **places)
    if target > thumb.base:
        return _("You are %(gap)s behind, so keep going to %(target)s.", **places)
    if target < thumb.base and is_past:
        return _("You were %(gap)s ahead, so hold at %(target)s.", **places)
    if target < thumb.base:
        return _("You are %(gap)s ahead, so hold at %(target)s.", **places)
    return _("The rule is to hold at %(target)s.", target=target)


def why(
    thumb: Thumb | None, rules: Rules, position: Position, chances: Chances, is_past: bool = False
) -> str:
    """Why the better choice is better: by the rule if that gives it, or else as an exception."""
    if thumb is None or not applies(rules, position):
        return reason_for(chances, rules, position)
    if thumb.action(rules.goal, position) is chances.best:
        return advice_of(thumb, rules.goal, position, is_past)
    if len(position.totals) > 2:
        exception = _("By our estimate, this is an exception to the rule of thumb.")
    else:
        exception = _("This is an exception to the rule of thumb.")
    return sentences([exception, reason_for(chances, rules, position)])
