"""All that an action takes from outside the evening."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from app.analysis.computers import POLICIES
from app.analysis.solver.table import Tables
from app.evening.game import Game
from app.game import rules
from app.game.dice import Dice
from app.game.rules import Action, Move, Position, Roll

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
        setup, position = game.setup, game.position
        moves: list[Move] = []
        if action is Action.HOLD:
            moves.append(rules.hold(setup.rules, position))
        elif action is Action.ROLL:
            faces = faces or self.dice.roll(game.seed, game.move_count, setup.rules.dice)
            moves.append(rules.roll(setup.rules, position, faces))
        moves += self._replies(game, moves[-1].after if moves else position, len(moves))
        return replace(game.after(moves), time=self.time)

    def _replies(self, game: Game, position: Position, pressed: int) -> Iterator[Move]:
        """Every computer's move, until a person is to play."""
        setup, numbers = game.setup, _move_numbers(game, pressed)
        while not position.is_over and not (seat := setup.seats[position.active]).is_human:
            number = next(numbers)
            if POLICIES[seat.kind].choose(setup.rules, position, self.tables) is Action.HOLD:
                move = rules.hold(setup.rules, position)
            else:
                faces = self.dice.roll(game.seed, number, setup.rules.dice)
                move = rules.roll(setup.rules, position, faces)
            yield move
            position = move.after


def _move_numbers(game: Game, pressed: int) -> Iterator[int]:
    """What decides the computers' next dice, once a person has made `pressed` more moves.

    Entries of real dice are left out, so that correcting one cannot roll a computer's turn again.
    """
    if game.setup.own_dice:
        record = game.record
        by_computers = sum(not game.players[move.seat].is_human for move in record.moves)
        yield from count(record.folded + by_computers)
    else:
        yield from count(game.move_count + pressed)
