"""Draws what formulas do, beside perfect play."""

from collections.abc import Iterable

import numpy as np

from app.analysis.lab.strategies import Strategy
from app.analysis.solver.arrays import Ints
from app.analysis.solver.table import Table
from app.web.components.charts import Axis, Chart, Figures, Plot
from app.web.pages.lab.strategy_words import name_of_strategy
from app.web.text.words import _

_PERFECT = Strategy("perfect")


def drawings(strategies: Iterable[Strategy], table: Table) -> list[Chart]:
    """One total is kept still in each. Where a line falls to the goal, the hold is the win."""
    goal, still = table.odds.goal, 3 * table.odds.goal // 10
    formulas, totals = [*dict.fromkeys(x for x in strategies if x.formula)], np.arange(goal)
    if not formulas:
        return []
    fixed = np.full_like(totals, still)
    return [
        _chart(
            _("Where to hold as the rival’s total grows, while yours is %(total)s.", total=still),
            _("Opponent’s total"),
            {each: _targets(each, table, fixed, totals) for each in [*formulas, _PERFECT]},
        ),
        _chart(
            _("Where to hold as your total grows, while the rival’s is %(total)s.", total=still),
            _("Your total"),
            {each: _targets(each, table, totals, fixed) for each in [*formulas, _PERFECT]},
        ),
    ]


def _targets(strategy: Strategy, table: Table, own: Ints, rival: Ints) -> list[int]:
    """The lowest turn total at which it holds."""
    goal = table.odds.goal
    if strategy.rule:
        return [*np.minimum(strategy.rule.target(goal, own, rival), goal - own).tolist()]
    maps = ((total, table.hold_map(total)) for total in np.unique(rival).tolist())
    lowest = {total: np.where(x.any(axis=1), x.argmax(axis=1), goal) for total, x in maps}
    pairs = zip(own.tolist(), rival.tolist(), strict=True)
    return [min(int(lowest[theirs][ours]), goal - ours) for ours, theirs in pairs]


def _chart(description: str, across: str, lines: dict[Strategy, list[int]]) -> Chart:
    names, rows = [*map(name_of_strategy, lines)], [*zip(*lines.values(), strict=True)]
    plot = Plot(Axis(across, 0, len(rows)), Axis(_("Hold at"), 0, 1.1 * max(map(max, rows))))
    styles = [*("seat-1", "seat-2")[: len(lines) - 1], "guide"]
    return plot.chart(
        description,
        [*map(plot.line, names, styles, map(enumerate, lines.values()))],
        Figures((across, *names), [(total, *row) for total, row in enumerate(rows)]),
    )
