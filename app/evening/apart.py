"""Games played apart. Each travels in a letter, and a browser keeps the furthest that it has seen.

They lie beside the evening, in a mailbag, and touch it only with their results.
"""

from dataclasses import replace
from typing import NamedTuple

from app.evening import changes, menu, turns
from app.evening.actions import after_move
from app.evening.evening import Evening, Refusal, RefusedError
from app.evening.game import Game
from app.evening.link import Link, as_known
from app.evening.player import Player
from app.evening.stretch import Stretch
from app.evening.world import World
from app.game.record import Record
from app.game.rules import Action, Roll
from app.game.setup import First, Setup


class Letter(NamedTuple):
    """All that a link holds, and so all that is the same in every browser."""

    game: Game
    starter: int
    wins_before: tuple[int, ...]
    """Each seat's wins before this game."""
    key: int = 0
    """Which of the server's keys signs it and decides its dice. The current key is 0."""

    @property
    def wins(self) -> tuple[int, ...]:
        winner = self.game.position.winner
        return tuple(wins + (seat == winner) for seat, wins in enumerate(self.wins_before))


class Kept(NamedTuple):
    """A letter, and this browser's part in its game."""

    letter: Letter
    seats: frozenset[int] = frozenset()
    """The seats that have played here."""
    since: int = 0
    """The number of moves with which it arrived. Those cannot be taken back."""
    to_send: bool = False
    """Whether the next move is to be made elsewhere, or the result is to be sent there."""
    coach: bool = False
    quiet: bool = False
    is_put_away: bool = False

    @property
    def game(self) -> Game:
        """As the board shows it here. Its seed is its id, so its dice are the same everywhere."""
        game = self.letter.game
        return replace(game, seed=f"apart-{game.id}", coach=self.coach, quiet=self.quiet)

    @property
    def is_being_played(self) -> bool:
        return not (self.is_put_away or self.letter.game.is_over)

    def with_game(self, game: Game) -> "Kept":
        return self._replace(letter=self.letter._replace(game=Game(game.id, game.stretches)))


Mailbag = tuple[Kept, ...]
"""The latest comes first. Of two versions of one game, the first is the one that is played."""


class ConflictError(Exception):
    """A letter and this browser disagree about what happened in a game."""

    def __init__(self, known: Kept, letter: Letter) -> None:
        self.known, self.letter = known, letter


class NoRoomError(Exception):
    """This browser cannot keep the letter's game unless its player lets another go."""

    def __init__(self, letter: Letter) -> None:
        self.letter = letter


def find(bag: Mailbag, game_id: str) -> Kept | None:
    return next((each for each in bag if each.letter.game.id == game_id), None)


def finished(bag: Mailbag) -> list[Game]:
    return [each.letter.game for each in bag if each.letter.game.is_over and not each.is_put_away]


def opened(bag: Mailbag, letter: Letter) -> Kept:
    """The game as this browser sees it once it has read the letter. Raises `ConflictError`."""
    known = find(bag, letter.game.id)
    if known and letter.game.leads_to(known.letter.game):
        return known._replace(is_put_away=False)
    if known and not known.letter.game.leads_to(letter.game):
        raise ConflictError(known, letter)
    return _arrived(known or Kept(letter), letter)


def chosen(bag: Mailbag, letter: Letter, follows_it: bool) -> Mailbag:
    """Settles a conflict for the letter's version, or for ours. The other one is put away."""
    try:
        return keeping(bag, opened(bag, letter))
    except ConflictError as conflict:
        ours = conflict.known._replace(is_put_away=False)
    further = (each for each in bag if letter.game.leads_to(each.letter.game))
    theirs = next(further, _arrived(ours, letter))._replace(is_put_away=False)
    played, other = (theirs, ours) if follows_it else (ours, theirs)
    return keeping(keeping(bag, other._replace(is_put_away=True)), played)


def keeping(bag: Mailbag, kept: Kept, instead_of: Kept | None = None) -> Mailbag:
    """`kept` comes first, in place of any version that it has overtaken."""
    overtaken = (instead_of or kept).letter.game, kept.letter.game
    return kept, *(each for each in bag if not any(map(each.letter.game.leads_to, overtaken)))


def put_away(bag: Mailbag, game_id: str) -> Mailbag:
    """It is still known, so its link goes on from where it stands."""
    return tuple(
        each._replace(is_put_away=True) if each.letter.game.id == game_id else each for each in bag
    )


def start(evening: Evening, bag: Mailbag, world: World, choices: menu.Choices) -> Kept:
    """A game from the menu. The first person in it is taken to be the one at this browser."""
    source = f"apart {world.form} {choices}"
    seating = menu.seating(evening, choices.rows, lambda n: world.new_id(f"{source} {n}"), False)
    players, game_id = seating.players, world.new_id(source)
    wins = tuple(0 if choices.reset else evening.tally.of(each.id) for each in players)
    letter = _opening(world, game_id, players, menu.setup_of(evening, choices, players), 0, wins)
    seat = next(seat for seat, each in enumerate(players) if each.is_human)
    return find(bag, game_id) or _begun(Kept(letter, frozenset([seat]), coach=choices.coach), world)


def rematch(bag: Mailbag, kept: Kept, world: World) -> Kept:
    """Whoever asks for it, in whichever browser, it is the same game."""
    old, game = kept.letter, kept.game
    if not game.is_over:
        raise RefusedError(Refusal.STALE)
    game_id = world.new_id(f"after {game.id}")
    letter = _opening(world, game_id, game.players, game.setup, old.starter + 1, old.wins)
    fresh = kept._replace(letter=letter._replace(key=old.key))
    return find(bag, game_id) or _begun(fresh, world)


def move(kept: Kept, world: World, action: Action, faces: Roll) -> Kept:
    """Roll or Hold. The computers then reply."""
    seat = kept.game.position.active
    if kept.to_send and not kept.game.is_over:
        raise RefusedError(Refusal.STALE)
    game = after_move(kept.game, world, action, faces)
    moved = kept.with_game(game)._replace(seats=kept.seats | {seat})
    if not game.is_over and game.position.active == seat:
        return moved
    # A turn keeps the dice with which it began. Between turns the game can move to a newer key.
    return moved._replace(letter=moved.letter._replace(key=0), to_send=True)


def settled(kept: Kept) -> Kept:
    """Once a rematch counts its win, no move of it can be taken back."""
    return kept._replace(since=kept.game.move_count)


def play_here(kept: Kept) -> Kept:
    return kept._replace(to_send=False)


def can_take_back(kept: Kept) -> bool:
    """A computer's reply would show a person their own next rolls, as the dice never change."""
    moves = turns.moves_to_take_back(kept.game.recent)
    is_ours = bool(moves) and kept.game.move_count - len(moves) >= kept.since
    return is_ours and (len(moves) == 1 or kept.game.setup.own_dice)


def take_back(kept: Kept) -> Kept:
    if not can_take_back(kept):
        raise RefusedError(Refusal.NO_HOLD)
    moves = turns.moves_to_take_back(kept.game.recent)
    return kept.with_game(kept.game.before_last(len(moves)))._replace(to_send=False)


def with_result(evening: Evening, game: Game, time: int) -> Evening:
    """A finished game joins the earlier games, and its first result joins the tally."""
    game = as_known(evening, Link(game)).game
    if game.winner is None or any(map(game.leads_to, evening.versions_of(game.id))):
        return evening
    winner, scored = game.winner.id, game.id not in evening.tally.decided
    evening = changes.with_tallies(evening, lambda tally: tally.with_win(game.id, winner))
    evening = changes.renamed(evening, game.cast)
    evening = changes.filed(evening, replace(game, scored=scored, time=time))
    return changes.with_absent(evening, evening.players().values())


def without_result(evening: Evening, game: Game) -> Evening:
    """The move that ended `game` has been taken back."""
    game = as_known(evening, Link(game)).game
    undone = [each for each in evening.earlier if game.leads_to(each)]
    if any(each.scored for each in undone):
        evening = changes.with_tallies(evening, lambda tally: tally.without_win(game.id))
    return replace(evening, earlier=tuple(each for each in evening.earlier if each not in undone))


def _arrived(known: Kept, letter: Letter) -> Kept:
    """In a group's chat a link also reaches those whose turn it is not. They are left to wait."""
    position = letter.game.position
    is_anothers = bool(known.seats) and position.active not in known.seats and not position.is_over
    since = letter.game.move_count
    return known._replace(letter=letter, since=since, to_send=is_anothers, is_put_away=False)


def _opening(
    world: World,
    game_id: str,
    players: tuple[Player, ...],
    setup: Setup,
    next_in_turn: int,
    wins: tuple[int, ...],
) -> Letter:
    starter = {
        First.PLAYER1: 0,
        First.RANDOM: world.dice.starter(game_id, len(players)),
        First.ROTATE: next_in_turn % len(players),
    }[setup.first]
    record = Record(replace(setup, starter=starter), setup.opening(starter))
    return Letter(Game(game_id, (Stretch(players, record),)), starter, wins)


def _begun(kept: Kept, world: World) -> Kept:
    """Once any computers that sit before the first person have played."""
    played = kept.with_game(world.played(kept.game))
    arrived = _arrived(kept, played.letter)
    return arrived._replace(to_send=arrived.to_send or played.game.is_over)
