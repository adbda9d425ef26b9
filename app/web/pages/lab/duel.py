"""The lab's duel: the exact chances, and a simulated run closing in on them."""

import numpy as np

from app.analysis.lab.duel import Duel
from app.analysis.lab.strategies import Strategy
from app.web.components.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.pages.lab.answer import Answer, Grid, Headline
from app.web.pages.lab.strategy_words import name_of_strategy
from app.web.text.numbers import chance_cell, decimal, percent
from app.web.text.words import _, ngettext, sentences

_POINTS_DRAWN = 120
EVEN = 0.0005
"""Within this of a half, a share is shown as 50.0%."""


def which_wins(
    strategies: tuple[Strategy, Strategy], duel: Duel, asked: int, turns: float | None
) -> Answer:
    one, other = map(name_of_strategy, strategies)
    played = duel.won.shape[1]
    conclusion = [_verdict(one, other, sum(duel.exact) / 2)]
    if turns:
        conclusion.append(
            _(
                "A game lasts %(turns)s turns on average, counting both players’.",
                turns=decimal(turns),
            )
        )
    notes = [
        _("simulated: %(share)s", share=percent(won.mean())) if played else "" for won in duel.won
    ]
    exact = Figures(
        (_("Order"), _("Exact chance")),
        [(order, chance_cell(each)) for order, each in zip(_orders(), duel.exact, strict=True)],
    )
    return Answer(
        sentences([*conclusion, *_shortfall(played, asked)]),
        [_chart(one, duel, with_exact=True)] if played else [],
        [
            Headline(*each)
            for each in zip(_labels(one), map(percent, duel.exact), notes, strict=True)
        ],
        grids=[Grid(_("The chance that “%(strategy)s” wins.", strategy=one), exact)],
    )


def simulated_only(strategies: tuple[Strategy, Strategy], duel: Duel, asked: int) -> Answer:
    """For a class that has guessed, and is not yet to see the exact answer."""
    one, played = name_of_strategy(strategies[0]), duel.won.shape[1]
    if not played:
        return Answer(sentences(_shortfall(played, asked)))
    starting, second = duel.won.sum(axis=1).tolist()
    conclusion = [_counts(one, starting, second, played)]
    if strategies[0] == strategies[1]:
        in_all = {"won": starting + played - second, "games": 2 * played}
        conclusion.append(_("In all, whoever started won %(won)s of the %(games)s.", **in_all))
    return Answer(sentences([*conclusion, *_shortfall(played, asked)]), [_chart(one, duel, False)])


def _counts(one: str, starting: int, second: int, played: int) -> str:
    return ngettext(
        "“%(strategy)s” won %(starting)s of %(count)s game when it started, "
        "and %(second)s when it went second.",
        "“%(strategy)s” won %(starting)s of %(count)s games when it started, "
        "and %(second)s when it went second.",
        played,
        strategy=one,
        starting=starting,
        second=second,
    )


def spaced_counts(most: int) -> list[int]:
    """Evenly spread on a logarithmic axis."""
    return sorted({round(each) for each in np.geomspace(1, most, _POINTS_DRAWN).tolist()})


def _orders() -> tuple[str, str]:
    return _("Starting"), _("Going second")


def _labels(name: str) -> tuple[str, str]:
    return (
        _("%(strategy)s wins, starting", strategy=name),
        _("%(strategy)s wins, going second", strategy=name),
    )


def _verdict(one: str, other: str, share: float) -> str:
    if abs(share - 0.5) < EVEN:
        return _(
            "“%(one)s” and “%(other)s” are evenly matched when they take turns to start.",
            one=one,
            other=other,
        )
    winner, loser = (one, other) if share > 0.5 else (other, one)
    return _(
        "“%(winner)s” beats “%(loser)s”, winning %(share)s of games when they take turns to start.",
        winner=winner,
        loser=loser,
        share=percent(max(share, 1 - share)),
    )


def _shortfall(played: int, asked: int) -> list[str]:
    if not played:
        return [_("These games run too long to simulate.")]
    if played == asked:
        return []
    return [
        ngettext(
            "These games are long, so the simulation stopped at %(count)s game.",
            "These games are long, so the simulation stopped at %(count)s games.",
            played,
        )
    ]


def _chart(name: str, duel: Duel, with_exact: bool) -> Chart:
    played = duel.won.shape[1]
    shares, counts = duel.won.cumsum(axis=1) / np.arange(1, played + 1), spaced_counts(played)
    plot = Plot(
        Axis(_("Games simulated"), 1, max(played, 10), logarithmic=True),
        chance_axis(_("Share of games won")),
    )
    layers = []
    for seat, (order, share, exact) in enumerate(
        zip(_orders(), shares, duel.exact, strict=True), 1
    ):
        layers.append(plot.line(order, f"seat-{seat}", [(n, share[n - 1]) for n in counts]))
        if with_exact:
            label, level = (
                _("Exact: %(share)s", share=percent(exact)),
                [(1, exact), (plot.x.high, exact)],
            )
            layers.append(plot.line(label, f"guide seat-{seat}", level))
    rows = [(n, *(chance_cell(share, 4) for share in shares[:, n - 1].tolist())) for n in counts]
    return plot.chart(
        _(
            "The share of simulated games that “%(strategy)s” has won so far, "
            "in each starting order.",
            strategy=name,
        ),
        layers,
        Figures((_("Games"), *_orders()), rows),
    )
