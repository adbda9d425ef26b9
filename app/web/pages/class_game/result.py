"""The end of a class game: every roll, and how each way of sitting down would have done."""

from dataclasses import replace
from typing import Any, NamedTuple

from app.analysis.lab.sitting import mean_score
from app.game.class_game import ClassGame, Round
from app.game.variants import GOALS
from app.web.components.charts import Axis, Chart, Figures, Plot
from app.web.components.links import rule_fields
from app.web.pages.class_game.view import fate_of
from app.web.text.numbers import Precise, decimal
from app.web.text.words import _, sentences

MOST_TARGETS = 50
SHOWN_EVERY = 5
"""The table shows one in this many of the chart's targets, and those that the conclusion names."""


class Result(NamedTuple):
    rounds: list[tuple[Round, str]]
    conclusion: str
    description: str
    figures: Figures
    chart: Chart
    lab_fields: dict[str, Any]


def result_of(game: ClassGame) -> Result:
    odds = replace(game.choice, goal=GOALS[-1]).rules.odds
    step = -(-min(2 * odds.break_even, GOALS[-1]) // MOST_TARGETS)
    targets = range(step, step * MOST_TARGETS + 1, step)
    scores = {each: game.score_of(each) for each in targets}
    means = {each: mean_score(odds, game.length, each) for each in targets}
    best = max(targets, key=lambda each: round(means[each], 9))
    luckiest = max(targets, key=lambda each: (scores[each], each == best))
    conclusion = [
        _(
            "Of the numbers here, %(target)s does best in the long run, "
            "with %(mean)s points on average.",
            target=best,
            mean=decimal(means[best]),
        ),
        _("With these dice it scored %(score)s, and none of them scored more.", score=scores[best])
        if luckiest == best
        else _(
            "With these dice it scored %(score)s, and sitting down at %(other)s scored %(most)s.",
            score=scores[best],
            other=luckiest,
            most=scores[luckiest],
        ),
    ]
    if any(each.bust is None for each in game.rounds):
        conclusion.append(
            _("In a round that ended early, everyone counts as sitting down by its end.")
        )

    headings = _("Sit down at"), _("With these dice"), _("Long-run average")
    rows = [(each, scores[each], Precise(means[each], 1)) for each in targets]
    shown = {*targets[SHOWN_EVERY - 1 :: SHOWN_EVERY], best, luckiest}
    description = _("What sitting down at each number would have scored.")
    highest = max(*scores.values(), *means.values(), 1)
    plot = Plot(Axis(headings[0], 0, targets[-1]), Axis(_("Points"), 0, highest))
    layers = [
        plot.line(headings[1], "seat-2", scores.items()),
        plot.line(headings[2], "solid", means.items()),
    ]
    return Result(
        rounds=[(each, fate_of(each)) for each in game.rounds],
        conclusion=sentences(conclusion),
        description=description,
        figures=Figures(headings, [row for row in rows if row[0] in shown]),
        chart=plot.chart(description, layers, Figures(headings, rows)),
        lab_fields=rule_fields(game.choice) | {"hold_at": best},
    )
