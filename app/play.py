"""Advances a game by one human action, and by the computer turns that follow it."""

from dataclasses import dataclass

from app import rules
from app.analysis.table import Tables
from app.dice import Dice
from app.game import Game
from app.players import POLICIES
from app.record import Record
from app.rules import Action, Move, Position
from app.setup import First, Setup


def needs_table(game: Game) -> bool:
    computers = (POLICIES[seat.kind] for seat in game.setup.seats if not seat.is_human)
    return game.coach or any(policy.needs_table for policy in computers)


@dataclass(frozen=True)
class Referee:
    """Every method returns a game that is over, or that waits for a human."""

    dice: Dice
    tables: Tables

    def start(self, setup: Setup, coach: bool, origin: str, previous: Game | None = None) -> Game:
        """A game under new settings. The tally carries over if the players are the same.

        `origin` decides the dice, and must differ for every game.
        """
        wins = (0,) * len(setup.seats)
        if previous and previous.setup.seats == setup.seats:
            wins = previous.wins
        return self._open(setup, coach, origin, wins, next_in_rotation=0)

    def rematch(self, game: Game) -> Game:
        following = (game.starter + 1) % len(game.setup.seats)
        return self._open(game.setup, game.coach, game.stamp, game.wins, following)

    def act(self, game: Game, action: Action) -> Game:
        """Raises `IllegalMoveError` if the game is over."""
        return self._reply(game, [self._move(game, game.position, action, 0)])

    def _open(
        self, setup: Setup, coach: bool, origin: str, wins: tuple[int, ...], next_in_rotation: int
    ) -> Game:
        game_id = self.dice.game_id(origin)
        starter = {
            First.PLAYER1: 0,
            First.RANDOM: self.dice.starter(game_id, len(setup.seats)),
            First.ROTATE: next_in_rotation,
        }[setup.first]
        record = Record(setup, rules.opening(len(setup.seats), starter))
        return self._reply(Game(game_id, record, record, starter, wins, coach), [])

    def _reply(self, game: Game, moves: list[Move]) -> Game:
        setup = game.setup
        position = moves[-1].after if moves else game.position
        while position.winner is None and not (seat := setup.seats[position.active]).is_human:
            action = POLICIES[seat.kind].choose(setup.rules, position, self.tables)
            moves.append(self._move(game, position, action, len(moves)))
            position = moves[-1].after
        return game.after(moves)

    def _move(self, game: Game, position: Position, action: Action, moves_since: int) -> Move:
        game_rules = game.setup.rules
        if action is Action.HOLD:
            return rules.hold(game_rules, position)
        faces = self.dice.roll(game.id, game.record.move_count + moves_since, game_rules.dice)
        return rules.roll(game_rules, position, faces)
