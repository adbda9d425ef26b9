"""What wrong decisions cost, in games to 100 between simulated casual players.

Before each decision such a player draws a target from half to one and a half times the break-even
turn total, and holds if the turn total has reached it, or if holding wins.
"""

import random
import statistics
from collections import Counter

from app.analysis.review.books import Grade, review
from app.analysis.solver.solve import solve
from app.game.variants import VARIANTS, RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import casual, humans, played

GAMES = 2000


def main() -> None:
    grades = list(reversed(Grade))
    names = (f"{grade.name.title()}: share, and count a game" for grade in grades)
    heading("Rules", "Wrong decisions", "Median cost", "Ungraded", *names)
    for variant in VARIANTS:
        setup, dice = humans(RuleChoice(variant)), random.Random(1)
        table, choose = solve(setup.rules.odds), casual(setup, dice)
        games = (review(played(setup, choose, dice), table) for _ in range(GAMES))
        costs = [step.cost for game in games for step in game.steps]
        wrong = [cost for cost in costs if cost > 1e-9]
        counts = Counter(map(Grade.of, wrong))
        row(
            setup.choice.title,
            f"{len(wrong) / len(costs):.0%}",
            f"{100 * statistics.median(wrong):.1f}",
            f"{counts[None] / len(wrong):.0%}",
            *(f"{counts[each] / len(wrong):.0%}, {counts[each] / GAMES:.1f}" for each in grades),
        )
