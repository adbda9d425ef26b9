"""A player's choices, sorted by the rule of thumb that each one tests."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from app.analysis.review.books import Step
from app.analysis.solver.table import Table
from app.game.rules import Action, Move
from app.game.thumb import Rule, Thumb


class Habit(NamedTuple):
    rule: Rule
    cost: float
    """Of all the slips that the rule would have prevented."""
    example: Step
    """The costliest of them."""


def costliest_habit(errors: Iterable[Step], thumb: Thumb, goal: int) -> Habit | None:
    """`errors` come costliest first. One that the rule would have made too is no habit."""
    by_rule: defaultdict[Rule, list[Step]] = defaultdict(list)
    for step in errors:
        before = step.move.before
        if max(before.totals) < goal and thumb.action(goal, before) is step.chances.best:
            by_rule[thumb.rule_for(goal, before)].append(step)
    habits = (Habit(rule, sum(x.cost for x in steps), steps[0]) for rule, steps in by_rule.items())
    return max(habits, key=lambda each: each.cost, default=None)


def results_of(moves: Iterable[Move], thumb: Thumb, table: Table) -> list[tuple[Rule, bool]]:
    """For each choice that tests a rule, whether it followed that rule or did better still."""
    goal, results = table.odds.goal, []
    for move in moves:
        before = move.before
        is_early = move.action is thumb.action(goal, before) is Action.ROLL
        is_trivial = is_early and before.turn_total < thumb.base
        if not is_trivial and max(before.total + before.turn_total, *before.totals) < goal:
            is_right = move.action is thumb.action(goal, before)
            is_right = is_right or move.action is table.outlook(before).chances.best
            results.append((thumb.rule_for(goal, before), is_right))
    return results
