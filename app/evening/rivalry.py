"""Each person's wins and losses against each level of computer."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from app.evening.game import Game
from app.game.variants import RuleChoice

WON, LOST = "w", "l"
MAX_OPENINGS = 8
_RUNS_KEPT = 3
"""Taking a result back can end the current run, and then the one before it is current again."""


class Opening(NamedTuple):
    """How a game began, which is all that its chance of being won depends on."""

    choice: RuleChoice
    totals: tuple[int, int]
    """The person's, and then the computer's."""
    person_starts: bool


@dataclass(frozen=True)
class Rivalry:
    person: str
    """A player's id."""
    level: str
    won: int = 0
    lost: int = 0
    recent: str = ""
    """A letter for each result of the last few runs, oldest first."""
    openings: Mapping[Opening, int] = field(default_factory=dict)
    """How many of the games began in each way, ending with the way that was used last."""

    @property
    def run(self) -> str:
        """The latest results, for as far back as they are all the same."""
        return self.recent[len(self.recent.rstrip(self.recent[-1:])) :]

    def with_openings(self, most: int) -> "Rivalry":
        return replace(self, openings=dict(list(self.openings.items())[-most:]))


Rivalries = tuple[Rivalry, ...]
"""The one that was played last comes first."""


class _Result(NamedTuple):
    person: str
    level: str
    letter: str
    opening: Opening


def with_result(rivalries: Rivalries, game: Game) -> Rivalries:
    """`game` has just been won."""
    if (result := _result_of(game)) is None:
        return rivalries
    old, others = _split(rivalries, result)
    new = replace(_counted(old, result, 1), recent=_last_runs(old.recent + result.letter))
    return (new.with_openings(MAX_OPENINGS), *others)


def without_result(rivalries: Rivalries, game: Game) -> Rivalries:
    """The win of `game` is being taken back."""
    if (result := _result_of(game)) is None:
        return rivalries
    old, others = _split(rivalries, result)
    before, letter, after = old.recent.rpartition(result.letter)
    if not letter:  # The game was won under a release that kept no rivalries.
        return rivalries
    new = replace(_counted(old, result, -1), recent=before + after)
    return (new, *others) if new.won or new.lost else others


def with_ids(rivalries: Rivalries, changed: Mapping[str, str]) -> Rivalries:
    """Two people who get the same id have their results added."""
    by_pair: dict[tuple[str, str], Rivalry] = {}
    for each in rivalries:
        pair = changed.get(each.person, each.person), each.level
        later = by_pair.get(pair, Rivalry(*pair))
        by_pair[pair] = Rivalry(
            *pair,
            each.won + later.won,
            each.lost + later.lost,
            _last_runs(each.recent + later.recent),
            dict(Counter(each.openings) + Counter(later.openings)),
        ).with_openings(MAX_OPENINGS)
    return tuple(by_pair.values())


def merged(ours: Rivalries, theirs: Rivalries) -> Rivalries:
    """Of two records of one rivalry, the longer stands, as their games could be the same ones."""
    by_pair = {(each.person, each.level): each for each in ours}
    for each in theirs:
        known = by_pair.get((each.person, each.level), each)
        by_pair[each.person, each.level] = max(known, each, key=lambda x: x.won + x.lost)
    return tuple(by_pair.values())


def _last_runs(results: str) -> str:
    return "".join(["".join(run) for _, run in groupby(results)][-_RUNS_KEPT:])


def _result_of(game: Game) -> _Result | None:
    """None unless one person played one computer from start to end, and undid none of its turns."""
    played = [stretch for stretch in game.stretches if stretch.record.codes]
    is_pair = sorted(player.is_human for player in game.players) == [False, True]
    if game.reply_undone or not is_pair or any({*each.ids} != {*game.ids} for each in played):
        return None
    computer, person = sorted(game.players, key=lambda player: player.is_human)
    seat, start = played[0].ids.index(person.id), played[0].record.start
    highest = game.setup.choice.goal - 1  # A record from a link may start in the last round.
    totals = min(start.totals[seat], highest), min(start.totals[1 - seat], highest)
    opening = Opening(game.setup.choice, totals, start.active == seat)
    return _Result(person.id, computer.kind, WON if game.winner == person else LOST, opening)


def _split(rivalries: Rivalries, result: _Result) -> tuple[Rivalry, Rivalries]:
    """The rivalry that `result` belongs to, and all the others."""
    by_pair = {(each.person, each.level): each for each in rivalries}
    found = by_pair.pop((result.person, result.level), Rivalry(result.person, result.level))
    return found, tuple(by_pair.values())


def _counted(rivalry: Rivalry, result: _Result, change: int) -> Rivalry:
    openings = dict(rivalry.openings)
    if (count := openings.pop(result.opening, 0) + change) > 0:
        openings[result.opening] = count
    if result.letter == WON:
        return replace(rivalry, won=rivalry.won + change, openings=openings)
    return replace(rivalry, lost=rivalry.lost + change, openings=openings)
