"""The search for the rule of thumb, with the solve that it needs, and what it finds."""

import time
from functools import cache
from itertools import product

from app.analysis.lab.thumbs import stages
from app.analysis.solver.solve import solve
from app.game.variants import RuleChoice
from scripts.benchmarks.measure import heading, row


def main() -> None:
    heading("Rules", "Goal", "Base, share, race", "Wins against perfect play", "Time")
    for goal, variant in product((100, 250), ("classic", "two-dice", "big", "doubles")):
        choice, began = RuleChoice(variant, goal, single1=variant == "doubles"), time.perf_counter()
        _, thumb, won = stages(cache(solve), choice.rules.odds)[-1]
        row(choice.title, goal, tuple(thumb), f"{won:.6f}", f"{time.perf_counter() - began:.1f} s")
