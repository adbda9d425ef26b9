"""The class's tournament: its standings, and every head-to-head chance."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from app.analysis.lab.strategies import Strategy
from app.analysis.solver.arrays import Floats
from app.web.components.charts import Figures
from app.web.pages.lab.answer import Answer, Grid
from app.web.pages.lab.duel import EVEN
from app.web.pages.lab.strategy_words import name_of_strategy
from app.web.text.numbers import Precise, percent
from app.web.text.words import _, listed, plain, sentences

YARDSTICK = Strategy("perfect")
_LARGEST_GRID = 8


class Entrant(NamedTuple):
    name: str
    """May be empty."""
    strategy: Strategy

    @property
    def label(self) -> str:
        if not self.name:
            return name_of_strategy(self.strategy)
        return Markup('<bdi translate="no">%s</bdi>') % self.name


def strategies_of(entrants: Sequence[Entrant]) -> tuple[Strategy, ...]:
    """The entrants' strategies, each once and sorted.

    The cached result then also serves when the names or their order change.
    """
    wanted = {YARDSTICK, *(each.strategy for each in entrants)}
    return tuple(sorted(wanted, key=lambda each: (each.key, each.target, each.formula)))


def tournament(entrants: Sequence[Entrant], grid: Floats, drawing: Callable[[str], str]) -> Answer:
    """`grid` is the league of `strategies_of(entrants)`. `drawing` gives a formula's address."""
    places = {strategy: place for place, strategy in enumerate(strategies_of(entrants))}

    def chance(one: Entrant, other: Strategy) -> float:
        return float(grid[places[one.strategy], places[other]])

    def average(one: Entrant) -> float:
        return fmean(chance(one, each.strategy) for each in entrants if each is not one)

    # Equal chances, worked out in two ways, keep the order in which they were entered.
    ranked = sorted(entrants, key=lambda each: round(average(each), 9), reverse=True)
    top, yardstick = ranked[0], name_of_strategy(YARDSTICK)
    shown = [round(average(each), 3) for each in ranked]
    leaders = ranked[: shown.count(shown[0])]
    if len(leaders) > 1:
        names = listed((each.label for each in leaders), "standard")
        conclusion = [
            _(
                "%(names)s share first place, winning %(share)s of their games.",
                names=names,
                share=percent(average(top)),
            )
        ]
    else:
        conclusion = [
            _(
                "%(name)s comes first, winning %(share)s of games against the others.",
                name=top.label,
                share=percent(average(top)),
            )
        ]
        if 0.5 - chance(top, YARDSTICK) >= EVEN:
            conclusion.append(
                _(
                    "That strategy wins %(share)s against perfect play.",
                    share=percent(chance(top, YARDSTICK)),
                )
            )
    if any(each.strategy == YARDSTICK for each in ranked[len(leaders) :]):
        conclusion.append(
            _("Perfect play expects a perfect rival, so it need not win the most against others.")
        )

    league = Figures(
        (
            _("Name"),
            _("Place"),
            _("Wins against the others"),
            _("Wins against Perfect"),
            _("Strategy"),
        ),
        [
            (
                each.label,
                shown.index(share) + 1,
                _share(average(each)),
                _share(chance(each, YARDSTICK)),
                _linked(each.strategy, drawing),
            )
            for each, share in zip(ranked, shown, strict=True)
        ],
    )
    pairs = Figures(
        (_("Name"), *(each.label for each in ranked), yardstick),
        [
            (
                one.label,
                *("" if one is other else _share(chance(one, other.strategy)) for other in ranked),
                _share(chance(one, YARDSTICK)),
            )
            for one in ranked
        ],
    )
    grids = [
        Grid(
            _("The league table. Each pair takes turns to start."),
            league,
            [(each.name or plain(each.label), average(each)) for each in ranked],
        ),
        Grid(
            _("Head to head: the chance that each row beats each column."),
            pairs,
            is_shown=len(ranked) <= _LARGEST_GRID,
        ),
    ]
    return Answer(sentences(conclusion), grids=grids)


def _share(chance: float) -> Precise:
    return Precise(chance, 1, as_percent=True)


def _linked(strategy: Strategy, drawing: Callable[[str], str]) -> str:
    name = name_of_strategy(strategy)
    if not strategy.formula:
        return name
    return Markup('<a href="%s">%s</a>') % (drawing(strategy.formula), name)
