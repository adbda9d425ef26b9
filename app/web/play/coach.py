"""What the coach says."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from app.analysis.review.books import Grade, cost_of
from app.analysis.solver.table import Chances, Table
from app.evening.game import Game
from app.game.messages import Message
from app.game.rules import Action, Position, Rules
from app.game.thumb import Thumb
from app.web.play.view import latest_turns
from app.web.text.chances import Wording
from app.web.text.narration import Loss, name_of
from app.web.text.rule_words import bust_groups
from app.web.text.thumb_words import applies, why
from app.web.text.words import _, say, sentences

_RISKS = {
    Loss.NOTHING: Message(
        "Rolling %(faces)s would only end the turn. The chance is %(ways)s in %(rolls)s."
    ),
    Loss.TURN: Message(
        "Rolling %(faces)s would lose this turn’s %(turn)s. The chance is %(ways)s in %(rolls)s."
    ),
    Loss.TOTAL: Message(
        "Rolling %(faces)s would take %(penalty)s from your total. "
        "The chance is %(ways)s in %(rolls)s."
    ),
    Loss.BOTH: Message(
        "Rolling %(faces)s would lose this turn’s %(turn)s, and %(penalty)s from your total. "
        "The chance is %(ways)s in %(rolls)s."
    ),
}


class Advice(NamedTuple):
    best: Action | None
    chances: Chances | None
    """A quiet coach gives neither, and no risks."""
    wording: Wording
    risks: list[str]
    regret: str | None
    why: str = ""


def advise(game: Game, table: Table, thumb: Thumb | None, mine: Sequence[int]) -> Advice:
    """Until the rule of thumb is known, the coach speaks without it.

    If this browser has seats of its own, which are counted from 1, it coaches only those.
    """
    ours = {number - 1 for number in mine} or range(len(game.players))
    wording, regret = Wording.of(game.setup), _regret(game, table, thumb, ours)
    if game.quiet or game.position.active not in ours:
        return Advice(None, None, wording, [], regret)
    rules, position = game.setup.rules, game.position
    chances = table.outlook(position).chances
    reason = why(thumb, rules, position, chances) if thumb and applies(rules, position) else ""
    return Advice(chances.best, chances, wording, _risks(rules, position), regret, reason)


def _risks(rules: Rules, position: Position) -> list[str]:
    """A line for each way that the next roll could bust."""
    lines, turn = [], position.turn_total
    for group in bust_groups(rules):
        penalty = min(group.penalty, position.total)
        lines.append(
            say(_RISKS[Loss.of(turn, penalty)], turn=turn, penalty=penalty, **group.places)
        )
    return lines


def _regret(game: Game, table: Table, thumb: Thumb | None, ours: Container[int]) -> str | None:
    latest = latest_turns(game)
    if not latest or not game.setup.seats[latest[0][-1].seat].is_human:
        return None
    move = latest[0][-1]
    if move.seat not in ours or Grade.of(cost_of(table, move)) is None:
        return None
    places = {"name": name_of(game.setup, move.seat), "turn": move.before.turn_total}
    if move.roll:
        lesson = _("One for next time, %(name)s: at %(turn)s it was better to hold.", **places)
    else:
        lesson = _("One for next time, %(name)s: at %(turn)s it was better to roll.", **places)
    chances = table.outlook(move.before).chances
    reason = why(thumb, game.setup.rules, move.before, chances, is_past=True)
    return sentences([lesson, reason, Wording.of(game.setup).comparison(chances)])
