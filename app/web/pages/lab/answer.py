"""What each of the lab's questions gets."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.analysis.experiment import Thrown
from app.web.shared.charts import Chart, Figures


class Headline(NamedTuple):
    """One figure in large type."""

    label: str
    value: str
    note: str = ""


class Grid(NamedTuple):
    """Figures that are shown in full, and not folded away under a chart."""

    description: str
    figures: Figures


class Answer(NamedTuple):
    conclusion: str
    charts: Sequence[Chart] = ()
    headlines: Sequence[Headline] = ()
    data: Mapping[str, float] = {}
    """For programs to read, as `data-` attributes."""
    grids: Sequence[Grid] = ()
    turns: Sequence[Thrown] = ()
    menu_fields: Mapping[str, Any] | None = None
    """A game that puts the answer to use."""

    @property
    def all_figures(self) -> list[Figures]:
        return [grid.figures for grid in self.grids] + [chart.figures for chart in self.charts]
