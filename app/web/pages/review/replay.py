"""A recorded game between two of its moves, shown on the board."""

from dataclasses import replace
from typing import NamedTuple

from app.analysis.review import judge
from app.analysis.table import Table
from app.record import Record
from app.web.pages.review.decision import Decision, decision_of
from app.web.shared.scene import Scene, scene_of
from app.web.shared.words import _


class Replay(NamedTuple):
    scene: Scene
    number: int
    """How many moves have been made."""
    first: int
    last: int
    made: Decision | None
    coming: Decision | None

    @property
    def previous(self) -> int:
        return max(self.number - 1, self.first)

    @property
    def following(self) -> int:
        return min(self.number + 1, self.last)


def replay_at(record: Record, table: Table, number: int) -> Replay:
    """The table just after move `number`, with the decision that is to be made there."""

    def decision(move: int) -> Decision | None:
        if not record.folded < move <= record.move_count:
            return None
        return decision_of(record, judge(table, record.moves[move - record.folded - 1], move))

    so_far = replace(record, codes=record.codes[: number - record.folded])
    scene = scene_of(record.setup, so_far.position, so_far.turns[-1:])
    if not (so_far.codes or record.starts_at_opening):
        scene = scene.captioned(_("The game goes on."))
    return Replay(
        scene, number, record.folded, record.move_count, decision(number), decision(number + 1)
    )
