"""How numbers are written in the reader's locale.

The signs are Babel's and the digits Python's: `babel.numbers` would double the cost of a review.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from babel.dates import format_date

from app.web.text import language


def whole(number: int) -> str:
    """Nearly every number on the board is small, and needs no sign from the locale."""
    return f"{number:z.0f}" if 0 <= number < 999 else decimal(number, 0)


def ungrouped(number: int) -> str:
    """For a number that names something, or that is to be typed."""
    return str(number)


def decimal(number: float, decimals: int = 1) -> str:
    signs = language.current.get().formats.number_symbols["latn"]
    units, point, fraction = f"{number:z,.{decimals}f}".replace("-", "−").partition(".")
    return f"{units.replace(',', signs['group'])}{point and signs['decimal']}{fraction}"


def percent(chance: float, decimals: int = 1) -> str:
    """Never rounds a chance to a certainty that it is not."""
    step = 0.01 / 10**decimals
    chance = min(chance, 1)
    if 0 < chance < step / 2:
        return f"<{percent(step, decimals)}"
    if 1 - step / 2 <= chance < 1:
        return f">{percent(1 - step, decimals)}"
    pattern = language.current.get().formats.percent_formats[None]
    return f"{pattern.prefix[0]}{decimal(100 * chance, decimals)}{pattern.suffix[0]}"


def points(change: float, decimals: int = 1) -> str:
    """A change in a chance, in percentage points."""
    return decimal(100 * change, decimals)


def signed_points(change: float, decimals: int = 1) -> str:
    # In right-to-left text, a mark keeps the sign on the left of its digits.
    mark = "\u200e" * (language.current.get().locale.text_direction == "rtl")
    return f"{mark}{'+' if round(100 * change, decimals) > 0 else ''}{points(change, decimals)}"


def long_date(day: date) -> str:
    return format_date(day, "long", language.current.get().formats)


def exact(value: float) -> str:
    """Eight decimals for programs to read, the same in every locale."""
    return f"{round(value, 8) + 0:.8f}"


class Precise(NamedTuple):
    """A cell among a chart's figures. A page writes it by the locale, and a CSV file as a plain
    number.
    """

    number: float
    decimals: int
    as_percent: bool = False
    is_a_chance: bool = False
    """A workbook shows a chance as a percentage, even if the page does not."""

    def __str__(self) -> str:
        return (percent if self.as_percent else decimal)(self.number, self.decimals)


def chance_cell(number: float, decimals: int = 6) -> Precise:
    return Precise(number, decimals, is_a_chance=True)


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (whole, ungrouped, decimal, percent, points, signed_points, exact)
}
