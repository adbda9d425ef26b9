"""Games played apart. A letter holds all of one, and any two letters of a series can be merged.

So links, browsers and the relay may each have a letter, in any order, and still come to agree.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from app.evening import menu, turns
from app.evening.actions import after_move
from app.evening.evening import Evening, Refusal, RefusedError
from app.evening.game import Game
from app.evening.player import Player, computer, person
from app.evening.stretch import Stretch
from app.evening.world import World
from app.game.record import Record
from app.game.rules import Action, Roll
from app.game.setup import First, Setup

STAND_IN = "steady"
"""The computer that plays for someone who has gone."""


class Claim(NamedTuple):
    """Which browser has a person's seat. Of two claims to one seat, the greater stands."""

    times: int = 0
    """How often the seat has been taken."""
    holder: str = ""
    serial: int = 0
    """The letter's, when the seat was taken from another browser."""


class Chair(NamedTuple):
    """A seat, and the player whom it belongs to even while a computer stands in."""

    player: Player
    claim: Claim = Claim()
    wins: int = 0
    """Before this game."""


class Letter(NamedTuple):
    """All that a link holds, and so all that is the same in every browser."""

    series: str
    """An id that lasts through every rematch."""
    serial: int
    """It grows with every change to the game, a Take back and a rematch too."""
    game: Game
    chairs: tuple[Chair, ...]
    starter: int
    key: int = 0
    """Which of the server's keys signs it and decides its dice. The current key is 0."""

    @property
    def playing(self) -> Game:
        """The game with its dice, which are the same everywhere, and a stamp for each serial."""
        revision = self.serial - self.game.move_count
        return replace(self.game, seed=f"apart-{self.game.id}", revision=revision)

    @property
    def wins(self) -> tuple[int, ...]:
        """A computer that stands in wins for nobody."""
        return tuple(each.wins + (each.player == self.game.winner) for each in self.chairs)

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.player.is_human]

    @property
    def free(self) -> list[int]:
        return [seat for seat in self.held_by("") if not self.has_gone(seat)]

    @property
    def is_unplayed(self) -> bool:
        """Whether nothing would be lost with it: nobody has come, and no person has moved."""
        has_no_guest = len({self.chairs[seat].claim.holder for seat in self.people} - {""}) <= 1
        return has_no_guest and self.serial == self.game.move_count and self.game.is_untouched

    def held_by(self, holder: str) -> list[int]:
        return [seat for seat in self.people if self.chairs[seat].claim.holder == holder]

    def seats_of(self, holder: str) -> list[int]:
        """Those that this browser may move for. With one seat free, a newcomer simply plays."""
        return self.held_by(holder) or (self.free if len(self.free) == 1 else [])

    def has_gone(self, seat: int) -> bool:
        return self.chairs[seat].player.is_human and not self.game.players[seat].is_human


def merged(first: Letter, *others: Letter | None) -> Letter:
    """The furthest game, with the latest claims and names. In a tie, the earlier letter stands."""
    letters = [first, *filter(None, others)]
    furthest = max(letters, key=lambda each: each.serial)
    if len({each.chairs for each in letters}) == 1:
        return furthest
    chairs = [
        chair._replace(
            claim=max(each.claim for each in same),
            player=max((each.player for each in same), key=lambda x: (x.renames, x.name)),
        )
        for chair, *same in zip(furthest.chairs, *(x.chairs for x in letters), strict=True)
    ]
    return _with_chairs(furthest, chairs)


def start(evening: Evening, world: World, choices: menu.Choices, series: str) -> Letter:
    """A game from the menu, with a tally and with people of its own."""
    seated = menu.players_for(evening, choices)
    players = (
        replace(each, id=world.new_id(f"{series} {seat}"), renames=0, skill="")
        if each.is_human
        else each
        for seat, each in enumerate(seated)
    )
    letter = Letter(series, 0, Game("", ()), tuple(map(Chair, players)), -1)
    setup = menu.setup_of(evening, choices, seated)
    return _opened(letter, world, world.new_id(series), [x.player for x in letter.chairs], setup)


def rematch(letter: Letter, world: World, holder: str) -> Letter:
    """Whoever asks for it, in whichever browser, it is the same game."""
    letter, game = _seated(letter, holder), letter.game
    if not game.is_over:
        raise RefusedError(Refusal.STALE)
    chairs = (x._replace(wins=wins) for x, wins in zip(letter.chairs, letter.wins, strict=True))
    letter = letter._replace(chairs=tuple(chairs), serial=letter.serial + 1)
    return _opened(letter, world, world.new_id(f"after {game.id}"), game.players, game.next_setup)


def move(letter: Letter, world: World, holder: str, action: Action, faces: Roll) -> Letter:
    """Roll or Hold. The computers then reply."""
    letter, seat = _seated(letter, holder), letter.game.position.active
    if seat not in letter.held_by(holder) and not letter.game.is_over:
        raise RefusedError(Refusal.NOT_YOURS)
    moved = _followed_by(letter, after_move(letter.playing, world, action, faces))
    # A turn keeps the dice with which it began. Between turns the game can move to a newer key.
    return moved if moved.game.position.active == seat else moved._replace(key=0)


def can_take_back(letter: Letter, holder: str) -> bool:
    """A computer's reply would show a person their own next rolls, as the dice never change."""
    moves = turns.moves_to_take_back(letter.game.recent)
    is_ours = bool(moves) and moves[0].seat in letter.held_by(holder)
    return is_ours and (len(moves) == 1 or letter.game.setup.own_dice)


def take_back(letter: Letter, holder: str) -> Letter:
    if not can_take_back(letter, holder):
        raise RefusedError(Refusal.NO_HOLD)
    moves = turns.moves_to_take_back(letter.game.recent)
    return _followed_by(letter, letter.game.before_last(len(moves)))


def take_seat(letter: Letter, world: World, holder: str, seat: int, name: str = "") -> Letter:
    """It may be someone else's, as after a change of phones. `name` is the player's own."""
    if seat not in letter.people:
        raise RefusedError(Refusal.NO_SEAT)
    player, claim, wins = letter.chairs[seat]
    if name and name != player.called:
        others = (*letter.game.cast, *(each.player for each in letter.chairs))
        if any(each.id != player.id and each.is_called(name) for each in others):
            raise RefusedError(Refusal.NAME_TAKEN)
        player = person(player.id, name, player.renames + 1)
    claim = (
        claim
        if claim.holder == holder
        else Claim(claim.times + 1, holder, letter.serial * bool(claim.times))
    )
    chairs = (*letter.chairs[:seat], Chair(player, claim, wins), *letter.chairs[seat + 1 :])
    letter = _with_chairs(letter, chairs)
    return _handed_to(letter, world, seat, player) if letter.has_gone(seat) else letter


def go_on_without(letter: Letter, world: World, holder: str, seat: int) -> Letter:
    """A computer stands in, until the player takes their seat again."""
    playing = [
        each for each in letter.held_by(holder) if each != seat and not letter.has_gone(each)
    ]
    if not playing or seat not in letter.people or letter.has_gone(seat):
        raise RefusedError(Refusal.NO_SEAT)
    others = (*letter.game.players, *(each.player for each in letter.chairs))
    stand_ins = (computer(STAND_IN, number) for number in count(1))
    is_new = (
        x for x in stand_ins if not any(y.id == x.id or y.is_called(x.called) for y in others)
    )
    return _handed_to(letter, world, seat, next(is_new))


def _seated(letter: Letter, holder: str) -> Letter:
    """A first press takes the one free seat."""
    if letter.held_by(holder):
        return letter
    if not letter.seats_of(holder):
        raise RefusedError(Refusal.NOT_YOURS)
    return with_claims(letter, holder, letter.free)


def with_claims(letter: Letter, holder: str, seats: Sequence[int]) -> Letter:
    """Those of `seats` that nobody has taken are this browser's."""
    chairs = (
        chair._replace(claim=Claim(1, holder)) if seat in seats and not chair.claim.times else chair
        for seat, chair in enumerate(letter.chairs)
    )
    return letter._replace(chairs=tuple(chairs))


def _with_chairs(letter: Letter, chairs: Sequence[Chair]) -> Letter:
    """If two people have given themselves one name at once, both keep their old ones."""
    named = {new.player.id: new.player for new in chairs if new.player not in letter.game.cast}
    game = letter.game.with_players(named)
    if game is letter.game and named.keys() & {each.id for each in game.cast}:
        chairs = [x._replace(player=y.player) for x, y in zip(chairs, letter.chairs, strict=True)]
    return letter._replace(game=game, chairs=tuple(chairs))


def _handed_to(letter: Letter, world: World, seat: int, player: Player) -> Letter:
    game = letter.playing
    if game.is_over:
        raise RefusedError(Refusal.OVER)
    last, players = game.stretches[-1], (*game.players[:seat], player, *game.players[seat + 1 :])
    record = Record(replace(game.setup, head_starts=()), game.position, folded=game.move_count)
    stretch = replace(last, record=record, sources=tuple(range(len(players))))
    handed = game.with_stretches(*game.stretches, stretch.with_players(players))
    return _followed_by(letter._replace(serial=letter.serial + 1), world.played(handed))


def _followed_by(letter: Letter, game: Game) -> Letter:
    serial = letter.serial + abs(game.move_count - letter.game.move_count)
    game = Game(game.id, game.stretches, known_recent=game.known_recent)
    return letter._replace(serial=serial, game=game)


def _opened(
    letter: Letter, world: World, game_id: str, players: Sequence[Player], setup: Setup
) -> Letter:
    """Once any computers that sit before the first person have played."""
    starter = {
        First.PLAYER1: 0,
        First.RANDOM: world.dice.starter(game_id, len(players)),
        First.ROTATE: (letter.starter + 1) % len(players),
    }[setup.first]
    record = Record(replace(setup, starter=starter), setup.opening(starter))
    stretch = Stretch(tuple(players), record, next_head_starts=setup.head_starts)
    opened = letter._replace(game=Game(game_id, (stretch,)), starter=starter)
    return _followed_by(opened, world.played(opened.playing))
