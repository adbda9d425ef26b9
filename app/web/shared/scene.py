"""The table at one moment: the players' boxes, and what lies between them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.game import Game
from app.rules import Move, Position, Roll
from app.setup import Setup
from app.strategies import COMPUTERS
from app.web.shared import narration
from app.web.shared.words import _, say


class SeatBox(NamedTuple):
    number: int
    name: str
    computer: str
    """Such as "Computer: easy", or nothing for a human."""
    total: int
    turn_total: int
    active: bool
    winner: bool
    wins: int
    banked: int
    """The points that this seat has just held."""
    bust: bool

    @property
    def has_long_name(self) -> bool:
        return len(self.name) > 14


class Event(NamedTuple):
    kind: str
    sentence: str
    faces: Roll = ()


class Scene(NamedTuple):
    goal: int
    rules_title: str
    seats: list[SeatBox]
    status: str
    events: list[Event]
    last_roll: str
    over: bool

    @property
    def has_long_status(self) -> bool:
        return len(self.status) > 20


def scene_of(
    setup: Setup, position: Position, latest: Sequence[Move] = (), wins: Sequence[int] = ()
) -> Scene:
    """`latest` holds the moves to show, oldest first, and at most one for each seat."""
    over = position.winner is not None
    banked = {move.seat: move.before.turn_total for move in latest if move.roll is None}
    busted = {move.seat for move in latest if move.bust}
    seats = [
        SeatBox(
            number=index + 1,
            name=say(setup.names[index]),
            computer="" if seat.is_human else say(COMPUTERS[seat.kind].label),
            total=position.totals[index],
            turn_total=position.turn_total if index == position.active else 0,
            active=index == position.active and not over,
            winner=index == position.winner,
            wins=wins[index] if wins else 0,
            banked=banked.get(index, 0),
            bust=index in busted,
        )
        for index, seat in enumerate(setup.seats)
    ]
    # There is room for two: the human's own result, and the last computer's.
    shown = [latest[0], latest[-1]] if len(latest) > 1 else latest
    events = [
        Event(narration.kind_of(m), narration.sentence_for(setup, m), m.roll or ()) for m in shown
    ] or [Event("opening", _("First to %(goal)s wins.", goal=setup.choice.goal))]
    return Scene(
        goal=setup.choice.goal,
        rules_title=say(setup.choice.title),
        seats=seats,
        status=narration.status_of(setup, position),
        events=events,
        last_roll=" ".join(map(str, events[-1].faces)),
        over=over,
    )


def moment_of(game: Game | None) -> str:
    """Changes whenever a form changes the game. By it the script tells if a lost press counted."""
    return f"{game.stamp} {game.coach:d}" if game else ""
