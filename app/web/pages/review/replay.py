"""One move of a recorded game, shown on the board."""

from dataclasses import replace
from typing import NamedTuple

from app.analysis.review import Review
from app.record import Record
from app.web.pages.review.decision import Decision, decision_of
from app.web.shared.scene import Scene, scene_of


class Replay(NamedTuple):
    scene: Scene
    number: int
    first: int
    last: int
    previous: int
    following: int
    decision: Decision | None


def replay_at(record: Record, review: Review | None, number: int) -> Replay:
    """The table just after move `number`."""
    played = number - record.folded
    so_far = replace(record, codes=record.codes[:played])
    return Replay(
        scene=scene_of(record.setup, so_far.position, so_far.turns[-1:]),
        number=number,
        first=record.folded,
        last=record.move_count,
        previous=max(number - 1, record.folded),
        following=min(number + 1, record.move_count),
        decision=decision_of(record, review.steps[played - 1]) if review and played else None,
    )
