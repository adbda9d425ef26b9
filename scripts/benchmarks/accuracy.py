"""The mean accuracy of one way of playing, over 2,000 games of Classic against hold at 20.

The games are halved by the player's luck, and again by the number of turns.
"""

import random
from functools import partial
from statistics import fmean

from app.analysis.review.books import review
from app.analysis.review.skill import skill_of, turns_of
from app.analysis.solver.solve import solve
from app.game.rules import Action, Position
from app.game.variants import RuleChoice
from scripts.benchmarks.measure import heading, row
from tests.support.games import Chooser, casual, holding_at, humans, played

GAMES = 2000


def main() -> None:
    heading("Plays", "Unlucky", "Lucky", "Short", "Long")
    setup = humans(RuleChoice())
    table = solve(setup.rules.odds)
    players = {f"Hold at {target}": holding_at(setup, target) for target in (6, 10, 20, 35)}
    for name, player in (players | {"Casual": casual(setup, random.Random(2))}).items():
        choose, dice = partial(_by_seat, player, holding_at(setup, 20)), random.Random(1)
        lucks, lengths, points = [], [], []
        for _ in range(GAMES):
            judged = review(played(setup, choose, dice), table)
            if (accuracy := skill_of(judged, table, 0).points) is not None:
                lucks.append(judged.account(0).luck)
                lengths.append(float(len(turns_of(judged, 0))))
                points.append(accuracy)
        row(name, *_halves(points, lucks), *_halves(points, lengths))


def _halves(points: list[int], by: list[float]) -> list[str]:
    ranked = [points[game] for game in sorted(range(len(by)), key=by.__getitem__)]
    middle = len(ranked) // 2
    return [f"{fmean(half):.0f}" for half in (ranked[:middle], ranked[middle:])]


def _by_seat(first: Chooser, second: Chooser, position: Position) -> Action:
    return (second if position.active else first)(position)
