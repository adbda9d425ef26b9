"""Plays an `app.game.Game`, for the programs that were written against it.

The app itself plays with `app._evening.actions`. Both make their moves in the same way.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app import seating
from app._evening.world import next_moves
from app.analysis.table import Tables
from app.dice import Dice
from app.game import Game
from app.players import POLICIES
from app.record import Record
from app.rules import Action, Position
from app.setup import First, Setup


def needs_table(game: Game) -> bool:
    computers = (POLICIES[seat.kind] for seat in game.setup.seats if not seat.is_human)
    return game.coach or any(policy.needs_table for policy in computers)


@dataclass(frozen=True)
class Referee:
    """Every method returns a game that is over, or that waits for a human."""

    dice: Dice
    tables: Tables

    def start(
        self,
        setup: Setup,
        coach: bool,
        origin: str,
        previous: Game | None = None,
        wins: tuple[int, ...] | None = None,
    ) -> Game:
        """A game under new settings. With no `wins`, the tally stays if the players are the same.

        `origin` decides the dice, and must differ for every game.
        """
        same = previous and previous.setup.seats == setup.seats
        wins = wins or (previous.wins if previous and same else (0,) * len(setup.seats))
        rotating = previous and previous.setup.first is First.ROTATE
        following = previous.starter + 1 if previous and rotating else 0
        game = self._open(setup, coach, origin, wins, following)
        return replace(game, quiet=previous is not None and previous.quiet)

    def rematch(self, game: Game) -> Game:
        again = self._open(game.setup, game.coach, game.stamp, game.wins, game.starter + 1)
        return replace(again, quiet=game.quiet)

    def act(self, game: Game, action: Action) -> Game:
        """Raises `IllegalMoveError` if the game is over."""
        return self._reply(replace(game, replaced=""), action)

    def amend(self, game: Game, setup: Setup) -> Game:
        """The same game, with other names or other kinds of player in the same seats."""
        amended = game.with_record(replace(game.record, setup=setup))
        return self._reply(replace(amended, revision=game.revision + 1))

    def reseat(
        self, game: Game, setup: Setup, origins: seating.Origins, arriving_on: Sequence[int]
    ) -> Game:
        """A new record from where `game` stands, after a join or a leave.

        If `game` is over, that is the start of the next one.
        """
        if game.is_over:
            opened = self._opening(setup, game.stamp, game.starter + 1)
            totals = [
                arriving_on[seat] if old is None else opened.totals[seat]
                for seat, old in enumerate(origins)
            ]
            position, starter = opened._replace(totals=tuple(totals)), opened.active
        else:
            position = seating.position_in(game, origins, arriving_on)
            starter = seating.next_staying(game.starter, origins)
        setup = replace(setup, starter=starter)
        record, wins = Record(setup, position), seating.carried(game.wins, origins)
        counts, game_id = game.counts or game.is_over, self.dice.game_id(game.stamp)
        reseated = Game(game_id, record, record, starter, wins, game.coach, counts=counts)
        chosen = game.chosen and not game.is_over
        return self._reply(replace(reseated, quiet=game.quiet, chosen=chosen))

    def play_from(
        self, setup: Setup, position: Position, origin: str, like: Game | None = None
    ) -> Game:
        """A practice game from `position`, with fresh dice and no tally. Its coach is `like`'s."""
        record, wins = Record(setup, position), (0,) * len(setup.seats)
        game = Game(self.dice.game_id(origin), record, record, position.active, wins)
        if like:
            game = replace(game, coach=like.coach, quiet=like.quiet)
        return self._reply(replace(game, counts=False, chosen=True))

    def try_again(self, practice: Game) -> Game:
        return self.play_from(practice.setup, practice.record.start, practice.stamp, practice)

    def resume(
        self, record: Record, origin: str, running: Game | None = None, filed: Game | None = None
    ) -> Game:
        """Carries an unfinished record on, with fresh dice.

        `filed` is the same game, if it was among this browser's earlier ones. Any other may have
        been finished here already, so its win joins a tally only if that is empty.
        """
        game = filed or Game(
            "", record, record, record.start.active, (0,) * len(record.setup.seats)
        )
        if running and running.replaced != (filed.id if filed else None):
            origins = seating.recognise(record.setup, running.setup)
            game = replace(game, wins=seating.carried(running.wins, origins, game.wins))
        inherits = running is not None and running.counts and self.goes_on_from(filed, running)
        counts = inherits or (filed is not None and filed.counts) or not any(game.wins)
        game = replace(game, id=self.dice.game_id(origin), revision=0, replaced="", counts=counts)
        return self._reply(game.with_record(record))

    def goes_on_from(self, filed: Game | None, running: Game) -> bool:
        """Whether `running` is the unfinished rest of `filed`, after a join or a leave."""
        if filed is None or filed.counts or running.is_over:
            return False
        return running.id == self.dice.game_id(filed.stamp)

    def _open(
        self, setup: Setup, coach: bool, origin: str, wins: tuple[int, ...], next_in_rotation: int
    ) -> Game:
        start = self._opening(setup, origin, next_in_rotation)
        record = Record(replace(setup, starter=start.active), start)
        game = Game(self.dice.game_id(origin), record, record, record.start.active, wins, coach)
        return self._reply(game)

    def _opening(self, setup: Setup, origin: str, next_in_rotation: int) -> Position:
        seats = len(setup.seats)
        starter = {
            First.PLAYER1: 0,
            First.RANDOM: self.dice.starter(self.dice.game_id(origin), seats),
            First.ROTATE: next_in_rotation % seats,
        }[setup.first]
        return setup.opening(starter)

    def _reply(self, game: Game, action: Action | None = None) -> Game:
        return game.after(next_moves(self.dice, self.tables, game.id, game.recent, action))
