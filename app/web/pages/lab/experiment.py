"""The experiment: turns thrown with a seed, beside the exact chances."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, islice

from app.analysis.lab.experiment import thrown_turns
from app.analysis.lab.limits import turn_ends
from app.analysis.lab.strategies import Limit
from app.analysis.lab.turns import TurnEnds
from app.game.rules import Rules
from app.web.components.charts import Axis, Chart, Figures, Plot
from app.web.pages.lab.answer import Answer
from app.web.pages.lab.duel import spaced_counts
from app.web.pages.lab.earnings import points_plot
from app.web.text.numbers import Precise, chance_cell, decimal, percent
from app.web.text.words import _, ngettext, sentences

THROWS = 10, 100, 1000, 10_000
DIE_BY_DIE = 5


def experiment(rules: Rules, limit: Limit, throws: int, seed: int, with_exact: bool) -> Answer:
    turns = thrown_turns(rules, limit, seed)
    first = list(islice(turns, min(throws, DIE_BY_DIE)))
    points = [turn.points for turn in (*first, *islice(turns, throws - len(first)))]
    return results_of(points, rules, limit, with_exact)._replace(turns=first)


def results_of(points: list[int], rules: Rules, limit: Limit, with_exact: bool) -> Answer:
    exact = turn_ends(rules.odds, limit) if with_exact else None
    conclusion = [summary_of(points)]
    if exact:
        conclusion.append(
            _(
                "In the long run %(share)s bust, and the average is %(points)s.",
                share=percent(exact.bust),
                points=decimal(exact.expected_points, 2),
            )
        )
    return Answer(sentences(conclusion), [_counts(points, exact), _average(points, exact)])


def summary_of(points: Sequence[int]) -> str:
    return ngettext(
        "%(busts)s of %(count)s turn busted, and the average was %(points)s points.",
        "%(busts)s of %(count)s turns busted, and the average was %(points)s points.",
        len(points),
        busts=points.count(0),
        points=decimal(sum(points) / len(points), 2),
    )


def _counts(points: list[int], exact: TurnEnds | None) -> Chart:
    counts = Counter(points)
    shares = {each: count / len(points) for each, count in sorted(counts.items())}
    chances = {0: exact.bust} | exact.held if exact else {}
    ends = sorted({*shares, *chances})
    plot = points_plot({end: max(shares.get(end, 0), chances.get(end, 0)) for end in ends})
    columns = [shares, chances] if exact else [shares]
    return plot.chart(
        _("How the turns ended."),
        [
            plot.bars(_("Thrown"), "solid", shares.items()),
            plot.marks(_("Exact"), "dot", [x for x in chances.items() if x[0] < plot.x.high]),
        ],
        Figures(
            (_("Points"), _("Turns"), _("Share of turns"), _("Exact"))[: 2 + len(columns)],
            [(end, counts[end], *(chance_cell(x.get(end, 0), 4) for x in columns)) for end in ends],
        ),
    )


def _average(points: list[int], exact: TurnEnds | None) -> Chart:
    sums = list(accumulate(points))
    means = [(count, sums[count - 1] / count) for count in spaced_counts(len(points))]
    turns = Axis(_("Turns thrown"), 1, max(len(points), 10), logarithmic=True)
    level = [(x, exact.expected_points) for x in (1, turns.high)] if exact else []
    plot = Plot(turns, Axis(_("Average points"), 0, 1.1 * max(1, *(y for _x, y in means + level))))
    return plot.chart(
        _("The average so far, as the turns are thrown."),
        [plot.line(_("Thrown"), "solid", means), plot.line(_("Exact"), "guide", level)],
        Figures((_("Turns"), _("Average points")), [(n, Precise(mean, 4)) for n, mean in means]),
    )
