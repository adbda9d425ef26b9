"""The lab's questions: the page of each, the fields that it reads, and its words."""

from typing import NamedTuple

from app.game.messages import Message

_LIMIT = "by", "hold_at", "rolls"


class Question(NamedTuple):
    key: str
    """The name of its endpoint."""
    title: str
    prompt: str
    """What a class is to guess."""
    fields: tuple[str, ...]
    optional: tuple[str, ...] = ()
    """The answer can do without these, so a bad one does not take it away."""
    anchor: str = ""
    """The id of its answer on the page, if shared links lead to one."""

    @property
    def all_fields(self) -> tuple[str, ...]:
        return self.fields + self.optional


CALCULATOR = Question(
    "show",
    Message("When should I hold?"),
    Message("Is it better to roll or to hold here?"),
    ("score", "opponent", "turn", "starter"),
)
TURN = Question(
    "turn",
    Message("What does one turn earn?"),
    Message("How many turns in ten will bust, and how many points will a turn earn on average?"),
    _LIMIT,
    anchor="earn",
)
EXPERIMENT = Question(
    "experiment",
    Message("What happens when we try it?"),
    Message("What will happen in the long run?"),
    (*_LIMIT, "throws", "seed"),
)
LENGTH = Question(
    "length",
    Message("How long is a game?"),
    Message("How many turns will it take to reach the goal?"),
    _LIMIT,
)
DUEL = Question(
    "duel",
    Message("Which strategy wins?"),
    Message("Out of 100 games, how many will the first strategy win?"),
    ("strategy1", "target1", "formula1", "strategy2", "target2", "formula2"),
    ("games", "seed", "duel"),
    anchor="contest",  # Links that have been shared lead to this id, so it keeps its name.
)
TOURNAMENT = Question(
    "tournament",
    Message("Who wins the class’s tournament?"),
    Message("Which strategy will come first?"),
    (
        "entries",
        "packed",
        "column",
        *(f"{part}{row}" for row in range(1, 9) for part in ("name", "plan", "n")),
    ),
)
START = Question(
    "start",
    Message("Does going first matter?"),
    Message("Out of 100 games, how many will the starter win? What head start would be fair?"),
    (),
)
QUESTIONS = CALCULATOR, TURN, EXPERIMENT, LENGTH, DUEL, TOURNAMENT, START
GROUPS = {
    Message("Play better"): (CALCULATOR, START),
    Message("Chance and averages"): (TURN, EXPERIMENT, LENGTH),
    Message("Compare strategies"): (DUEL, TOURNAMENT),
}
