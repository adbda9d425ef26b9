"""What does one turn earn?"""

from app.analysis.lab.limits import length_alone, mean_points, turn_ends
from app.analysis.lab.strategies import HOLD_TARGETS, ROLL_TARGETS, Limit
from app.analysis.lab.turns import TurnEnds
from app.game.rules import Odds
from app.web.components.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.pages.lab.answer import Answer, Headline
from app.web.text.numbers import Precise, chance_cell, decimal, percent
from app.web.text.words import _, ngettext, sentences

_VISIBLE = 1e-5
"""A smaller chance is among the figures, but takes no room in the chart."""


def title_of(limit: Limit) -> str:
    if limit.counts_rolls:
        return ngettext("Roll %(count)s time", "Roll %(count)s times", limit.target)
    return _("Hold at %(target)s", target=limit.target)


def what_a_turn_earns(odds: Odds, limit: Limit) -> Answer:
    ends = turn_ends(odds, limit)
    allowed = ROLL_TARGETS if limit.counts_rolls else HOLD_TARGETS
    means = mean_points(odds, limit.counts_rolls, allowed[-1])
    most = max(means.values())
    best, *tied = (target for target, mean in means.items() if most - mean < 1e-9)
    conclusion = [
        _(
            "“%(strategy)s” busts %(share)s of turns, "
            "and earns %(points)s points a turn on average.",
            strategy=title_of(limit),
            share=percent(ends.bust),
            points=decimal(ends.expected_points, 2),
        ),
        _("No other N earns more.")
        if most - ends.expected_points < 1e-9
        else _(
            "“%(strategy)s” earns the most: %(points)s.",
            strategy=title_of(Limit(best, limit.counts_rolls)),
            points=decimal(most, 2),
        ),
    ]
    if tied and most - ends.expected_points >= 1e-9:
        equal = title_of(Limit(tied[0], limit.counts_rolls))
        conclusion.append(_("So does “%(strategy)s”.", strategy=equal))
    if not limit.counts_rolls and best > odds.goal:
        conclusion.append(_("In a game you would hold sooner, on reaching the goal."))
    if odds.plain_bust_share < 1:
        conclusion.append(_("Penalties come out of the total, and are not counted here."))

    headlines = [Headline(_("Points a turn, on average"), decimal(ends.expected_points, 2))]
    data = {"mean-points": ends.expected_points}
    if length := length_alone(odds, limit):
        label = _("Turns to reach %(goal)s, on average", goal=odds.goal)
        headlines.append(Headline(label, decimal(length.mean)))
        data["mean-turns"] = length.mean
    shown = {n: mean for n, mean in means.items() if n <= max(2 * best, limit.target + 10)}
    return Answer(
        sentences(conclusion), [_spread(ends, limit), _curve(shown, limit)], headlines, data
    )


def points_plot(chances: dict[int, float]) -> Plot:
    widest = max(points for points, chance in chances.items() if chance > _VISIBLE)
    return Plot(
        Axis(_("Points from the turn"), -1, max(widest, 5) + 1),
        chance_axis(_("Share of turns"), 0, min(1, max(chances.values()) * 1.1)),
    )


def _spread(ends: TurnEnds, limit: Limit) -> Chart:
    plot = points_plot(chances := {0: ends.bust} | ends.held)
    return plot.chart(
        _("How one turn of “%(strategy)s” ends.", strategy=title_of(limit)),
        [
            plot.bars(_("Bust"), "seat-2", [(0, ends.bust)]),
            plot.bars(_("Held"), "solid", [x for x in ends.held.items() if x[0] < plot.x.high]),
        ],
        Figures(
            (_("Points"), _("Chance")), [(n, chance_cell(each)) for n, each in chances.items()]
        ),
    )


def _curve(means: dict[int, float], limit: Limit) -> Chart:
    plot = Plot(
        Axis(_("N"), 0, max(means)), Axis(_("Average points"), 0, max(means.values()) * 1.25)
    )
    chosen = [(limit.target, means[limit.target])]
    return plot.chart(
        _("The average points from one turn, for each N."),
        [
            plot.line(
                _("Roll N times") if limit.counts_rolls else _("Hold at N"), "solid", means.items()
            ),
            plot.marks(_("N = %(target)s", target=limit.target), "ring", chosen),
        ],
        Figures((_("N"), _("Average points")), [(n, Precise(p, 4)) for n, p in means.items()]),
    )
