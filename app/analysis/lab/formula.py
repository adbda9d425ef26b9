"""What a formula comes to, at every pair of totals at once."""

from functools import lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np

from app.analysis.solver.arrays import Bools, Floats, Ints
from app.game.formula import COMPARISONS, FormulaError, Node, parse
from app.game.messages import Message

_DIVISIONS = {"/": np.divide, "//": np.floor_divide, "%": np.mod}
_SIGNS: dict[str, Any] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "min": np.minimum,
    "max": np.maximum,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
    **_DIVISIONS,
}
_OF_ONE: dict[str, Any] = {"+": np.positive, "-": np.negative, "abs": np.abs, "not": np.logical_not}


class Formula(NamedTuple):
    text: str

    def target(self, goal: int, total: Ints, rival_total: Ints) -> Ints:
        """The whole turn total to hold at, from 1 to the goal. Raises `FormulaError`."""
        totals = {"me": total, "rival": rival_total, "goal": goal}
        with np.errstate(all="ignore"):
            values = _value(parse(self.text), totals, np.ones(total.shape, bool))
        whole = np.ceil(np.nan_to_num(values, nan=goal)).clip(1, goal)
        return np.broadcast_to(whole, total.shape).astype(np.int64)

    def check(self, goal: int) -> None:
        """Raises `FormulaError` unless it has a value at all totals below the goal."""
        _check(self, goal)


@lru_cache(maxsize=256)
def _check(formula: Formula, goal: int) -> None:
    if _may_divide_by_zero(parse(formula.text)):
        formula.target(goal, *np.indices((goal, goal)))


def _may_divide_by_zero(node: Node) -> bool:
    divisor = node.parts[-1].token if node.token.kind in _DIVISIONS else None
    is_doubtful = divisor is not None and not (divisor.kind == "1" and float(divisor.text))
    return is_doubtful or any(map(_may_divide_by_zero, node.parts))


def _value(node: Node, totals: dict[str, Any], asked: Bools) -> Floats:
    """As in Python, a part counts only where it is `asked`, so `me and 5 / me` is sound."""

    def part(inner: Node, where: Any = True) -> Floats:
        return _value(inner, totals, asked & where)

    kind, parts = node.token.kind, node.parts
    if not parts:
        return np.asarray(float(node.token.text) if kind == "1" else totals[kind], float)
    value: Any = part(parts[0])
    if len(parts) == 1:
        value = _OF_ONE[kind](value)
    elif kind == "if":
        value = np.where(value, part(parts[1], value != 0), part(parts[2], value == 0))
    elif kind in {"and", "or"}:
        for each in parts[1:]:
            goes_on = (value != 0) == (kind == "and")
            value = np.where(goes_on, part(each, goes_on), value)
    elif kind in COMPARISONS:
        left, value = value, True
        for link in parts[1:]:
            right = part(link.parts[0], value)
            left, value = right, value & _SIGNS[link.token.kind](left, right)
    else:
        others = [part(each) for each in parts[1:]]
        if kind in _DIVISIONS:
            _refuse_zero(node, totals, asked & (others[0] == 0))
        value = reduce(_SIGNS[kind], others, value)
    return np.asarray(value, float)


def _refuse_zero(node: Node, totals: dict[str, Any], is_zero: Bools) -> None:
    if is_zero.any():
        places = {name: int(totals[name][is_zero][0]) for name in ("me", "rival")}
        problem = Message(
            "This divides by zero when me is %(me)s and rival is %(rival)s.", **places
        )
        raise FormulaError(problem, node.token)
