"""The mean accuracy of one way of playing Classic against hold at 20, over 1,000 games."""

import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from app.analysis.review import review
from app.analysis.skill import skill_of
from app.analysis.solver import solve
from app.rules import Action, Position
from app.variants import RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import Chooser, holding_at, humans, played

GAMES = 1000
CASES = "100, lucky", "100, unlucky", "50", "200"


def main() -> None:
    heading("Plays", *(f"To {case}" for case in CASES))
    tables = {goal: solve(RuleChoice(goal=goal).rules.odds) for goal in (50, 100, 200)}
    for target in (6, 10, 20, 35):
        accuracies: defaultdict[str, list[int]] = defaultdict(list)
        for goal, table in tables.items():
            setup, dice = humans(RuleChoice(goal=goal)), random.Random(1)
            choose = partial(_by_seat, holding_at(setup, target), holding_at(setup, 20))
            for _ in range(GAMES):
                judged = review(played(setup, choose, dice), table)
                luck = "lucky" if judged.account(0).luck > 0 else "unlucky"
                if (accuracy := skill_of(judged, table, 0).accuracy) is not None:
                    accuracies[f"100, {luck}" if goal == 100 else str(goal)].append(accuracy)
        row(f"Hold at {target}", *(f"{fmean(accuracies[case]):.0f}" for case in CASES))


def _by_seat(first: Chooser, second: Chooser, position: Position) -> Action:
    return (second if position.active else first)(position)
