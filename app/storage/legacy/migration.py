"""Turns what was stored before players and games had ids into the parts of an evening.

A person's id is made from their name, which is all that those formats knew them by.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from itertools import count

from app.evening import changes
from app.evening.evening import Evening, WayBack
from app.evening.game import Game
from app.evening.link import Link
from app.evening.player import Player, computer, person
from app.evening.stretch import Stretch
from app.evening.tally import NOBODY, Tally
from app.game.record import Record
from app.game.setup import Setup
from app.storage.games import id_from
from app.storage.legacy import lines
from app.storage.legacy.lines import OldGame

_DAYS = date(1970, 1, 3), date(5000, 1, 1)


def evening_from(old: OldGame, around: Evening, shelf_text: str, time: int) -> Evening:
    """`around` has the earlier games, which were read from `shelf_text`."""
    game = replace(_game_from(old, time), seed=old.id, revision=old.revision)
    game = replace(game, known_recent=replace(old.recent, setup=game.setup))
    filed = [each for _, each in lines.read_shelf(shelf_text) if not each.chosen]
    tally = _tally_from(old, filed)
    way_back = None
    if replaced := next((each for each in filed if each.id == old.replaced), None):
        earlier_tally = Tally(_wins_from([old, replaced]), tally.decided)
        way_back = WayBack(
            _id_of(replaced), tally=earlier_tally if earlier_tally != tally else None
        )
    starts_next = old.starter + (not game.is_untouched)
    rotation = (*game.ids[starts_next:], *game.ids[:starts_next])
    evening = replace(around, game=game, tally=tally, rotation=rotation, way_back=way_back)
    if game.is_over and not old.forgotten:
        evening = changes.filed(evening, game)
    return changes.with_absent(evening, evening.players().values())


def _tally_from(old: OldGame, filed: list[OldGame]) -> Tally:
    """Each game had a tally of its own. A player's wins are those in their latest game."""
    # The first part of a game whose seats changed stopped counting, unless it was gone back to.
    closed = [
        each for each in filed if each.is_over or not (each.counts or each.id == old.replaced)
    ]
    decided = dict.fromkeys(map(_id_of, reversed(closed)), NOBODY)
    if not (old.counts or old.chosen):
        decided[_id_of(old)] = NOBODY
    elif old.counts and (winner := old.recent.position.winner) is not None:
        decided[_id_of(old)] = _players_from(old.record.setup)[winner].id
    return Tally(_wins_from([*reversed(filed), old]), decided)


def _wins_from(oldest_first: list[OldGame]) -> dict[str, int]:
    wins = {
        player.id: won
        for old in oldest_first
        for player, won in zip(_players_from(old.record.setup), old.wins, strict=True)
    }
    return {player: won for player, won in wins.items() if won}


def real_games(shelf_text: str) -> Iterator[Game]:
    return (game for game in _games_on(shelf_text) if not game.practice_from)


def practice(shelf_text: str) -> Iterator[Game]:
    return (game for game in _games_on(shelf_text) if game.practice_from)


def _games_on(shelf_text: str) -> Iterator[Game]:
    entries = lines.read_shelf(shelf_text)
    for index, (day, old) in enumerate(entries):
        midnight = datetime.combine(min(max(day, _DAYS[0]), _DAYS[1]), datetime.min.time())
        # Only the day was stored. A few milliseconds keep the order within it.
        game = _game_from(old, int(midnight.timestamp()) * 1000 + len(entries) - index)
        yield replace(game, seed=old.id, revision=old.revision)


def link_from(packed: bytes, version: str) -> Link:
    record, text = lines.read_link(packed, version)
    game_id = id_from(text)
    players = [
        replace(player, id=id_from(f"{game_id} {seat}")) if player.is_human else player
        for seat, player in enumerate(_players_from(record.setup))
    ]
    return Link(Game(game_id, (_stretch_from(record, players),)), is_anonymous=True)


def _game_from(old: OldGame, time: int) -> Game:
    return Game(
        _id_of(old),
        (_stretch_from(old.record, _players_from(old.record.setup)),),
        time=time,
        coach=old.coach,
        quiet=old.quiet,
        scored=old.is_over and old.counts,
        practice_from=old.record.start if old.chosen else None,
    )


def _id_of(old: OldGame) -> str:
    return id_from(old.id)


def _stretch_from(record: Record, players: list[Player]) -> Stretch:
    return Stretch((), record, next_head_starts=record.setup.head_starts).with_players(players)


def _players_from(setup: Setup) -> list[Player]:
    """A computer with no name keeps the number that it was shown with."""
    players: dict[int, Player] = {}
    for index, seat in sorted(enumerate(setup.seats), key=lambda each: bool(each[1].name)):
        options = (computer(seat.kind, number, seat.name) for number in count(1))
        taken = {player.id for player in players.values()}
        players[index] = (
            person(id_from(seat.name), seat.name)
            if seat.is_human
            else next(x for x in options if x.is_called(setup.names[index]) and x.id not in taken)
        )
    return [players[index] for index in sorted(players)]
