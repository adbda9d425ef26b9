"""A recorded game between two of its moves, shown on the board."""

from dataclasses import replace
from typing import NamedTuple

from app.analysis.review.books import judge
from app.analysis.solver.round_table import under
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.web.components.scene import Scene, scene_of
from app.web.pages.review.decision import Decision, decision_of
from app.web.text.words import _


class Replay(NamedTuple):
    scene: Scene
    number: int
    """How many moves have been made."""
    first: int
    last: int
    made: Decision | None
    coming: Decision | None
    has_changes: bool
    """Whether the players change at any point of the game."""

    @property
    def previous(self) -> int:
        return max(self.number - 1, self.first)

    @property
    def following(self) -> int:
        return min(self.number + 1, self.last)


def replay_at(game: Game, table: Table, number: int) -> Replay:
    """The board just after move `number`, with the decision that is to be made there."""

    def decision(move: int) -> Decision | None:
        if not game.folded < move <= game.move_count:
            return None
        made_in = game.stretch_after(move - 1).record
        made = made_in.moves[move - made_in.folded - 1]
        return decision_of(game, judge(under(made_in.setup.rules, table), made, move))

    record = game.stretch_after(number).record
    so_far = replace(record, codes=record.codes[: number - record.folded])
    scene = scene_of(record.setup, so_far.position, so_far.turns[-1:])
    if not (so_far.codes or record.starts_at_opening):
        is_a_change = record is not game.stretches[0].record
        scene = scene.captioned(_("The players change.") if is_a_change else _("The game goes on."))
    made, coming, has_changes = decision(number), decision(number + 1), len(game.stretches) > 1
    return Replay(scene, number, game.folded, game.move_count, made, coming, has_changes)
