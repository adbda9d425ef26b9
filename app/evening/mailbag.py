"""The games played apart that one browser keeps, beside its evening and its tally."""

from dataclasses import replace
from typing import NamedTuple

from app.evening import changes
from app.evening.apart import Letter
from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.link import Link, as_known


class Kept(NamedTuple):
    """A letter, and how this browser shows it."""

    letter: Letter
    coach: bool = False
    quiet: bool = False
    is_put_away: bool = False
    played: frozenset[int] = frozenset()
    """The seats that played here before letters held claims. Opening the game claims them."""

    @property
    def game(self) -> Game:
        return replace(self.letter.playing, coach=self.coach, quiet=self.quiet)

    @property
    def is_being_played(self) -> bool:
        return not (self.is_put_away or self.letter.game.is_over or self.letter.is_unplayed)


Mailbag = tuple[Kept, ...]
"""The latest comes first."""


class NoRoomError(Exception):
    """This browser cannot keep the letter's game unless its player lets another go."""

    def __init__(self, letter: Letter) -> None:
        self.letter = letter


def find(bag: Mailbag, series: str) -> Kept | None:
    return next((each for each in bag if each.letter.series == series), None)


def keeping(bag: Mailbag, kept: Kept) -> Mailbag:
    return kept, *(each for each in bag if each.letter.series != kept.letter.series)


def put_away(bag: Mailbag, game_id: str) -> Mailbag:
    """It is still known, so its link goes on from where it stands."""
    return tuple(
        each._replace(is_put_away=True) if game_id in {each.letter.series, each.game.id} else each
        for each in bag
    )


def with_ending(evening: Evening, game: Game, time: int) -> Evening:
    """The earlier games have this game's ending if it has one, and no other ending of it."""
    game = as_known(evening, Link(game)).game
    others = tuple(each for each in evening.earlier if each.id != game.id)
    evening = replace(evening, earlier=others)
    return changes.filed(evening, replace(game, time=time)) if game.is_over else evening
