"""Named fields in JSON, which anyone may have written."""

import json
import re
from collections.abc import Iterator
from typing import Any, Self, TypeVar

TOO_LARGE = 10**14
"""Far above any number that play can reach, and as milliseconds still a date."""
_ID = re.compile(r"[0-9a-z-]{0,32}")

Json = dict[str, Any]
Value = TypeVar("Value")


class FormatError(ValueError):
    """The text is not a game that this release can read."""


class Fields:
    """A missing field has its default. One of the wrong kind raises `ValueError`."""

    def __init__(self, values: object) -> None:
        self._values = _checked(values, dict)

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        try:
            return cls(json.loads(text))
        except RecursionError as error:
            raise ValueError("The fields are nested too deeply.") from error

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def over(self, defaults: Json) -> "Fields":
        return Fields(defaults | self._values)

    def text(self, name: str, default: str = "") -> str:
        return _checked(self._values[name], str) if name in self._values else default

    def flag(self, name: str) -> bool:
        return _checked(self._values.get(name, False), bool)

    def number(self, name: str, default: int = 0) -> int:
        return as_number(self._values.get(name, default))

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(map(as_number, self.items(name)))

    def id(self, name: str) -> str:
        return as_id(self._values.get(name, ""))

    def group(self, name: str) -> "Fields":
        return Fields(self._values.get(name, {}))

    def items(self, name: str) -> list[object]:
        return _checked(self._values.get(name, []), list)


def as_number(value: object) -> int:
    if not 0 <= (number := _checked(value, int)) < TOO_LARGE:
        raise ValueError("A number is out of range.")
    return number


def as_id(value: object) -> str:
    if not _ID.fullmatch(text := _checked(value, str)):
        raise ValueError("That is not an id.")
    return text


def _checked(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise ValueError(f"Expected {kind.__name__}.")
    return value


def without_empty(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


to_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
