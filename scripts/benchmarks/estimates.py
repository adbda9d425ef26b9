"""Whether seats given p% win p%, in games to 100 between perfect seats.

Every seat's chance is noted as each turn starts, and the chances are sorted into tenths.
"""

import random
from functools import partial

import numpy as np

from app.analysis.review.books import review
from app.analysis.solver.round_table import key_for
from app.analysis.solver.solve import solve
from app.analysis.solver.table import Table
from app.game.rules import Action, Position
from app.game.variants import VARIANTS, RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import humans, played

GAMES = 2000
FEWEST = 500
"""A tenth with fewer chances in it is too noisy to be called the worst."""


def main() -> None:
    heading("Rules", "Seats", "Mean gap", "From chance alone", "Worst tenth", "Shift at a hold")
    for choice in (*map(RuleChoice, VARIANTS), RuleChoice(ending="round")):
        table = solve(key_for(choice.rules))
        for seats in (2, 3, 4, 6):
            row(choice.title, seats, *_measure(choice, table, seats))


def _measure(choice: RuleChoice, table: Table, seats: int) -> list[str]:
    setup, dice = humans(choice, seats), random.Random(1)
    given, won, counts = (np.zeros((GAMES, 10)) for _ in range(3))
    shifts = []
    for game in range(GAMES):
        record = played(setup, partial(_perfect, table), dice)
        judged = review(record, table)
        for step, shares in zip(judged.steps, judged.shares, strict=False):
            if step.move.roll is None and step.move.after.winner is None:
                shifts.append(step.luck)
            for seat, chance in enumerate(() if step.move.before.turn_total else shares):
                tenth = game, min(9, int(10 * chance))
                given[tenth] += chance
                won[tenth] += seat == record.position.winner
                counts[tenth] += 1
    misses, sizes = (won - given).sum(axis=0), counts.sum(axis=0)
    # Games are independent, and the chances within one are not.
    noise = np.sqrt(2 / np.pi * ((won - given) ** 2).sum(axis=0)).sum() / sizes.sum()
    worst = np.abs(misses[sizes >= FEWEST] / sizes[sizes >= FEWEST]).max()
    gaps = (f"{100 * each:.1f}" for each in (np.abs(misses).sum() / sizes.sum(), noise, worst))
    return [*gaps, f"{100 * np.mean(shifts):+z.2f}" if shifts else "No holds"]


def _perfect(table: Table, position: Position) -> Action:
    return table.outlook(position).chances.best if position.turn_total else Action.ROLL
