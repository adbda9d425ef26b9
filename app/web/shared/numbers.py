"""How numbers are written in the reader's locale."""

from collections.abc import Callable
from typing import Any

from babel.numbers import format_decimal, format_percent, get_group_symbol

from app.web.shared import language


def whole(number: int) -> str:
    return f"{number:,}".replace(",", get_group_symbol(language.current.get().locale))


def ungrouped(number: int) -> str:
    """For a number that names something, or that is to be typed."""
    return str(number)


def decimal(number: float, decimals: int = 1) -> str:
    locale = language.current.get().locale
    pattern = f"#,##{_digits(decimals)}"
    return format_decimal(round(number, decimals) + 0, pattern, locale).replace("-", "−")


def percent(chance: float, decimals: int = 1) -> str:
    """Never rounds a chance to a certainty that it is not."""
    step = 0.01 / 10**decimals
    if 0 < chance < step / 2:
        return f"<{percent(step, decimals)}"
    if 1 - step / 2 <= chance < 1:
        return f">{percent(1 - step, decimals)}"
    locale = language.current.get().locale
    pattern = locale.percent_formats[None].pattern.replace("0", _digits(decimals))
    return format_percent(round(chance, decimals + 2), pattern, locale)


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return decimal(100 * change)


def signed_points(change: float) -> str:
    return f"{'+' if round(100 * change, 1) > 0 else ''}{points(change)}"


def exact(value: float) -> str:
    """Eight decimals for programs to read, the same in every locale."""
    return f"{round(value, 8) + 0:.8f}"


def _digits(decimals: int) -> str:
    return f"0.{'0' * decimals}" if decimals else "0"


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (whole, ungrouped, decimal, percent, points, signed_points, exact)
}
