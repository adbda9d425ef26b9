"""All that an action takes from outside the evening."""

from dataclasses import replace
from typing import NamedTuple

from app.analysis.computers import POLICIES
from app.analysis.solver.table import Tables
from app.evening.game import Game
from app.game import rules
from app.game.dice import Dice
from app.game.record import Record
from app.game.rules import Action, Move, Roll

ID_LENGTH = 8
"""In hex digits. An evening holds so few ids that two will not be the same."""


class World(NamedTuple):
    dice: Dice
    tables: Tables
    time: int
    """In milliseconds since 1970."""
    form: str
    """The same when one form is sent twice, and different for any other."""

    def new_id(self, source: str) -> str:
        """Derived and not drawn, so that a request which is sent twice has one result."""
        return self.dice.game_id(f"id {source}")[:ID_LENGTH]

    def reseeded(self, game: Game, source: str) -> Game:
        """`game` with fresh dice. `source` must never have been used before."""
        return replace(game, seed=self.dice.game_id(source), revision=0)

    def played(self, game: Game, action: Action | None = None, faces: Roll = ()) -> Game:
        """`game` after the person's `action` and the computers' replies."""
        moves = next_moves(self.dice, self.tables, game.seed, game.recent, action, faces)
        return replace(game.after(moves), time=self.time)


def next_moves(
    dice: Dice, tables: Tables, seed: str, recent: Record, action: Action | None, faces: Roll = ()
) -> list[Move]:
    """The person's `action`, if any, and then every computer's move until a person is to play.

    `faces` are what the person's own dice showed, if they threw any.
    """
    setup, position = recent.setup, recent.position
    moves: list[Move] = []
    while action or (not position.is_over and not setup.seats[position.active].is_human):
        kind = setup.seats[position.active].kind
        if (action or POLICIES[kind].choose(setup.rules, position, tables)) is Action.HOLD:
            moves.append(rules.hold(setup.rules, position))
        else:
            faces = faces or dice.roll(seed, recent.move_count + len(moves), setup.rules.dice)
            moves.append(rules.roll(setup.rules, position, faces))
        position, action, faces = moves[-1].after, None, ()
    return moves
