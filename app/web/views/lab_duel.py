"""The lab's duel: the exact chances, and a simulated run closing in on them."""

from typing import NamedTuple

import numpy as np

from app.analysis.duel import Duel
from app.analysis.strategies import Strategy
from app.web.views.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.views.lab import Answer
from app.web.views.numbers import counted, percent

_POINTS_DRAWN = 120


class Order(NamedTuple):
    label: str
    exact: float
    simulated: float | None


class Contest(NamedTuple):
    name: str
    orders: list[Order]
    answer: Answer


def which_wins(strategies: tuple[Strategy, Strategy], duel: Duel, asked: int) -> Contest:
    one, other = (each.title for each in strategies)
    played = duel.won.shape[1]
    orders = [
        Order(label, exact, float(won.mean()) if played else None)
        for label, exact, won in zip(
            ("Starting", "Going second"), duel.exact, duel.won, strict=True
        )
    ]
    share = sum(duel.exact) / 2
    if abs(share - 0.5) < 0.00005:
        conclusion = f"{one} and {other} are evenly matched when they take turns to start."
    else:
        winner, loser = (one, other) if share > 0.5 else (other, one)
        conclusion = (
            f"{winner} beats {loser}, winning {percent(max(share, 1 - share), 2)} of games "
            "when they take turns to start."
        )
    if not played:
        conclusion += " These games run too long to simulate."
    elif played < asked:
        conclusion += (
            f" These games are long, so the simulation stopped at {counted(played, 'game')}."
        )
    return Contest(one, orders, Answer(conclusion, [_chart(one, orders, duel)] if played else []))


def _chart(name: str, orders: list[Order], duel: Duel) -> Chart:
    played = duel.won.shape[1]
    shares = duel.won.cumsum(axis=1) / np.arange(1, played + 1)
    counts = sorted({round(each) for each in np.geomspace(1, played, _POINTS_DRAWN).tolist()})
    plot = Plot(
        Axis("Games simulated", 1, max(played, 10), logarithmic=True),
        chance_axis("Share of games won"),
    )
    layers = []
    for seat, (order, share) in enumerate(zip(orders, shares, strict=True), 1):
        exact = [(1, order.exact), (plot.x.high, order.exact)]
        layers += [
            plot.line(order.label, f"seat-{seat}", [(n, share[n - 1]) for n in counts]),
            plot.line(f"Exact: {percent(order.exact)}", f"guide seat-{seat}", exact),
        ]
    rows = [(f"{n:,}", *(f"{share:.2%}" for share in shares[:, n - 1])) for n in counts]
    return plot.chart(
        f"The share of simulated games that {name} has won so far, in each starting order.",
        layers,
        Figures(("Games", *(order.label for order in orders)), rows),
    )
