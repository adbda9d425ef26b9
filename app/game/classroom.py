"""A class that has joined in. The teacher has one part of it, and each pupil has another.

A time is in milliseconds since the class was opened. Scores follow from the parts alone, so they
come out the same in whatever order the parts reach the relay.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from app.game import names
from app.game.class_game import ClassGame, after_penalty
from app.game.variants import RuleChoice

LASTS_SECONDS = 24 * 3600
MOST_PUPILS = 40
MOST_REMOVED = 40
KEPT_GAMES = KEPT_EXPERIMENTS = 4
MOST_TURNS = 100
"""For one pupil in one experiment."""


class Sit(NamedTuple):
    round: int
    """Counted from 0."""
    rolls: int
    """How many of the round's rolls the pupil had seen."""
    time: int


class Pupil(NamedTuple):
    code: str
    opened: int
    """With the code, it says which class this is."""
    id: str
    name: str
    joined: int = 0
    revision: int = 0
    sits: Mapping[str, tuple[Sit, ...]] = {}
    """By the key of a game."""
    entry: str = ""
    """A strategy for the tournament, in words."""
    turns: Mapping[str, int] = {}
    """How many have been thrown, by the key of an experiment."""

    def changed(self, **parts: object) -> "Pupil":
        return self._replace(revision=self.revision + 1, **parts)  # type: ignore[arg-type]

    def sat_in(self, game: str, number: int) -> Sit | None:
        return next((each for each in self.sits.get(game, ()) if each.round == number), None)

    def sitting(self, game: str, sit: Sit) -> "Pupil":
        others = (each for each in self.sits.get(game, ()) if each.round != sit.round)
        sits = {**self.sits, game: (*others, sit)}
        return self.changed(sits=dict([*sits.items()][-KEPT_GAMES:]))

    def throwing(self, experiment: str, turns: int) -> "Pupil":
        """`turns` is the new count, so a press that is sent twice throws once."""
        turns = min(max(turns, self.turns.get(experiment, 0)), MOST_TURNS)
        counts = {**self.turns, experiment: turns}
        return self.changed(turns=dict([*counts.items()][-KEPT_EXPERIMENTS:]))


class Played(NamedTuple):
    game: ClassGame
    ended: tuple[int, ...] = ()
    """When each round that is over had its bust, or was ended without one."""

    @property
    def key(self) -> str:
        return self.game.seed[:6]

    @property
    def is_open(self) -> bool:
        """Whether the latest round is still being played."""
        return len(self.ended) < len(self.game.rolls)

    def kept_by(self, pupil: Pupil, number: int) -> int | None:
        """The total at which the pupil sat down in that round, if they did so before it ended."""
        sit, totals = pupil.sat_in(self.key, number), self.game.rounds[number].totals
        if sit is None or not 0 < sit.rolls <= len(totals):
            return None
        is_late = number < len(self.ended) and sit.time > self.ended[number]
        return None if is_late else totals[sit.rolls - 1]

    def is_standing(self, pupil: Pupil) -> bool:
        """After a bust, whether it caught the pupil."""
        number = len(self.game.rolls) - 1
        return self.has_played(pupil, number) and self.kept_by(pupil, number) is None

    def has_played(self, pupil: Pupil, number: int) -> bool:
        return number >= len(self.ended) or pupil.joined < self.ended[number]

    def scores(self, pupil: Pupil) -> list[int]:
        """The sum after each round. If one is ended early, all who stand sit down at its end."""
        scores = [0]
        for number, each in enumerate(self.game.rounds):
            score, kept = scores[-1], self.kept_by(pupil, number)
            if kept is None and number < len(self.ended) and self.has_played(pupil, number):
                score = after_penalty(score, each.bust.penalty) if each.bust else score + each.total
            scores.append(score + (kept or 0))
        return scores[1:]


class Experiment(NamedTuple):
    number: int
    choice: RuleChoice
    target: int
    counts_rolls: bool

    @property
    def key(self) -> str:
        return str(self.number)


class Room(NamedTuple):
    """The teacher's part."""

    code: str
    opened: int
    """In milliseconds since 1970."""
    revision: int = 0
    is_closed: bool = False
    """Whether the door is closed to newcomers."""
    is_over: bool = False
    games: tuple[Played, ...] = ()
    experiments: tuple[Experiment, ...] = ()
    is_experimenting: bool = False
    """Whether the teacher has turned from the game to an experiment."""
    names: Mapping[str, str] = {}
    """Those that the teacher has given, by the pupil's id."""
    removed: tuple[str, ...] = ()

    def changed(self, **parts: object) -> "Room":
        return self._replace(revision=self.revision + 1, **parts)  # type: ignore[arg-type]

    @property
    def played(self) -> Played | None:
        return self.games[-1] if self.games else None

    def showing(self, game: ClassGame, time: int) -> "Room":
        """With the game as the teacher's screen now has it."""
        ended = next((each.ended for each in self.games if each.game.seed == game.seed), ())
        over = len(game.rolls) - 1 + bool(game.is_over or game.rounds[-1].bust)
        played = Played(game, (*ended, *[time] * over)[:over])
        others = (x for x in self.games if x.game.seed != game.seed and any(x.game.rolls))
        return self.changed(games=(*others, played)[-KEPT_GAMES:], is_experimenting=False)

    def trying(self, choice: RuleChoice, target: int, counts_rolls: bool) -> "Room":
        """An experiment that the class has tried before goes on from where it was."""
        number = 1 + max((each.number for each in self.experiments), default=0)
        new = Experiment(number, choice, target, counts_rolls)
        new = next((each for each in self.experiments if each[1:] == new[1:]), new)
        others = (each for each in self.experiments if each != new)
        return self.changed(experiments=(*others, new)[-KEPT_EXPERIMENTS:], is_experimenting=True)


class Register(NamedTuple):
    """What the teacher's browser finds. The names are those that the class sees."""

    room: Room
    pupils: list[Pupil]
    removed: list[Pupil]
    is_live: bool
    missing: int
    """How many have joined, but not given their part again since the relay was lost."""


def seconds_left(part: Room | Pupil, now: int) -> int:
    return LASTS_SECONDS - (now - part.opened) // 1000


def told_apart(name: str, taken: Iterable[str]) -> str:
    """A second Sam is "Sam 2"."""
    keys = {names.name_key(each) for each in taken}
    return next(each for each in _numbered(name) if names.name_key(each) not in keys)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[: names.MAX_LENGTH - 3].rstrip()} {number}" for number in count(2))
