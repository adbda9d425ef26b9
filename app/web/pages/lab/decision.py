"""When should I hold?"""

from collections.abc import Iterable
from itertools import groupby

from app.analysis.table import Chances, Table
from app.messages import Message
from app.rules import Action, Position
from app.web.pages.lab.answer import Answer, Headline
from app.web.shared.charts import Axis, Figures, Plot
from app.web.shared.numbers import percent, points
from app.web.shared.words import _, listed, say, sentences


def when_to_hold(table: Table, position: Position) -> Answer:
    odds, own, rival = table.odds, position.total, position.rival_total
    goal, chances = odds.goal, table.chances_at(position)
    holds = table.hold_map(rival)
    needed = list(map(odds.points_to_win, range(goal)))
    runs = [_hold_runs(holds[total, : needed[total]].tolist()) for total in range(goal)]

    plan = _plan(table, own, rival)
    conclusion = sentences([_verdict(chances, odds.hold_wins(own, position.turn_total)), plan])

    plot = Plot(Axis(_("Your total"), 0, goal), Axis(_("Turn total"), 0, goal))
    boxes = [
        (total, low, total + 1, high + 1) for total in range(goal) for low, high in runs[total]
    ]
    rows = [
        (total, listed(f"{low}–{high}" for low, high in runs[total]) or _("never"), needed[total])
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
    headlines = [
        Headline(_("Chance of winning if you roll"), percent(chances.roll)),
        Headline(_("Chance of winning if you hold"), percent(chances.hold)),
    ]
    data = {"win-roll": chances.roll, "win-hold": chances.hold}
    return Answer(conclusion, [chart], headlines, data)


def _plan(table: Table, own: int, rival: int) -> str:
    """Every run of turn totals in which holding is better, from the same figures as the verdict."""
    needed = table.odds.points_to_win(own)
    best = (table.chances(own, rival, turn).best for turn in range(needed + 1))
    *early, (last, _end) = _hold_runs(each is Action.HOLD for each in best)
    places = {"total": own, "rival": rival, "last": last}
    if early:
        runs = (_("%(low)s to %(high)s", low=a, high=b) if a < b else a for a, b in early)
        return _(
            "On %(total)s against %(rival)s, perfect play holds at a turn total of %(stretches)s, "
            "and from %(last)s on. At any other it rolls.",
            stretches=listed(runs, "or"),
            **places,
        )
    if last < needed:
        return _(
            "On %(total)s against %(rival)s, "
            "perfect play holds once the turn total reaches %(last)s.",
            **places,
        )
    return _("On %(total)s against %(rival)s, perfect play rolls for the goal.", **places)


def _verdict(chances: Chances, wins: bool) -> str:
    if wins:
        return _("Hold: that wins the game.")
    # The margin is between the rounded figures, so that a reader's own subtraction agrees.
    margin = abs(round(100 * chances.roll, 1) - round(100 * chances.hold, 1)) / 100
    hold = chances.best is Action.HOLD
    if not margin:
        message = (
            Message("Hold, by less than %(margin)s percentage points.")
            if hold
            else Message("Roll, by less than %(margin)s percentage points.")
        )
        return say(message, margin=points(0.001))
    message = (
        Message("Hold: it is better by %(margin)s percentage points.")
        if hold
        else Message("Roll: it is better by %(margin)s percentage points.")
    )
    return say(message, margin=points(margin))


def _hold_runs(holds: Iterable[bool]) -> list[tuple[int, int]]:
    """The first and last turn total of each run in which holding is better."""
    runs, low = [], 0
    for hold, run in groupby(holds):
        length = len(list(run))
        if hold:
            runs.append((low, low + length - 1))
        low += length
    return runs
