"""The lab's duel: the exact chances, and a simulated run closing in on them."""

from typing import NamedTuple

import numpy as np

from app.analysis.duel import Duel
from app.analysis.strategies import Strategy
from app.web.pages.lab.answer import Answer
from app.web.shared.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.shared.numbers import percent, whole
from app.web.shared.words import _, ngettext, say, sentences

_POINTS_DRAWN = 120


class Order(NamedTuple):
    """The first strategy's results when it starts, or when it goes second."""

    label: str
    heading: str
    exact: float
    simulated: float | None


class Contest(NamedTuple):
    orders: list[Order]
    answer: Answer


def which_wins(strategies: tuple[Strategy, Strategy], duel: Duel, asked: int) -> Contest:
    one, other = (say(each.title) for each in strategies)
    played = duel.won.shape[1]
    simulated = [float(won.mean()) if played else None for won in duel.won]
    orders = [
        Order(
            _("Starting"),
            _("%(strategy)s wins, starting", strategy=one),
            duel.exact[0],
            simulated[0],
        ),
        Order(
            _("Going second"),
            _("%(strategy)s wins, going second", strategy=one),
            duel.exact[1],
            simulated[1],
        ),
    ]
    conclusion = [_verdict(one, other, sum(duel.exact) / 2)]
    if not played:
        conclusion.append(_("These games run too long to simulate."))
    elif played < asked:
        conclusion.append(
            ngettext(
                "These games are long, so the simulation stopped at %(count)s game.",
                "These games are long, so the simulation stopped at %(count)s games.",
                played,
            )
        )
    charts = [_chart(one, orders, duel)] if played else []
    return Contest(orders, Answer(sentences(conclusion), charts))


def _verdict(one: str, other: str, share: float) -> str:
    if abs(share - 0.5) < 0.00005:
        return _(
            "%(one)s and %(other)s are evenly matched when they take turns to start.",
            one=one,
            other=other,
        )
    winner, loser = (one, other) if share > 0.5 else (other, one)
    return _(
        "%(winner)s beats %(loser)s, winning %(share)s of games when they take turns to start.",
        winner=winner,
        loser=loser,
        share=percent(max(share, 1 - share), 2),
    )


def _chart(name: str, orders: list[Order], duel: Duel) -> Chart:
    played = duel.won.shape[1]
    shares = duel.won.cumsum(axis=1) / np.arange(1, played + 1)
    counts = sorted({round(each) for each in np.geomspace(1, played, _POINTS_DRAWN).tolist()})
    plot = Plot(
        Axis(_("Games simulated"), 1, max(played, 10), logarithmic=True),
        chance_axis(_("Share of games won")),
    )
    layers = []
    for seat, (order, share) in enumerate(zip(orders, shares, strict=True), 1):
        exact = [(1, order.exact), (plot.x.high, order.exact)]
        layers += [
            plot.line(order.label, f"seat-{seat}", [(n, share[n - 1]) for n in counts]),
            plot.line(
                _("Exact: %(share)s", share=percent(order.exact)), f"guide seat-{seat}", exact
            ),
        ]
    rows = [(whole(n), *(percent(share, 2) for share in shares[:, n - 1].tolist())) for n in counts]
    return plot.chart(
        _(
            "The share of simulated games that %(strategy)s has won so far, "
            "in each starting order.",
            strategy=name,
        ),
        layers,
        Figures((_("Games"), *(order.label for order in orders)), rows),
    )
