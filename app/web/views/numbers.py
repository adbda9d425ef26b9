"""How numbers are written on a page."""

from collections.abc import Callable
from math import gcd
from typing import Any


def percent(chance: float, decimals: int = 1) -> str:
    """Never rounds a chance to a certainty that it is not."""
    step = 0.01 / 10**decimals
    if 0 < chance < step / 2:
        return f"<{step:.{decimals}%}"
    if 1 - step / 2 <= chance < 1:
        return f">{1 - step:.{decimals}%}"
    return f"{chance:.{decimals}%}"


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return f"{round(100 * change, 1) + 0:.1f}".replace("-", "−")


def signed_points(change: float) -> str:
    return f"{'+' if round(100 * change, 1) > 0 else ''}{points(change)}"


def exact(value: float) -> str:
    """Eight decimals, for programs to read."""
    return f"{round(value, 8) + 0:.8f}"


def one_in(ways: int, rolls: int) -> str:
    """Such as "1 in 6"."""
    common = gcd(ways, rolls)
    return f"{ways // common} in {rolls // common}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (percent, points, signed_points, exact, counted)
}
