"""Whole games played straight through the rules."""

import random
from collections.abc import Callable, Sequence
from datetime import date

from app import rules, shelf
from app._evening.game import Game as EveningGame
from app._evening.player import Player
from app._evening.stretch import Stretch
from app.game import Game
from app.record import Record
from app.rules import Action, Move, Position
from app.setup import Seat, Setup
from app.variants import RuleChoice

Chooser = Callable[[Position], Action]


def humans(choice: RuleChoice, count: int = 2, names: Sequence[str] = ()) -> Setup:
    names = names or [f"Player {number + 1}" for number in range(count)]
    return Setup(tuple(map(Seat, names)), choice)


def game_of(record: Record) -> EveningGame:
    players = tuple(Player(str(seat), name) for seat, name in enumerate(record.setup.names))
    return EveningGame("id", (Stretch(players, record),))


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


def full_released_list(variant: str, seats: int, goal: int) -> list[shelf.Entry]:
    """As many casual games as a `pig_games` cookie of version 1 had room for."""
    setup, dice = humans(RuleChoice(variant, goal), seats), random.Random(1)
    records = [played(setup, casual(setup, dice), dice) for _ in range(shelf.MAX_GAMES)]
    games = (Game(f"{dice.getrandbits(64):016x}", x, x, 0, (1,) * seats) for x in records)
    return shelf.fitted([shelf.Entry(date(2026, 1, 1), game) for game in games])
