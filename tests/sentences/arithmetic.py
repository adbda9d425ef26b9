"""The facts of a position or a game, worked out without the app's analysis.

Chances for two come from the plain solver. For more seats there is no exact answer to compare with,
so those are the app's estimates, and all that follows from them is still worked out here.
"""

import math
from functools import cache
from typing import NamedTuple

from app.analysis.solver.round_table import under
from app.game.rules import Gain, Move
from app.game.variants import RuleChoice
from tests.support import plain_solver
from tests.support.plain_round_solver import Solved

TINY = 1e-7
RULES = [
    RuleChoice("classic", 50),
    RuleChoice("classic", 60, bust=6),
    RuleChoice("two-dice", 50),
    RuleChoice("big", 50),
    RuleChoice("doubles", 50),
    RuleChoice("doubles", 50, "light", single1=True),
    RuleChoice("doubles", 50, "strict", single1=True),
    RuleChoice("sixes", 35, friendly=True),
    RuleChoice("classic", 40, ending="round"),
]
solved = cache(plain_solver.solve)
solved_with_a_round = cache(Solved)


def after_each_choice(setup, table, position):
    """Every seat's chance after a roll, and after a hold."""
    if len(position.totals) > 2:
        return under(setup.rules, table).outlook(position)[1:]
    rules, own, rival = setup.choice.rules, position.total, position.totals[1 - position.active]
    if setup.choice.ending == "round":
        is_starter = position.active == setup.starter
        roll, hold = solved_with_a_round(rules).chances(is_starter, own, rival, position.turn_total)
    else:
        at = own, rival, min(position.turn_total, rules.goal - 1)
        roll, hold = (float(each[at]) for each in solved(rules))
        hold = 1.0 if own + position.turn_total >= rules.goal else hold
    return [(1 - each, each) if position.active else (each, 1 - each) for each in (roll, hold)]


def shares(setup, table, position):
    if position.winner is not None:
        return [float(seat == position.winner) for seat in range(len(position.totals))]
    roll, hold = after_each_choice(setup, table, position)
    holds = position.turn_total and hold[position.active] > roll[position.active]
    return hold if holds else roll


def points_from_a_roll(rules, total, turn):
    changes = [
        each.points if isinstance(each, Gain) else -turn - min(each.penalty, total)
        for each in rules.outcomes.values()
    ]
    return sum(changes) / len(changes)


@cache
def chance_in_one_turn(rules, needed):
    if needed <= 0:
        return 1
    gains = [each.points for each in rules.outcomes.values() if isinstance(each, Gain)]
    return sum(chance_in_one_turn(rules, needed - each) for each in gains) / len(rules.outcomes)


class Choice(NamedTuple):
    name: str
    move: Move
    roll: float
    hold: float
    cost: float
    turn: int
    """Counts the turns of the whole game."""
    before: dict
    after: dict
    """Each player's chance, by name."""

    @property
    def stake(self):
        return self.move.before.turn_total

    @property
    def was_best(self):
        return (self.roll if self.move.roll else self.hold) >= max(self.roll, self.hold) - TINY


class Books:
    """`moves` is by number. The other figures are by name."""

    def __init__(self, game, table):
        self.rules, self.moves = game.setup.rules, {}
        self.names = [player.name for player in game.cast]
        self.luck, self.cost, self.changes = (dict.fromkeys(self.names, 0) for _ in range(3))
        self.totals = dict(zip(game.setup.names, game.position.totals, strict=True))
        turn, last, now = 0, None, {}
        for stretch in game.stretches:
            names, record, before = stretch.record.setup.names, stretch.record, now
            now = self._by_name(names, shares(record.setup, table, record.start))
            for name in self.names if last else ():
                self.changes[name] += now[name] - before[name]
            for move in record.moves:
                if not last:
                    self.start, self.starter = now, names[move.seat]
                    self.head_starts = dict(zip(names, record.start.totals, strict=True))
                turn += not (last and last.name == names[move.seat] and move.before.turn_total)
                last = self._note(table, record.setup, move, turn, now)
                self.moves[game.folded + len(self.moves) + 1], now = last, last.after

    def _by_name(self, names, chances):
        return dict.fromkeys(self.names, 0) | dict(zip(names, chances, strict=True))

    def _note(self, table, setup, move, turn, before):
        names, name = setup.names, setup.names[move.seat]
        roll, hold = after_each_choice(setup, table, move.before)
        expected = self._by_name(names, roll if move.roll else hold)
        after = self._by_name(names, shares(setup, table, move.after))
        cost = before[name] - expected[name]
        self.cost[name] += cost
        for each in self.names:
            self.luck[each] += after[each] - expected[each]
        return Choice(name, move, roll[move.seat], hold[move.seat], cost, turn, before, after)


def thumbs_target(thumb, goal, total, rival):
    base, share, race = thumb
    if race and max(total, rival) >= goal - race:
        return goal
    return max(1, math.floor(base + ((rival - total) / share if share else 0) + 0.5))


def by_thumb(thumb, goal, total, rival, stake):
    """Whether the rule of thumb holds."""
    return total + stake >= goal or stake >= thumbs_target(thumb, goal, total, rival)
