"""Adds another browser's evening to this one. All that was here stays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.evening import changes, rivalry, rotation
from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.link import people_known
from app.evening.world import World


class Room(NamedTuple):
    """Says whether the earlier games, and the rest of an evening, could be stored whole."""

    for_games: Callable[[Sequence[Game]], bool]
    for_the_rest: Callable[[Evening], bool]


class Loaded(NamedTuple):
    evening: Evening
    games_left_out: int
    people_left_out: list[str]
    """The names of those whose wins and records found no room."""


def loaded(evening: Evening, world: World, other: Evening, room: Room) -> Loaded:
    """What does not fit is left out of `other`, starting with the oldest."""
    other = changes.with_people(other, people_known(evening, other))
    news = [each for each in other.games() if not any(map(each.leads_to, evening.games()))]
    whole, game = _with_results(evening, other, news), other.game
    if game and game in news and _gives_way(evening.game, game):
        news.remove(game)
        game = world.reseeded(game, f"backup {world.form}")
        whole = replace(whole, game=game if game.is_over else world.played(game), way_back=None)

    filed = [*{(x.id, x.stretches): x for x in news if not x.is_untouched}.values()]
    wanted = len(filed)
    while filed and not room.for_games(_shelf(evening, filed)):
        filed.pop()
    whole = replace(whole, earlier=_shelf(evening, filed)) if filed else whole

    ours = evening.players()
    people = {**ours, **other.players(), **ours}
    fitted = changes.with_absent(whole, people.values())
    while not room.for_the_rest(fitted) and fitted.absent and fitted.absent[-1].id not in ours:
        fitted = changes.with_absent(fitted, fitted.absent, len(fitted.absent) - 1)
    lost = _scorers(whole) - _scorers(fitted)
    names = [each.called for each in people.values() if each.id in lost]
    return Loaded(fitted, wanted - len(filed), names)


def _gives_way(running: Game | None, game: Game) -> bool:
    is_empty = running is None or (running.is_untouched and not game.is_untouched)
    return is_empty or (running is not None and running.leads_to(game))


def _with_results(evening: Evening, other: Evening, news: Sequence[Game]) -> Evening:
    rivalries, counted = evening.rivalries, set(evening.tally.decided)
    for game in reversed(news):
        if game.scored and not (game.id in counted or evening.tally.knows(game.id)):
            rivalries = rivalry.with_result(rivalries, game)
            counted.add(game.id)
    return replace(
        changes.with_tallies(evening, lambda tally: tally.merged(other.tally)),
        rivalries=rivalry.merged(rivalries, other.rivalries),
        rotation=rotation.led_by(evening.rotation, other.rotation),
    )


def _shelf(evening: Evening, news: Sequence[Game]) -> tuple[Game, ...]:
    """Newest first, without any version that another has overtaken."""
    ours = (each for each in evening.earlier if not any(map(each.leads_to, news)))
    return tuple(sorted([*ours, *news], key=lambda each: each.time, reverse=True))


def _scorers(evening: Evening) -> set[str]:
    return {*evening.tally.wins, *(each.person for each in evening.rivalries)}
