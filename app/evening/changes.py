"""The steps that the actions are made of.

The running game changes only through `advanced`, `rewound`, `edited` and `replaced`. They are the
one place where a win is counted, a game is filed and a way back is offered.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from app.evening import rivalry, rotation
from app.evening.evening import Evening, WayBack
from app.evening.game import Game
from app.evening.player import Player
from app.evening.tally import Tally
from app.game.setup import First

MAX_ABSENT = 20
"""Beyond this many, the absent player who played longest ago is forgotten, with their wins."""


def advanced(evening: Evening, game: Game) -> Evening:
    """`game` is on the board. If it has just been won, it is counted and filed."""
    if not game.is_over:
        return replace(evening, game=game)
    evening, game = counted(evening, game)
    return filed(replace(begun(evening), game=game), game)


def counted(evening: Evening, game: Game) -> tuple[Evening, Game]:
    """The tally and the rivalries have the result of `game`, unless it has had one already."""
    winner = game.winner
    if winner is None or game.scored or game.practice_from or game.id in evening.tally.decided:
        return evening, game
    evening = with_tallies(evening, lambda tally: tally.with_win(game.id, winner.id))
    rivalries = rivalry.with_result(evening.rivalries, game)
    return replace(evening, rivalries=rivalries), replace(game, scored=True)


def rewound(evening: Evening, game: Game) -> Evening:
    """The running game is set back to `game`. If it had been won, that is undone."""
    ended = evening.running
    if ended.is_over:
        earlier = [
            each
            for each in evening.earlier
            if not (ended.leads_to(each) and each.scored == ended.scored)
        ]
        evening = replace(evening, earlier=tuple(earlier))
    if ended.scored:
        evening = with_tallies(evening, lambda tally: tally.without_win(ended.id))
        evening = replace(evening, rivalries=rivalry.without_result(evening.rivalries, ended))
    return replace(evening, game=replace(game, scored=False))


def edited(evening: Evening, game: Game, tally: Tally) -> Evening:
    """The running game and the tally after Save. One press undoes new seats or a reset."""
    old, known, way_back = evening.running, evening.players(), evening.way_back
    old_tally = evening.tally if tally != evening.tally else None
    if way_back and way_back.game and old.is_untouched:
        way_back = way_back._replace(tally=way_back.tally or old_tally)
    elif game.ids != old.ids or old_tally:
        way_back = WayBack(seats=game.ids != old.ids, tally=old_tally)
    return with_absent(replace(evening, game=game, tally=tally, way_back=way_back), known.values())


def replaced(evening: Evening, game: Game, tally: Tally) -> Evening:
    """`game` and `tally` take the place of the running ones, which one press can bring back."""
    old, known = evening.game, evening.players()
    way_back = _way_back_from(evening, game, tally)
    resumed = [each for each in evening.kept() if not each.is_over and each.leads_to(game)]
    rest = tuple(each for each in evening.earlier if each not in resumed)
    evening = replace(evening, game=game, tally=tally, way_back=way_back, earlier=rest)
    # A finished game was filed when it was won. One in which nobody has moved is filed only if the
    # way back needs it.
    if old and not old.is_over and way_back and way_back.game == old.id:
        evening = filed(evening, old)
    return with_absent(evening, known.values())


def _way_back_from(evening: Evening, game: Game, tally: Tally) -> WayBack | None:
    old, offered = evening.game, evening.way_back or WayBack()
    if old is None:
        return None
    old_tally = evening.tally if tally != evening.tally else None
    if not (old.is_over or old.is_untouched):
        return WayBack(old.id, tally=old_tally, rotation=evening.rotation)
    # Pressing New game twice must not lose the way back to what came before both.
    old_tally = offered.tally or old_tally
    if offered.game:
        return WayBack(offered.game, tally=old_tally, rotation=offered.rotation)
    shown = (old_tally or tally).among(old.ids).wins
    if shown == tally.among({*old.ids} & {*game.ids}).wins:
        return None  # No move and no win has been lost, so there is nothing to go back to.
    if old.is_over and not any(map(old.leads_to, evening.kept())):
        return WayBack(tally=old_tally) if old_tally else None  # The game has been forgotten.
    return WayBack(old.id, tally=old_tally, rotation=evening.rotation)


def filed(evening: Evening, game: Game) -> Evening:
    """`game` is the newest earlier game, in place of any version of it that it has overtaken."""
    if game.practice_from:  # A cookie of version 3 could have a practice game on the main board.
        return replace(evening, practice=(game, *(g for g in evening.practice if g.id != game.id)))
    if not game.is_untouched or game.id == evening.deleted:
        evening = purged(evening)
    kept = evening.earlier
    scored = game.scored or any(each.scored and each.leads_to(game) for each in kept)
    way_back = evening.way_back.game if evening.way_back else ""
    others = [
        each
        for each in kept
        if not each.leads_to(game) and (each.id == way_back or not each.is_untouched)
    ]
    return replace(evening, earlier=(replace(game, scored=scored), *others))


def purged(evening: Evening) -> Evening:
    """The deleted game goes for good."""
    if not evening.deleted:
        return evening
    earlier, practice = tuple(evening.kept()), tuple(evening.kept_practice())
    return replace(evening, earlier=earlier, practice=practice, deleted="")


def begun(evening: Evening) -> Evening:
    """Sends the running game's starter to the back of the queue, unless that has been done.

    It is not done when the game opens, so that a change of settings costs nobody their start.
    """
    game = evening.running
    if not game.is_untouched:
        return evening
    is_rotating = game.setup.first is First.ROTATE
    queue = rotation.after_start(evening.rotation, game.ids, game.starter.id, is_rotating)
    return replace(evening, rotation=queue)


def renamed(evening: Evening, named: Iterable[Player]) -> Evening:
    """Those people among `named` who have new names have them in every game."""
    known = evening.players()
    players = {
        each.id: each for each in named if each.is_human and known.get(each.id, each) != each
    }
    return _in_every_game(evening, players) if players else evening


def with_people(evening: Evening, changed: Mapping[str, Player]) -> Evening:
    """Whoever has one of these ids turns out to be that player, who gets all that they had."""
    ids = {old: player.id for old, player in changed.items()}
    evening = with_tallies(evening, lambda tally: tally.with_ids(ids))
    return replace(
        _in_every_game(evening, changed),
        rotation=rotation.with_ids(evening.rotation, ids),
        rivalries=rivalry.with_ids(evening.rivalries, ids),
    )


def _in_every_game(evening: Evening, players: Mapping[str, Player]) -> Evening:
    return replace(
        evening,
        game=evening.game and evening.game.with_players(players),
        absent=tuple(players.get(each.id, each) for each in evening.absent),
        earlier=tuple(game.with_players(players) for game in evening.earlier),
        practice=tuple(game.with_players(players) for game in evening.practice),
    )


def with_tallies(evening: Evening, change: Callable[[Tally], Tally]) -> Evening:
    """The tally that the way back would restore changes too, or going back would lose a win."""
    way_back = evening.way_back
    if way_back and way_back.tally:
        way_back = way_back._replace(tally=change(way_back.tally))
    return replace(evening, tally=change(evening.tally), way_back=way_back)


def with_absent(evening: Evening, known: Iterable[Player], most: int = MAX_ABSENT) -> Evening:
    """Those of `known` who have wins or a rivalry are remembered, even once their games go."""
    cast = {player.id for player in evening.game.cast} if evening.game else set()
    wanted = {*evening.tally.wins, *(each.person for each in evening.rivalries)}
    if evening.way_back and evening.way_back.tally:
        wanted |= {*evening.way_back.tally.wins}
    absent = [player for player in known if player.id in wanted - cast][:most]
    present = cast | {player.id for player in absent}
    evening = with_tallies(evening, lambda tally: tally.of_only(present))
    rivalries = tuple(each for each in evening.rivalries if each.person in present)
    return replace(evening, absent=tuple(absent), rivalries=rivalries)
