"""What the coach says."""

from typing import NamedTuple

from app.analysis.review import Grade, cost_of
from app.analysis.table import Chances, Table
from app.game import Game
from app.messages import Message
from app.rules import Action, Position, Rules
from app.web.pages.board.view import latest_turns
from app.web.shared.narration import Loss, name_of
from app.web.shared.numbers import points
from app.web.shared.rule_words import bust_groups
from app.web.shared.words import _, say

_RISKS = {
    Loss.NOTHING: Message(
        "%(ways)s in %(rolls)s for %(faces)s, which loses the turn, but no points."
    ),
    Loss.TURN: Message("%(ways)s in %(rolls)s for %(faces)s, which loses %(turn)s from this turn."),
    Loss.TOTAL: Message(
        "%(ways)s in %(rolls)s for %(faces)s, which loses %(penalty)s from the total."
    ),
    Loss.BOTH: Message(
        "%(ways)s in %(rolls)s for %(faces)s, which loses %(turn)s from this turn "
        "and %(penalty)s from the total."
    ),
}
_COSTS = {
    Action.HOLD: Message(
        "One for next time, %(name)s: holding at %(turn)s cost %(cost)s percentage points, "
        "as rolling was stronger."
    ),
    Action.ROLL: Message(
        "One for next time, %(name)s: rolling at %(turn)s cost %(cost)s percentage points, "
        "as holding was stronger."
    ),
}
_LIKELY_COSTS = {
    Action.HOLD: Message(
        "One for next time, %(name)s: holding at %(turn)s probably cost some ground, "
        "as rolling looked stronger."
    ),
    Action.ROLL: Message(
        "One for next time, %(name)s: rolling at %(turn)s probably cost some ground, "
        "as holding looked stronger."
    ),
}


class Advice(NamedTuple):
    best: Action
    heading: str
    chances: Chances | None
    """None with three or more players, where the table is a guide and not the truth."""
    risks: list[str]
    regret: str | None


def advise(game: Game, table: Table) -> Advice:
    chances = table.chances_at(game.position)
    return Advice(
        best=chances.best,
        heading=_("Coach: hold") if chances.best is Action.HOLD else _("Coach: roll"),
        chances=chances if game.setup.is_solvable else None,
        risks=_risks(game.setup.rules, game.position),
        regret=_regret(game, table),
    )


def _risks(rules: Rules, position: Position) -> list[str]:
    """A line for each way that the next roll could bust."""
    lines, turn = [], position.turn_total
    for group in bust_groups(rules):
        penalty = min(group.penalty, position.total)
        lines.append(
            say(_RISKS[Loss.of(turn, penalty)], turn=turn, penalty=penalty, **group.places)
        )
    return lines


def _regret(game: Game, table: Table) -> str | None:
    latest = latest_turns(game)
    if not latest or not game.setup.seats[latest[0][-1].seat].is_human:
        return None
    move = latest[0][-1]
    cost = cost_of(table, move)
    if Grade.of(cost) is None:
        return None
    message = (_COSTS if game.setup.is_solvable else _LIKELY_COSTS)[move.action]
    name = name_of(game.setup, move.seat)
    return say(message, name=name, turn=move.before.turn_total, cost=points(cost))
