"""Chart geometry. Offsets are percentages of the plot, so text keeps its size at any width."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from app.web.text.numbers import decimal, percent

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in the units of the axes."""

_MOST_TICKS = 6
_round_number = partial(decimal, decimals=0)


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    write: Callable[[float], str] = _round_number
    finest_step: float = 1
    logarithmic: bool = False

    def offset(self, value: float) -> float:
        scale = math.log if self.logarithmic else float
        span = scale(self.high) - scale(self.low)
        return round(100 * (scale(value) - scale(self.low)) / span, 2) if span else 0

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The offsets and labels of a few round values."""
        if self.logarithmic:
            values = [10.0**power for power in range(int(math.log10(self.high)) + 1)]
        else:
            steps = (self.finest_step * size * 10**power for power in count() for size in (1, 2, 5))
            step = next(each for each in steps if (self.high - self.low) / each < _MOST_TICKS)
            first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
            values = [index * step for index in range(first, last + 1)]
        return [(self.offset(value), self.write(value)) for value in values]


def chance_axis(label: str, low: float = 0, high: float = 1) -> Axis:
    return Axis(label, low, high, partial(percent, decimals=0), finest_step=0.01)


class Layer(NamedTuple):
    """One entry of the legend, and what it draws. `style` names a seat or parts of `chart.css`."""

    label: str
    style: str
    line: str = ""
    area: str = ""
    marks: Sequence[Point] = ()
    symbol: str = ""


class Figures(NamedTuple):
    """The numbers behind a chart. The first cell of a row is its heading."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Plot(NamedTuple):
    x: Axis
    y: Axis

    def line(self, label: str, style: str, points: Iterable[Point]) -> Layer:
        return Layer(label, style, line=self._path(points))

    def area(self, label: str, style: str, points: Iterable[Point]) -> Layer:
        return Layer(label, style, area=f"{self._path(points)}Z")

    def boxes(self, label: str, style: str, boxes: Iterable[Box]) -> Layer:
        outlines = (
            self._path([(left, bottom), (left, top), (right, top), (right, bottom)]) + "Z"
            for left, bottom, right, top in boxes
        )
        return Layer(label, style, area="".join(outlines))

    def bars(self, label: str, style: str, points: Iterable[Point]) -> Layer:
        return self.boxes(label, style, ((x - 0.4, self.y.low, x + 0.4, y) for x, y in points))

    def marks(self, label: str, symbol: str, points: Iterable[Point]) -> Layer:
        return Layer(label, symbol, marks=[self._offsets(each) for each in points], symbol=symbol)

    def chart(self, description: str, layers: Sequence[Layer], figures: Figures) -> "Chart":
        y_ticks = [(round(100 - offset, 2), label) for offset, label in self.y.ticks]
        drawn = [layer for layer in layers if layer.line or layer.area or layer.marks]
        return Chart(description, self.x.label, self.x.ticks, self.y.label, y_ticks, drawn, figures)

    def _offsets(self, point: Point) -> Point:
        return self.x.offset(point[0]), round(100 - self.y.offset(point[1]), 2)

    def _path(self, points: Iterable[Point]) -> str:
        corners = "L".join(f"{x:g} {y:g}" for x, y in map(self._offsets, points))
        return corners and f"M{corners}"


class Chart(NamedTuple):
    description: str
    x_label: str
    x_ticks: list[tuple[float, str]]
    y_label: str
    y_ticks: list[tuple[float, str]]
    layers: list[Layer]
    figures: Figures
