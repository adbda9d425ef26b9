"""The one list of ways to decide when to hold. The seats and the lab are both made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.game.messages import Message
from app.game.rules import Odds

_GENTLE_TARGET = 6
_EASY_TARGET = 10


class Situation(NamedTuple):
    """Where a player stands, short of the goal and with something to hold.

    On the board the totals are numbers. In a duel they are arrays, one entry for each of many
    positions. So a rule uses `&` and `|`, not `and` and `or`.
    """

    odds: Odds
    total: Any
    rival_total: Any
    turn_total: Any
    solver_holds: Callable[[], Any]
    target: Any = 0


class Computer(NamedTuple):
    """The words for a strategy that can take a seat."""

    label: str
    name: str


@dataclass(frozen=True)
class Entry:
    title: str
    summary: str
    """One sentence, which starts with the title."""
    holds: Callable[[Situation], Any]
    computer: Computer | None = None
    needs_table: bool = False
    """Whether `holds` asks the solver."""
    targeted_title: Message | None = None
    """For a strategy that takes a target: its title, with the place `target`."""
    counts_rolls: bool = False
    """Whether its target is a number of rolls. `holds` is then given that count as `turn_total`."""
    suits: str = ""
    """For a computer: whom it makes a good rival for, in a few words."""
    fixed_target: Callable[[Odds], int] | None = None
    """For a strategy that always holds at one turn total: that total. It speeds up the lab."""

    @property
    def takes_target(self) -> bool:
        return self.counts_rolls or self.targeted_title is not None

    def title_with(self, target: int) -> str:
        if self.targeted_title is None:
            return self.title
        return Message(self.targeted_title.template, target=target)


STRATEGIES = {
    "gentle": Entry(
        Message("Gentle"),
        Message("%(title)s holds at %(target)s.", title="Gentle", target=_GENTLE_TARGET),
        lambda at: at.turn_total >= _GENTLE_TARGET,
        Computer(Message("Computer: gentle"), Message("Gentle Pig")),
        suits=Message("Gentle suits small children."),
        fixed_target=lambda _: _GENTLE_TARGET,
    ),
    "easy": Entry(
        Message("Easy"),
        Message("%(title)s holds at %(target)s.", title="Easy", target=_EASY_TARGET),
        lambda at: at.turn_total >= _EASY_TARGET,
        Computer(Message("Computer: easy"), Message("Easy Pig")),
        suits=Message("Easy suits beginners."),
        fixed_target=lambda _: _EASY_TARGET,
    ),
    "steady": Entry(
        Message("Steady"),
        Message(
            "%(title)s holds once another roll would add nothing to the turn total on average.",
            title="Steady",
        ),
        lambda at: at.turn_total >= at.odds.break_even,
        Computer(Message("Computer: steady"), Message("Steady Pig")),
        suits=Message("Steady suits regular players."),
        fixed_target=lambda odds: odds.break_even,
    ),
    "perfect": Entry(
        Message("Perfect"),
        Message("%(title)s makes the move most likely to win.", title="Perfect"),
        lambda at: at.solver_holds(),
        Computer(Message("Computer: perfect"), Message("Perfect Pig")),
        needs_table=True,
        suits=Message("Perfect suits experts."),
    ),
    "hold": Entry(
        Message("Hold at N"),
        Message("%(title)s holds once the turn total reaches N.", title="Hold at N"),
        lambda at: at.turn_total >= at.target,
        targeted_title=Message("Hold at %(target)s"),
    ),
    "rolls": Entry(
        Message("Roll N times"),
        Message("%(title)s holds after that many rolls.", title="Roll N times"),
        lambda at: at.turn_total >= at.target,
        counts_rolls=True,
    ),
    "pace": Entry(
        Message("Keep pace"),
        Message(
            "%(title)s follows the three rules that Learn teaches for the game.", title="Keep pace"
        ),
        lambda at: at.turn_total >= at.target,
    ),
    "formula": Entry(
        Message("Formula"),
        Message(
            "%(title)s holds at a number that you work out from me, rival and goal, "
            "which are the totals as the turn begins.",
            title="Formula",
        ),
        lambda at: at.turn_total >= at.target,
    ),
}
"""A key is stored in cookies and links, so it has no spaces and never changes."""

COMPUTERS = {key: entry.computer for key, entry in STRATEGIES.items() if entry.computer}
