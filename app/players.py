"""The computer players. A policy sees the rules and the position, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass

from app.analysis.table import Tables
from app.rules import Action, Odds, Position, Rules, hold_wins
from app.setup import Kind
from app.strategies import COMPUTERS, STRATEGIES, Situation
from app.strategies import EASY_TARGET as EASY_TARGET


@dataclass(frozen=True)
class Policy:
    summary: str
    holds: Callable[[Odds, Position, Tables], bool]
    needs_table: bool = False

    def choose(self, rules: Rules, position: Position, tables: Tables) -> Action:
        if position.turn_total == 0:
            return Action.ROLL
        if hold_wins(rules, position) or self.holds(rules.odds, position, tables):
            return Action.HOLD
        return Action.ROLL


def _policy(key: str) -> Policy:
    entry = STRATEGIES[key]

    def holds(odds: Odds, position: Position, tables: Tables) -> bool:
        def solver_holds() -> bool:
            return tables(odds).outlook(position).chances.best is Action.HOLD

        totals = position.total, position.rival_total, position.turn_total
        return bool(entry.holds(Situation(odds, *totals, solver_holds)))

    summary = entry.summary.removeprefix(f"{entry.title} ").removesuffix(".")
    return Policy(summary, holds, entry.needs_table)


POLICIES = {Kind(key): _policy(key) for key in COMPUTERS}
