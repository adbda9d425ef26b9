"""The computer players. A policy sees the rules and the position, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass

from app.analysis.table import Tables
from app.analysis.turns import break_even
from app.rules import Action, Odds, Position, Rules, hold_wins
from app.setup import Kind

EASY_TARGET = 10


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


def _easy(odds: Odds, position: Position, tables: Tables) -> bool:
    return position.turn_total >= EASY_TARGET


def _steady(odds: Odds, position: Position, tables: Tables) -> bool:
    return position.turn_total >= break_even(odds)


def _perfect(odds: Odds, position: Position, tables: Tables) -> bool:
    return tables(odds).chances_at(position).best is Action.HOLD


POLICIES = {
    Kind.EASY: Policy(f"holds at {EASY_TARGET}", _easy),
    Kind.STEADY: Policy("holds once another roll would gain nothing on average", _steady),
    Kind.PERFECT: Policy("makes the move most likely to win", _perfect, needs_table=True),
}
