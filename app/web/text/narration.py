"""Moves in plain words. Each kind of roll and of loss has a whole sentence of its own."""

import unicodedata
from enum import Enum, auto

from markupsafe import Markup, escape

from app.evening.game import Game
from app.evening.player import DEFAULT_NUMBERS
from app.game.messages import Message
from app.game.rules import Move, Position, Roll
from app.game.setup import Setup
from app.web.text.words import _, listed, say


class Throw(Enum):
    """How a roll is named."""

    ONE_DIE = auto()
    DOUBLE = auto()
    MIXED = auto()

    @classmethod
    def of(cls, roll: Roll) -> "Throw":
        if len(roll) == 1:
            return cls.ONE_DIE
        return cls.DOUBLE if roll[0] == roll[1] else cls.MIXED


class Loss(Enum):
    """What a bust takes: whether points from the turn total, and whether from the total."""

    NOTHING = False, False
    TURN = True, False
    TOTAL = False, True
    BOTH = True, True

    @classmethod
    def of(cls, from_turn: int, from_total: int) -> "Loss":
        return cls((from_turn > 0, from_total > 0))


_FACES = {
    # Translators: these three name a roll within a sentence or a list.
    Throw.ONE_DIE: Message("a %(face)s"),
    Throw.DOUBLE: Message("double %(face)s"),
    Throw.MIXED: Message("%(face)s and %(other)s"),
}
_GAINS = {
    Throw.ONE_DIE: Message("%(name)s rolls a %(face)s: turn total %(turn)s."),
    Throw.DOUBLE: Message("%(name)s rolls double %(face)s: turn total %(turn)s."),
    Throw.MIXED: Message("%(name)s rolls %(face)s and %(other)s: turn total %(turn)s."),
}
_BONUSES = {
    Throw.ONE_DIE: Message("%(name)s rolls a %(face)s for %(gain)s: turn total %(turn)s."),
    Throw.DOUBLE: Message("%(name)s rolls double %(face)s for %(gain)s: turn total %(turn)s."),
    Throw.MIXED: Message(
        "%(name)s rolls %(face)s and %(other)s for %(gain)s: turn total %(turn)s."
    ),
}
_BUSTS = {
    Throw.ONE_DIE: {
        Loss.NOTHING: Message("Rolled a %(face)s: %(name)s loses only the turn."),
        Loss.TURN: Message("Rolled a %(face)s: %(name)s loses %(turn)s from this turn."),
        Loss.TOTAL: Message("Rolled a %(face)s: %(name)s loses %(penalty)s from the total."),
        Loss.BOTH: Message(
            "Rolled a %(face)s: %(name)s loses %(turn)s from this turn "
            "and %(penalty)s from the total."
        ),
    },
    Throw.DOUBLE: {
        Loss.NOTHING: Message("Double %(face)s: %(name)s loses only the turn."),
        Loss.TURN: Message("Double %(face)s: %(name)s loses %(turn)s from this turn."),
        Loss.TOTAL: Message("Double %(face)s: %(name)s loses %(penalty)s from the total."),
        Loss.BOTH: Message(
            "Double %(face)s: %(name)s loses %(turn)s from this turn "
            "and %(penalty)s from the total."
        ),
    },
    Throw.MIXED: {
        Loss.NOTHING: Message("Rolled %(face)s and %(other)s: %(name)s loses only the turn."),
        Loss.TURN: Message(
            "Rolled %(face)s and %(other)s: %(name)s loses %(turn)s from this turn."
        ),
        Loss.TOTAL: Message(
            "Rolled %(face)s and %(other)s: %(name)s loses %(penalty)s from the total."
        ),
        Loss.BOTH: Message(
            "Rolled %(face)s and %(other)s: %(name)s loses %(turn)s from this turn "
            "and %(penalty)s from the total."
        ),
    },
}


_DEFAULT_NAMES = {name: name for name in DEFAULT_NUMBERS}


def in_readers_words(name: str) -> str:
    """A default name or a computer's is translated. Any other is left as it is."""
    return say(_DEFAULT_NAMES.get(name, name))


def name_of(setup: Setup, seat: int) -> Markup:
    return marked_name(setup.names[seat])


def names_in(game: Game) -> list[Markup]:
    """Those of the game's cast."""
    seated = map(marked_name, game.setup.names)
    return [*seated, *(marked_name(each.called) for each in game.cast[len(game.players) :])]


def marked_name(name: str) -> Markup:
    """A name to put in a sentence, marked so that a browser's page translation leaves it alone.

    A right-to-left one must not reorder its neighbours, even where `plain` has taken the tag off.
    """
    name = in_readers_words(name)
    if not name.isascii() and {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name)):
        name = f"\u2068{name}\u2069"
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


def faces_in_words(roll: Roll) -> str:
    """Such as "a 4", "double 6" or "1 and 4"."""
    return say(_FACES[Throw.of(roll)], face=roll[0], other=roll[-1])


def sentence_for(setup: Setup, move: Move) -> str:
    name, turn = name_of(setup, move.seat), move.before.turn_total
    if move.roll is None:
        return _hold_sentence(name, move)
    throw, faces = Throw.of(move.roll), {"face": move.roll[0], "other": move.roll[-1]}
    if move.bust:
        message = _BUSTS[throw][Loss.of(turn, move.penalty)]
        return say(message, name=name, turn=turn, penalty=move.penalty, **faces)
    gain = move.after.turn_total - turn
    message = (_GAINS if adds_its_faces(move) else _BONUSES)[throw]
    return say(message, name=name, turn=move.after.turn_total, gain=gain, **faces)


def adds_its_faces(move: Move) -> bool:
    """Whether a roll gained what its dice show, with no bonus."""
    return move.after.turn_total - move.before.turn_total == sum(move.roll or ())


def status_of(setup: Setup, position: Position) -> str:
    name = name_of(setup, position.active)
    if not position.is_over:
        return _("%(name)s’s turn", name=name)
    return _("%(name)s wins!", name=name)


def totals_in_words(game: Game) -> str:
    """Such as "Ada: 40, Bo: 12"."""
    return listed(
        _("%(name)s: %(total)s", name=name_of(game.setup, seat), total=total)
        for seat, total in enumerate(game.position.totals)
    )


def kind_of(move: Move) -> str:
    """Which look and sound a move gets."""
    if move.roll:
        return "bust" if move.bust else "roll"
    return "win" if move.after.winner == move.seat else "hold"


def _hold_sentence(name: str, move: Move) -> str:
    places = {"name": name, "turn": move.before.turn_total, "total": move.total}
    if move.after.winner == move.seat:
        return _("%(name)s holds %(turn)s and reaches %(total)s.", **places)
    if move.before.turn_total:
        return _("%(name)s holds %(turn)s, for a total of %(total)s.", **places)
    return _("%(name)s passes.", name=name)
