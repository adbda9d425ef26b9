"""Three of the lab's questions, each answered with a picture and a conclusion."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from app.analysis.arrays import Bools
from app.analysis.table import Chances, Table
from app.analysis.turns import break_even, hold_at
from app.rules import Odds, Position
from app.variants import VARIANTS, RuleChoice
from app.web.views.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.views.numbers import counted, percent, points


class Answer(NamedTuple):
    conclusion: str
    charts: list[Chart]


class Decision(NamedTuple):
    chances: Chances
    answer: Answer


def when_to_hold(table: Table, position: Position) -> Decision:
    goal, own, rival = table.odds.goal, position.total, position.rival_total
    chances = table.chances_at(position)
    holds = table.hold_map(rival)
    runs = [_hold_runs(holds[total, : goal - total]) for total in range(goal)]

    margin = abs(chances.roll - chances.hold)
    if own + position.turn_total >= goal:
        verdict = "Hold: that wins the game."
    elif margin < 0.0005:
        verdict = f"{chances.best.title()}, by less than 0.1 percentage points."
    else:
        verdict = f"{chances.best.title()}: it is better by {points(margin)} percentage points."
    plan = (
        f"holds once the turn total reaches {runs[own][0][0]}"
        if runs[own]
        else "rolls for the goal"
    )
    conclusion = f"{verdict} On {own} against {rival}, perfect play {plan}."

    plot = Plot(Axis("Your total", 0, goal), Axis("Turn total", 0, goal))
    boxes = [
        (total, low, total + 1, high + 1) for total in range(goal) for low, high in runs[total]
    ]
    rows = [
        (total, ", ".join(f"{low}–{high}" for low, high in runs[total]) or "never", goal - total)
        for total in range(goal)
    ]
    chart = plot.chart(
        f"Where to roll and where to hold, against an opponent on {rival}.",
        [
            plot.area("Roll", "pale", [(0, 0), (0, goal), (goal, 0)]),
            plot.area("Hold and win", "quiet", [(0, goal), (goal, goal), (goal, 0)]),
            plot.boxes("Hold", "solid", boxes),
            plot.line("Goal", "guide", [(0, goal), (goal, 0)]),
            plot.marks("Your position", "ring", [(own, min(position.turn_total, goal))]),
        ],
        Figures(("Your total", "Hold early at", "Hold and win from"), rows),
    )
    return Decision(chances, Answer(conclusion, [chart]))


def _hold_runs(holds: Bools) -> list[tuple[int, int]]:
    """The first and last turn total of each stretch in which holding is better."""
    runs, low = [], 0
    for hold, stretch in groupby(holds.tolist()):
        length = len(list(stretch))
        if hold:
            runs.append((low, low + length - 1))
        low += length
    return runs


def what_holding_earns(odds: Odds, target: int) -> Answer:
    ends = hold_at(odds, target)
    best = break_even(odds)
    targets = range(1, max(2 * best, target + 10) + 1)
    expected = {each: hold_at(odds, each).expected_points for each in targets}
    conclusion = (
        f"Holding at {target} busts {percent(ends.bust)} of turns, and earns "
        f"{ends.expected_points:.2f} points a turn on average. "
    )
    if expected[best] - ends.expected_points < 1e-9:
        conclusion += "No other N earns more."
    else:
        conclusion += f"Holding at {best} earns the most: {expected[best]:.2f}."
    if any(penalty for penalty, _ in odds.busts):
        conclusion += " Penalties come out of the total, and are not counted here."

    tallest = max(ends.bust, *ends.held.values())
    spread = Plot(
        Axis("Points from the turn", -1, max(ends.held) + 1),
        chance_axis("Chance", 0, min(1, tallest * 1.1)),
    )
    outcomes = [(0, ends.bust), *ends.held.items()]
    curve = Plot(Axis("N", 0, targets[-1]), Axis("Average points", 0, expected[best] * 1.25))
    return Answer(
        conclusion,
        [
            spread.chart(
                f"How one turn of “hold at {target}” ends.",
                [
                    spread.bars("Bust", "seat-2", outcomes[:1]),
                    spread.bars("Held", "solid", outcomes[1:]),
                ],
                Figures(("Points", "Chance"), [(n, f"{chance:.6f}") for n, chance in outcomes]),
            ),
            curve.chart(
                "The average points from one turn, for each N.",
                [
                    curve.line("Hold at N", "solid", expected.items()),
                    curve.marks(f"N = {target}", "ring", [(target, ends.expected_points)]),
                ],
                Figures(("N", "Average points"), [(n, f"{p:.4f}") for n, p in expected.items()]),
            ),
        ],
    )


def going_first(table: Table, choice: RuleChoice) -> Answer:
    chances = table.starts[0].tolist()
    fairest = int(np.abs(table.starts[0] - 0.5).argmin())
    conclusion = (
        f"With perfect play on both sides, the starter wins {percent(chances[0])} of games. "
    )
    if fairest:
        conclusion += (
            f"A head start of {counted(fairest, 'point')} for the second player comes closest to "
            f"even, at {percent(chances[fairest])}."
        )
    else:
        conclusion += "No head start for the second player would make that fairer."
    if not table.hold_map(0)[0].any():
        conclusion += (
            " Holding before the goal never pays here, so the game is a race for one long turn."
        )
        if VARIANTS[choice.variant].has_options and not choice.single1:
            conclusion += " The single-1 option brings choices back, and rotating shares the edge."

    plot = Plot(
        Axis("Second player’s head start", 0, table.odds.goal),
        chance_axis("Starter’s chance of winning"),
    )
    chart = plot.chart(
        "The starter’s chance of winning, for each head start given to the second player.",
        [
            plot.line("Even", "guide", [(0, 0.5), (table.odds.goal, 0.5)]),
            plot.line("Starter", "solid", enumerate(chances)),
            plot.marks("Fairest", "ring", [(fairest, chances[fairest])]),
        ],
        Figures(("Head start", "Starter wins"), [(n, f"{c:.6f}") for n, c in enumerate(chances)]),
    )
    return Answer(conclusion, [chart])
