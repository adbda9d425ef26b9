"""What each of the lab's questions gets."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.analysis.lab.experiment import Thrown
from app.web.components.charts import Chart, Figures

_LONGEST_PART = 16


class Headline(NamedTuple):
    """One figure in large type."""

    label: str
    value: str
    note: str = ""


class Grid(NamedTuple):
    """Figures that are shown in full, and not folded away under a chart."""

    description: str
    figures: Figures
    entrants: Sequence[tuple[str, float]] = ()
    """In a league table, each row's name and average chance, for programs to read."""
    is_shown: bool = True
    """One that is too large to read is only a download."""

    @property
    def parts(self) -> list[tuple[int, "Grid"]]:
        """A long table stands in two halves, side by side. Each has the index of its first row."""
        headings, rows = self.figures
        size = len(rows) if len(rows) <= _LONGEST_PART else -(-len(rows) // 2)
        parts = ((at, Figures(headings, rows[at : at + size])) for at in range(0, len(rows), size))
        return [(at, self._replace(figures=figures)) for at, figures in parts]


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
    def is_wide(self) -> bool:
        return any(len(grid.parts) > 1 for grid in self.grids)

    @property
    def all_figures(self) -> list[Figures]:
        return [grid.figures for grid in self.grids] + [chart.figures for chart in self.charts]
