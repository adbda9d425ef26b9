"""Whole games played straight through the rules."""

import random
from collections.abc import Callable, Sequence

from app.evening.game import Game
from app.evening.link import Link
from app.evening.player import person
from app.evening.stretch import Stretch
from app.game import rules
from app.game.record import Record
from app.game.rules import Action, Move, Position
from app.game.setup import Seat, Setup
from app.game.variants import RuleChoice
from app.storage.games import id_from
from app.storage.links import write_link

Chooser = Callable[[Position], Action]


def humans(choice: RuleChoice, count: int = 2, names: Sequence[str] = ()) -> Setup:
    names = names or [f"Player {number + 1}" for number in range(count)]
    return Setup(tuple(map(Seat, names)), choice)


def game_of(record: Record) -> Game:
    """A game between people, with ids that are made from the record."""
    players = tuple(person(id_from(name), name) for name in record.setup.names)
    return Game(id_from(repr(record)), (Stretch(players, record),))


def token_of(record: Record) -> str:
    return write_link(Link(game_of(record)))


def capped(record: Record) -> Record:
    """As much of a very long game as the app keeps."""
    return game_of(Record(record.setup, record.start)).after(record.moves).record


def played(setup: Setup, choose: Chooser, dice: random.Random, limit: int = 10**6) -> Record:
    """A game up to its win, or up to `limit` moves."""
    start = position = rules.opening(len(setup.seats), setup.starter)
    rolls = list(setup.rules.outcomes)
    moves: list[Move] = []
    while position.winner is None and len(moves) < limit:
        if choose(position) is Action.HOLD:
            moves.append(rules.hold(setup.rules, position))
        else:
            moves.append(rules.roll(setup.rules, position, dice.choice(rolls)))
        position = moves[-1].after
    return Record(setup, start).extended(moves)


def casual(setup: Setup, whim: random.Random) -> Chooser:
    """Before each decision, draws a target from half to one and a half times the break-even."""

    def choose(position: Position) -> Action:
        target = setup.rules.odds.break_even * whim.uniform(0.5, 1.5)
        stop = position.turn_total >= target or rules.hold_wins(setup.rules, position)
        return Action.HOLD if stop else Action.ROLL

    return choose


def holding_at(setup: Setup, target: int) -> Chooser:
    def choose(position: Position) -> Action:
        stop = position.turn_total >= target or rules.hold_wins(setup.rules, position)
        return Action.HOLD if stop else Action.ROLL

    return choose


def endless(setup: Setup, moves: int, dice: random.Random) -> Record:
    """A long game of ordinary turns, in which nobody ever holds to win."""

    def choose(position: Position) -> Action:
        stop = position.turn_total >= 15 and not rules.hold_wins(setup.rules, position)
        return Action.HOLD if stop else Action.ROLL

    return played(setup, choose, dice, moves)
