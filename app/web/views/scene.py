"""The table at one moment: the players' boxes, and what lies between them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules import Move, Position, Roll
from app.setup import Setup
from app.web.views import narration


class SeatBox(NamedTuple):
    number: int
    name: str
    computer: str
    """The computer's level, or nothing for a human."""
    total: int
    turn_total: int
    active: bool
    winner: bool
    wins: int
    banked: int
    """The points that this seat has just held."""
    bust: bool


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


def scene_of(
    setup: Setup, position: Position, latest: Sequence[Move] = (), wins: Sequence[int] = ()
) -> Scene:
    """`latest` holds the moves to show, oldest first, and at most one for each seat."""
    names = narration.spoken_names(setup)
    over = position.winner is not None
    banked = {move.seat: move.before.turn_total for move in latest if move.roll is None}
    busted = {move.seat for move in latest if move.bust}
    seats = [
        SeatBox(
            number=index + 1,
            name=setup.names[index],
            computer="" if seat.is_human else seat.kind.value,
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
        Event(narration.kind_of(m), narration.sentence_for(m, names[m.seat]), m.roll or ())
        for m in shown
    ] or [Event("opening", f"First to {setup.choice.goal} wins.")]
    return Scene(
        goal=setup.choice.goal,
        rules_title=setup.choice.title,
        seats=seats,
        status=narration.status_of(position, names),
        events=events,
        last_roll=" ".join(map(str, events[-1].faces)),
        over=over,
    )
