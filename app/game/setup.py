"""Who plays, under which rules, and who starts."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain, count

from app.game.messages import Message
from app.game.names import clean_name, name_key
from app.game.rules import Position, Rules
from app.game.strategies import COMPUTERS
from app.game.variants import RuleChoice

SEAT_COUNTS = range(2, 7)
HUMAN = "human"


def checked_kind(kind: str) -> str:
    """Who fills a seat is `HUMAN`, or a key of `COMPUTERS`. Anything else raises `ValueError`."""
    if kind != HUMAN and kind not in COMPUTERS:
        raise ValueError("There is no such kind of player.")
    return kind


class First(StrEnum):
    """Who starts each game."""

    PLAYER1 = "player1"
    RANDOM = "random"
    ROTATE = "rotate"


@dataclass(frozen=True)
class Seat:
    """A computer's `name` may be empty: `Setup.names` then supplies one."""

    name: str
    kind: str = HUMAN

    def __post_init__(self) -> None:
        checked_kind(self.kind)
        if (self.name or self.is_human) and clean_name(self.name) != self.name:
            raise ValueError("A name is not in its tidy form.")

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


@dataclass(frozen=True)
class Setup:
    """A setup that can be played. Any other raises `ValueError`, wherever it came from."""

    seats: tuple[Seat, ...]
    choice: RuleChoice = field(default_factory=RuleChoice)
    first: First = First.PLAYER1
    head_starts: tuple[int, ...] = ()
    """Each seat's total as a game opens. Empty if all are zero."""
    starter: int = 0
    """The seat that begins each round. It is kept only if the round is to be finished."""
    own_dice: bool = False
    """Whether the people throw real dice, and enter what they show."""

    def __post_init__(self) -> None:
        if len(self.seats) not in SEAT_COUNTS:
            raise ValueError("A game takes two to six players.")
        if not any(seat.is_human for seat in self.seats):
            raise ValueError("A game needs a human player.")
        if len({name_key(name) for name in self.names}) < len(self.seats):
            raise ValueError("Two players have the same name.")
        if not any(self.head_starts):
            object.__setattr__(self, "head_starts", ())
        if self.starter not in range(len(self.seats)):
            raise ValueError("The starter has no seat.")
        if not self.choice.finishes_the_round:
            object.__setattr__(self, "starter", 0)
        if len(self.opening().totals) != len(self.seats) or any(
            each not in range(self.choice.goal) for each in self.head_starts
        ):
            raise ValueError("The head starts do not fit the seats and the goal.")

    def opening(self, starter: int = 0) -> Position:
        return Position(self.head_starts or (0,) * len(self.seats), starter)

    @property
    def is_solvable(self) -> bool:
        """Whether chances of winning are exact. With more than two seats they are estimates."""
        return len(self.seats) == 2

    @cached_property
    def rules(self) -> Rules:
        rules = self.choice.rules
        return replace(rules, starter=self.starter) if self.starter else rules

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What each seat is called, with a name of its own for each unnamed computer."""
        names = [seat.name for seat in self.seats]
        for index, seat in enumerate(self.seats):
            if not seat.name:
                taken = {name_key(name) for name in names}
                plain = COMPUTERS[seat.kind].name
                numbered = (Message("%(name)s %(number)s", name=plain, number=n) for n in count(2))
                options = chain([plain], numbered)
                names[index] = next(name for name in options if name_key(name) not in taken)
        return tuple(names)
