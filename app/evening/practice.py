"""What a person can do on the practice board. None of it changes anything but `practice`."""

from dataclasses import replace

from app.evening import actions
from app.evening.evening import Evening, Refusal, RefusedError
from app.evening.game import Game
from app.evening.link import Link, as_known
from app.evening.stretch import Stretch
from app.evening.world import World
from app.game.record import Record
from app.game.rules import Action, Position, legal_actions

MAX_GAMES = 3


def play_from(evening: Evening, world: World, link: Link, move_count: int) -> Evening:
    """A practice game from where the link's game stood after that many moves."""
    link = as_known(evening, link)
    stretch = link.game.stretch_after(move_count)
    position = stretch.record.position_after(move_count - stretch.record.folded)
    if position.is_over:
        raise RefusedError(Refusal.FINISHED)
    if not link.is_believable:
        raise RefusedError(Refusal.IMPOSSIBLE)
    like = evening.game or next(iter(evening.practice), None)
    return _opened(evening, world, stretch, position, like)


def try_again(evening: Evening, world: World) -> Evening:
    game = evening.practising
    return _opened(evening, world, game.stretches[-1], game.practice_from or game.position, game)


def carry_on(evening: Evening, world: World, link: Link) -> Evening:
    """Puts the link's practice game on the board, as far on as this browser knows it."""
    link = as_known(evening, link)
    game = next((each for each in evening.kept_practice() if each.id == link.game.id), link.game)
    if link.game.is_over:
        raise RefusedError(Refusal.FINISHED)
    if not link.is_believable:
        raise RefusedError(Refusal.IMPOSSIBLE)
    game = world.reseeded(game, _source(evening, world))
    return _on_the_board(evening, game if game.is_over else world.played(game))


def move(evening: Evening, world: World, action: Action) -> Evening:
    if action not in legal_actions(evening.practising.position):
        raise RefusedError(Refusal.PRACTICE_OVER)
    return _on_the_board(evening, world.played(evening.practising, action))


def take_back(evening: Evening, world: World) -> Evening:
    return _on_the_board(evening, actions.taken_back(evening.practising, world))


def set_coach(evening: Evening, coach: bool, quiet: bool) -> Evening:
    return _on_the_board(evening, replace(evening.practising, coach=coach, quiet=quiet))


def _opened(
    evening: Evening, world: World, seats: Stretch, position: Position, like: Game | None
) -> Evening:
    """The new game has the coach of `like`, and always the app's dice."""
    source = _source(evening, world)
    stretch = Stretch(seats.players, Record(replace(seats.record.setup, own_dice=False), position))
    game = Game(world.new_id(source), (stretch,), practice_from=position)
    if like:
        game = replace(game, coach=like.coach, quiet=like.quiet)
    return _on_the_board(evening, world.played(world.reseeded(game, source)))


def _source(evening: Evening, world: World) -> str:
    return f"practice {evening.practice[0].stamp if evening.practice else world.form}"


def _on_the_board(evening: Evening, game: Game) -> Evening:
    others = (each for each in evening.practice if each.id != game.id and not each.is_untouched)
    deleted = "" if evening.deleted == game.id else evening.deleted
    return replace(evening, practice=(game, *others)[:MAX_GAMES], deleted=deleted)
