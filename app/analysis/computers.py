"""The computer players. A policy sees the rules and the position, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass

from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Tables
from app.game.rules import Action, Odds, Position, Rules, hold_loses, hold_wins, still_to_play
from app.game.strategies import COMPUTERS, STRATEGIES, Situation


@dataclass(frozen=True)
class Policy:
    holds: Callable[[Odds, Position, Tables], bool]
    needs_table: bool = False

    def choose(self, rules: Rules, position: Position, tables: Tables) -> Action:
        if position.turn_total == 0:
            return Action.ROLL
        if hold_wins(rules, position):
            return Action.HOLD
        if hold_loses(rules, position):
            return Action.ROLL
        if not self.needs_table:
            position = _with_its_lead_at_stake(rules, position)
        holds = self.holds(rules.odds, position, lambda _: table_for(tables, rules))
        return Action.HOLD if holds else Action.ROLL


def _with_its_lead_at_stake(rules: Rules, position: Position) -> Position:
    """Past the goal, a lead over those still to play counts as a turn total would."""
    reach = position.total + position.turn_total
    if reach < rules.goal:
        return position
    lead = reach - max(position.totals[seat] for seat in still_to_play(rules, position))
    return position._replace(turn_total=max(position.turn_total, lead))


def _policy(key: str) -> Policy:
    entry = STRATEGIES[key]

    def holds(odds: Odds, position: Position, tables: Tables) -> bool:
        def solver_holds() -> bool:
            return tables(odds).outlook(position).chances.best is Action.HOLD

        totals = position.total, position.rival_total, position.turn_total
        return bool(entry.holds(Situation(odds, *totals, solver_holds)))

    return Policy(holds, entry.needs_table)


POLICIES = {key: _policy(key) for key in COMPUTERS}
