"""A player, who stays the same player under any name and in any seat."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

from app.game.messages import Message
from app.game.names import name_key
from app.game.setup import HUMAN, Seat
from app.game.strategies import COMPUTERS


def default_name(number: int) -> Message:
    return Message("Player %(number)s", number=number)


DEFAULT_NUMBERS: dict[str, int] = {default_name(number): number for number in range(1, 100)}
"""The number in each default name, as that is written in English."""


@dataclass(frozen=True)
class Player:
    id: str
    name: str = ""
    """Empty for a default name, so that each reader sees that in their own language."""
    kind: str = HUMAN
    number: int = 1
    """The number in the default name, as in "Player 3" or "Easy Pig 2"."""
    renames: int = 0
    """When a link and a browser disagree about the name, the higher count has the later one."""
    skill: str = ""
    """How well a person said that they play, for Make it even. Empty for the usual."""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    @cached_property
    def seat(self) -> Seat:
        if self.name or (self.number == 1 and not self.is_human):
            return Seat(self.name, self.kind)
        return Seat(self.called, self.kind)

    @property
    def called(self) -> str:
        if self.name:
            return self.name
        if self.is_human:
            return default_name(self.number)
        plain = COMPUTERS[self.kind].name
        if self.number == 1:
            return plain
        return Message("%(name)s %(number)s", name=plain, number=self.number)

    def is_called(self, name: str) -> bool:
        return name_key(self.called) == name_key(name)


def person(player_id: str, name: str, renames: int = 0) -> Player:
    """A name that reads the same as a default name is that default."""
    if number := DEFAULT_NUMBERS.get(name):
        return Player(player_id, number=number, renames=renames)
    return Player(player_id, name, renames=renames)


def computer(kind: str, number: int = 1, name: str = "") -> Player:
    """Each level is one player on every device. A second seat at that level is another."""
    return Player(f"{kind}-{number}", name, kind, number)


def free_default(wanted: int, taken: Iterable[str]) -> str:
    """The default name with the number `wanted` or, if that is taken, the lowest free one."""
    keys = set(map(name_key, taken))
    names = map(default_name, chain([wanted], count(1)))
    return next(name for name in names if name_key(name) not in keys)
