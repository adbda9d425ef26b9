"""A game on its way between browsers, and how its players are recognised when it arrives."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.player import Player
from app.evening.rotation import Queue
from app.evening.stretch import Stretch
from app.evening.tally import Tally
from app.game.rules import Position

BELIEVABLE = 1_000_000
"""No real game comes near this in its points, a count of moves or a tally."""


class Link(NamedTuple):
    game: Game
    tally: Tally = Tally()
    rotation: Queue = ()
    is_anonymous: bool = False
    """Links of versions 1 and 2 hold no ids, so theirs are made up from their contents."""

    @property
    def is_believable(self) -> bool:
        """Play only adds to these numbers, so from a huge one it could outgrow what can be read."""
        positions = (stretch.record.start for stretch in self.game.stretches)
        starts = (max(each.turn_total, *each.totals) for each in positions)
        renames = (player.renames for player in self.game.cast)
        return max(self.game.move_count, *starts, *renames, *self.tally.wins.values()) < BELIEVABLE


def link_to(evening: Evening, game: Game) -> Link:
    """With the wins and the order of starting of the game's own players."""
    if game.practice_from:
        return Link(game)
    cast = {player.id for player in game.cast}
    queue = tuple(each for each in evening.rotation if each in cast)
    return Link(game, evening.tally.among(cast), queue)


def as_known(evening: Evening, link: Link) -> Link:
    """`link`, with the ids by which this browser knows its game and its players."""
    game = _identified(evening, link.game) if link.is_anonymous else link.game
    local = _local_players(evening, game)
    known = game.with_players({old: _later_name(game, old, new) for old, new in local.items()})
    if known is game:  # Under their local names, two of the players would be called the same.
        by_id = {player.id: player for player in game.cast}
        known = game.with_players({old: replace(by_id[old], id=local[old].id) for old in local})
    ids = {old: player.id for old, player in local.items()}
    return Link(known, link.tally.with_ids(ids), tuple(ids.get(x, x) for x in link.rotation))


def people_known(evening: Evening, other: Evening) -> dict[str, Player]:
    """For each person of another browser's evening whom we know, by id or by name, our player."""
    ours = [each for each in evening.players().values() if each.is_human]
    pairs = list(product((each for each in other.players().values() if each.is_human), ours))
    by_id = [(theirs.id, known) for theirs, known in pairs if theirs.id == known.id]
    by_name = [(theirs.id, known) for theirs, known in pairs if known.is_called(theirs.called)]
    return _one_to_one([*by_id, *by_name])


def _identified(evening: Evening, game: Game) -> Game:
    """A game without an id is known by its players' names and its first moves."""
    record = game.record
    for known in (*evening.games(), *evening.kept_practice()):
        for other in (stretch.record for stretch in known.stretches):
            shares_moves = other.codes and record.codes
            if other == record or (
                shares_moves and (record.leads_to(other) or other.leads_to(record))
            ):
                return replace(game, id=known.id, practice_from=known.practice_from)
    return game


def _local_players(evening: Evening, game: Game) -> dict[str, Player]:
    """Matches the link's people to ours: by id, by their seat in this game, or by name."""
    known = {key: each for key, each in evening.players().items() if each.is_human}
    people = [player for player in game.cast if player.is_human]
    by_id = [(each.id, known[each.id]) for each in people if each.id in known]
    by_seat = [
        (theirs.id, ours)
        for version in (*evening.versions_of(game.id), *evening.practice)
        for stretch in version.stretches
        if version.id == game.id and _start_of(stretch) == _start_of(game.stretches[0])
        for theirs, ours in zip(game.stretches[0].players, stretch.players, strict=True)
        if theirs.is_human and ours.is_human
    ]
    # "Player 1" on one device need not be "Player 1" on another.
    by_name = [
        (theirs.id, ours)
        for theirs in people
        for ours in known.values()
        if theirs.name and ours.is_called(theirs.name)
    ]
    return _one_to_one([*by_id, *by_seat, *by_name])


def _one_to_one(best_first: list[tuple[str, Player]]) -> dict[str, Player]:
    found: dict[str, Player] = {}
    for theirs, ours in best_first:
        if theirs not in found and all(each.id != ours.id for each in found.values()):
            found[theirs] = ours
    return found


def _start_of(stretch: Stretch) -> tuple[int, Position]:
    return stretch.record.folded, stretch.record.start


def _later_name(game: Game, link_id: str, local: Player) -> Player:
    theirs = next(player for player in game.cast if player.id == link_id)
    return replace(theirs, id=local.id) if theirs.renames > local.renames else local
