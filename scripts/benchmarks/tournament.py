"""The CPU time of a tournament of thirty different strategies, and of forty different formulas.

The solve is included.
"""

import time
from functools import cache
from itertools import pairwise

from app.analysis.lab.duel import duel
from app.analysis.lab.formula import Formula
from app.analysis.lab.league import league
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.solve import solve
from app.game.variants import VARIANTS, RuleChoice
from scripts.benchmarks.measure import heading, row

FIELD = (
    *(Strategy("hold", target) for target in range(6, 48, 2)),
    *(Strategy("rolls", target) for target in range(2, 10)),
    Strategy("perfect"),
)
FORMULAS = tuple(
    Strategy("formula", rule=Formula(f"{base} + (rival - me) / {share}"))
    for base in range(12, 32, 2)
    for share in (3, 5, 8, 13)
)


def main() -> None:
    heading("Rules", "Goal 100", "Against one duel", "Goal 250", "Formulas to 100")
    for key, variant in VARIANTS.items():
        odds = [RuleChoice(key, goal).rules.odds for goal in (100, 250)]
        marks = [time.process_time()]
        duel(solve, odds[0], FIELD[-1], FIELD[1], 10_000, 1)
        for each in odds:
            marks.append(time.process_time())
            league(cache(solve), each, FIELD)  # It asks for its table again and again.
        marks.append(time.process_time())
        league(cache(solve), odds[0], (*FORMULAS, Strategy("perfect")))
        one, usual, longest, formulas = (b - a for a, b in pairwise([*marks, time.process_time()]))
        times = f"{usual:.2f} s", f"{usual / one:.1f}×", f"{longest:.1f} s", f"{formulas:.1f} s"
        row(variant.title, *times)
