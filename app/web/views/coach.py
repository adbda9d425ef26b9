"""What the coach says."""

from typing import NamedTuple

from app.analysis.review import Grade, cost_of
from app.analysis.table import Chances, Table
from app.game import Game
from app.rules import Action, Position, Rules
from app.web.views import narration
from app.web.views.board import latest_turns
from app.web.views.numbers import one_in, points
from app.web.views.rulebook import bust_groups


class Advice(NamedTuple):
    best: Action
    chances: Chances | None
    """None with three or more players, where the table is a guide and not the truth."""
    risks: list[str]
    regret: str | None


def advise(game: Game, table: Table) -> Advice:
    chances = table.chances_at(game.position)
    return Advice(
        best=chances.best,
        chances=chances if game.setup.is_solvable else None,
        risks=risks_of(game.setup.rules, game.position),
        regret=_regret(game, table),
    )


def risks_of(rules: Rules, position: Position) -> list[str]:
    """A line for each way that the next roll could bust."""
    return [
        f"{one_in(group.ways, len(rules.outcomes))} for {group.rolls}, which loses "
        f"{narration.loss_in_words(position.turn_total, min(group.penalty, position.total))}."
        for group in bust_groups(rules)
    ]


def _regret(game: Game, table: Table) -> str | None:
    latest = latest_turns(game)
    if not latest or not game.setup.seats[latest[0][-1].seat].is_human:
        return None
    move = latest[0][-1]
    cost = cost_of(table, move)
    if Grade.of(cost) is None:
        return None
    name = narration.spoken_names(game.setup)[move.seat]
    chosen, better = ("holding", "rolling") if move.roll is None else ("rolling", "holding")
    opening = f"One for next time, {name}: {chosen} at {move.before.turn_total}"
    if game.setup.is_solvable:
        return f"{opening} cost {points(cost)} percentage points, as {better} was stronger."
    return f"{opening} probably cost some ground, as {better} looked stronger."
