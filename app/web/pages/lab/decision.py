"""When should I hold?"""

from itertools import groupby
from typing import NamedTuple

from app.analysis.arrays import Bools
from app.analysis.table import Chances, Table
from app.messages import Message
from app.rules import Action, Position
from app.web.pages.lab.answer import Answer
from app.web.shared.charts import Axis, Figures, Plot
from app.web.shared.numbers import points
from app.web.shared.words import _, listed, say, sentences

_TOO_CLOSE_TO_SHOW = 0.0005


class Decision(NamedTuple):
    chances: Chances
    answer: Answer


def when_to_hold(table: Table, position: Position) -> Decision:
    goal, own, rival = table.odds.goal, position.total, position.rival_total
    chances = table.chances_at(position)
    holds = table.hold_map(rival)
    runs = [_hold_runs(holds[total, : goal - total]) for total in range(goal)]

    if runs[own]:
        plan = _(
            "On %(total)s against %(rival)s, "
            "perfect play holds once the turn total reaches %(turn)s.",
            total=own,
            rival=rival,
            turn=runs[own][0][0],
        )
    else:
        plan = _(
            "On %(total)s against %(rival)s, perfect play rolls for the goal.",
            total=own,
            rival=rival,
        )
    conclusion = sentences([_verdict(chances, wins=own + position.turn_total >= goal), plan])

    plot = Plot(Axis(_("Your total"), 0, goal), Axis(_("Turn total"), 0, goal))
    boxes = [
        (total, low, total + 1, high + 1) for total in range(goal) for low, high in runs[total]
    ]
    rows = [
        (total, listed(f"{low}–{high}" for low, high in runs[total]) or _("never"), goal - total)
        for total in range(goal)
    ]
    chart = plot.chart(
        _("Where to roll and where to hold, against an opponent on %(rival)s.", rival=rival),
        [
            plot.area(_("Roll"), "pale", [(0, 0), (0, goal), (goal, 0)]),
            plot.area(_("Hold and win"), "quiet", [(0, goal), (goal, goal), (goal, 0)]),
            plot.boxes(_("Hold"), "solid", boxes),
            plot.line(_("Goal"), "guide", [(0, goal), (goal, 0)]),
            plot.marks(_("Your position"), "ring", [(own, min(position.turn_total, goal))]),
        ],
        Figures((_("Your total"), _("Hold early at"), _("Hold and win from")), rows),
    )
    return Decision(chances, Answer(conclusion, [chart]))


def _verdict(chances: Chances, wins: bool) -> str:
    if wins:
        return _("Hold: that wins the game.")
    margin, hold = abs(chances.roll - chances.hold), chances.best is Action.HOLD
    if margin < _TOO_CLOSE_TO_SHOW:
        message = (
            Message("Hold, by less than %(margin)s percentage points.")
            if hold
            else Message("Roll, by less than %(margin)s percentage points.")
        )
        return say(message, margin=points(2 * _TOO_CLOSE_TO_SHOW))
    message = (
        Message("Hold: it is better by %(margin)s percentage points.")
        if hold
        else Message("Roll: it is better by %(margin)s percentage points.")
    )
    return say(message, margin=points(margin))


def _hold_runs(holds: Bools) -> list[tuple[int, int]]:
    """The first and last turn total of each stretch in which holding is better."""
    runs, low = [], 0
    for hold, stretch in groupby(holds.tolist()):
        length = len(list(stretch))
        if hold:
            runs.append((low, low + length - 1))
        low += length
    return runs
