"""The lab's questions: the page of each, the fields that it reads, and its words."""

from typing import NamedTuple

from app.messages import Message

_LIMIT = "by", "hold_at", "rolls"


class Question(NamedTuple):
    key: str
    """Its endpoint."""
    title: str
    fields: tuple[str, ...]
    optional: tuple[str, ...] = ()
    """The answer can do without these, so a bad one does not take it away."""
    anchor: str = ""
    """Its answer's id, where shared links lead to one."""

    @property
    def all_fields(self) -> tuple[str, ...]:
        return self.fields + self.optional


CALCULATOR = Question("show", Message("When should I hold?"), ("score", "opponent", "turn"))
TURN = Question("turn", Message("What does one turn earn?"), _LIMIT, anchor="earn")
EXPERIMENT = Question(
    "experiment", Message("What happens when we try it?"), (*_LIMIT, "throws", "seed")
)
LENGTH = Question("length", Message("How long is a game?"), _LIMIT)
DUEL = Question(
    "duel",
    Message("Which strategy wins?"),
    ("strategy1", "target1", "strategy2", "target2"),
    ("games", "seed", "duel"),
    anchor="contest",
)
TOURNAMENT = Question(
    "tournament",
    Message("Who wins the class’s tournament?"),
    tuple(f"{part}{number}" for number in range(1, 9) for part in ("name", "plan", "n")),
)
START = Question("start", Message("Does going first matter?"), ())
QUESTIONS = CALCULATOR, TURN, EXPERIMENT, LENGTH, DUEL, TOURNAMENT, START
