"""Moves in plain words."""

import unicodedata
from functools import lru_cache

from app.rules import Move, Position, Roll
from app.setup import Setup


@lru_cache(maxsize=1024)
def spoken_names(setup: Setup) -> tuple[str, ...]:
    """The names, safe to put in a sentence: a right-to-left one must not reorder its neighbours."""

    def isolated(name: str) -> str:
        right_to_left = any(unicodedata.bidirectional(each) in {"R", "AL", "AN"} for each in name)
        return f"\u2068{name}\u2069" if right_to_left else name

    return tuple(map(isolated, setup.names))


def faces_in_words(roll: Roll) -> str:
    """Such as "a 4", "double 6" or "1 and 4"."""
    if len(roll) == 1:
        return f"a {roll[0]}"
    return f"double {roll[0]}" if roll[0] == roll[1] else f"{roll[0]} and {roll[1]}"


def loss_in_words(from_turn: int, from_total: int) -> str:
    losses = []
    if from_turn:
        losses.append(f"{from_turn} from this turn")
    if from_total:
        losses.append(f"{from_total} from the total")
    return " and ".join(losses) or "the turn, but no points"


def effect_of(move: Move) -> str:
    """What a move did, to follow the mover's name."""
    turn_total = move.before.turn_total
    if move.bust:
        return f"loses {loss_in_words(turn_total, move.penalty)}"
    if move.roll:
        gain = move.after.turn_total - turn_total
        bonus = "" if gain == sum(move.roll) else f" for {gain}"
        return f"rolls {faces_in_words(move.roll)}{bonus}: turn total {move.after.turn_total}"
    if move.after.winner is not None:
        return f"holds {turn_total} and reaches {move.total}"
    return f"holds {turn_total}, for a total of {move.total}" if turn_total else "passes"


def sentence_for(move: Move, name: str) -> str:
    if move.bust and move.roll:
        faces = faces_in_words(move.roll)
        cause = faces.capitalize() if faces.startswith("double") else f"Rolled {faces}"
        return f"{cause}: {name} {effect_of(move)}."
    return f"{name} {effect_of(move)}."


def turn_of(name: str) -> str:
    return f"{name}’s turn"


def status_of(position: Position, names: tuple[str, ...]) -> str:
    name = names[position.active]
    return turn_of(name) if position.winner is None else f"{name} wins!"


def kind_of(move: Move) -> str:
    """Which look and sound a move gets."""
    if move.roll:
        return "bust" if move.bust else "roll"
    return "hold" if move.after.winner is None else "win"
