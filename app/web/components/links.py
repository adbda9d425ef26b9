"""The fields that carry games, rules and positions from one page to another."""

from typing import Any

from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.link import link_to
from app.game.rules import Position
from app.game.setup import Setup
from app.game.variants import CUSTOM, VARIANTS, RuleChoice
from app.storage.links import write_link

TURN_TOTALS = range(1000)
"""The turn totals that the lab accepts."""


def token_of(evening: Evening, game: Game) -> str:
    return write_link(link_to(evening, game))


def rule_fields(choice: RuleChoice) -> dict[str, Any]:
    """The fields that describe `choice`, for a form or a URL."""
    fields: dict[str, Any] = {"rules": choice.variant, "goal": choice.goal}
    if VARIANTS[choice.variant].has_bust_face and choice.bust != 1:
        fields["bust"] = choice.bust
    if VARIANTS[choice.variant].has_options:
        fields["penalties"] = choice.penalties
        if choice.penalties == CUSTOM:
            fields |= choice.custom._asdict()
        if choice.single1:
            fields["single1"] = "y"
    if VARIANTS[choice.variant].has_friendly and choice.friendly:
        fields["friendly"] = "y"
    if choice.finishes_the_round:
        fields["ending"] = choice.ending
    return fields


def fixed_fields(setup: Setup) -> dict[str, Any]:
    """The menu's fields for what cannot change once a game has begun."""
    return rule_fields(setup.choice) | {"dice": "own" if setup.own_dice else "app"}


def setup_fields(game: Game) -> dict[str, Any]:
    """The menu's fields for a rematch, without the names."""
    setup = game.next_setup
    fields = fixed_fields(setup) | {"first": setup.first.value}
    for number, seat in enumerate(setup.seats, 1):
        fields |= {f"seat{number}": seat.kind, f"start{number}": setup.opening().totals[number - 1]}
    return fields | ({"coach": "y"} if game.coach else {})


def position_fields(setup: Setup, position: Position) -> dict[str, Any]:
    """The fields that open the lab on `position`, from the active seat's side."""
    fields = rule_fields(setup.choice) | {
        "score": position.total,
        "opponent": min(position.rival_total, TURN_TOTALS[-1]),
        "turn": min(position.turn_total, TURN_TOTALS[-1]),
    }
    if setup.choice.finishes_the_round:
        fields["starter"] = "me" if position.active == setup.starter else "rival"
    return fields
