"""The CPU time of a tournament of thirty different strategies, the solve included."""

import time
from functools import cache

from app.analysis.lab.duel import duel, league
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.solve import solve
from app.game.variants import VARIANTS, RuleChoice
from scripts.benchmarks.measure import heading, row

FIELD = (
    *(Strategy("hold", target) for target in range(6, 48, 2)),
    *(Strategy("rolls", target) for target in range(2, 10)),
    Strategy("perfect"),
)


def main() -> None:
    heading("Rules", "Goal 100", "Against one duel", "Goal 250")
    for key, variant in VARIANTS.items():
        odds = [RuleChoice(key, goal).rules.odds for goal in (100, 250)]
        marks = [time.process_time()]
        duel(solve, odds[0], FIELD[-1], FIELD[1], 10_000, 1)
        for each in odds:
            marks.append(time.process_time())
            league(cache(solve), each, FIELD)  # It asks for its table again and again.
        one, usual, longest = (
            b - a for a, b in zip(marks, [*marks[1:], time.process_time()], strict=True)
        )
        row(variant.title, f"{usual:.2f} s", f"{usual / one:.1f}×", f"{longest:.1f} s")
