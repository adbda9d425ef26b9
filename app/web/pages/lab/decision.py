"""When should I hold?"""

from collections.abc import Iterable
from itertools import groupby

from app.analysis.solver.arrays import Bools
from app.analysis.solver.table import Chances, Table
from app.game.messages import Message
from app.game.rules import Action, Position
from app.web.components.charts import Axis, Chart, Figures, Plot
from app.web.pages.lab.answer import Answer, Headline
from app.web.text.numbers import percent, points
from app.web.text.words import _, listed, say, sentences


def when_to_hold(table: Table, position: Position) -> Answer:
    chances, holds = table.chances_at(position), table.hold_map(position.rival_total)
    limit = holds.shape[1]  # From this total on, holding is always right.
    plan = _plan(table, position.total, position.rival_total, limit)
    conclusion = sentences([_verdict(chances), plan])
    chart = _chart(holds, position, table.chances(0, position.rival_total, limit).hold == 1)
    headlines = [
        Headline(_("Chance of winning if you roll"), percent(chances.roll)),
        Headline(_("Chance of winning if you hold"), percent(chances.hold)),
    ]
    data = {"win-roll": chances.roll, "win-hold": chances.hold}
    return Answer(conclusion, [chart], headlines, data)


def _chart(holds: Bools, position: Position, wins: bool) -> Chart:
    """`wins` is whether the hold at the map's edge wins. A starter's may yet be beaten."""
    (goal, limit), rival = holds.shape, position.rival_total
    runs = [_hold_runs(holds[total, : limit - total].tolist()) for total in range(goal)]
    boxes = [
        (total, low, total + 1, high + 1) for total in range(goal) for low, high in runs[total]
    ]
    rows = [
        (total, listed(f"{low}–{high}" for low, high in runs[total]) or _("never"), limit - total)
        for total in range(goal)
    ]
    plot = Plot(Axis(_("Your total"), 0, goal), Axis(_("Turn total"), 0, limit))
    edge = [(0, limit), (goal, limit - goal)]
    if wins:
        beyond, columns = _("Hold and win"), (_("Hold early at"), _("Hold and win from"))
    else:
        beyond, columns = _("Always hold"), (_("Hold at"), _("Always hold from"))
    return plot.chart(
        _("Where to roll and where to hold, against an opponent on %(rival)s.", rival=rival),
        [
            plot.area(_("Roll"), "pale", [(0, 0), *edge, (goal, 0)]),
            plot.area(beyond, "quiet", [*edge, (goal, limit)]),
            plot.boxes(_("Hold"), "solid", boxes),
            plot.line(_("Goal"), "guide", [(0, goal), (goal, 0)]),
            plot.marks(
                _("Your position"), "ring", [(position.total, min(position.turn_total, limit))]
            ),
        ],
        Figures((_("Your total"), *columns), rows),
    )


def _plan(table: Table, own: int, rival: int, limit: int) -> str:
    """Every run of turn totals in which holding is better, from the same figures as the verdict."""
    best = (table.chances(own, rival, turn).best for turn in range(limit - own + 1))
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
    if own + last != table.odds.goal:
        return _(
            "On %(total)s against %(rival)s, "
            "perfect play holds once the turn total reaches %(last)s.",
            **places,
        )
    return _("On %(total)s against %(rival)s, perfect play rolls for the goal.", **places)


def _verdict(chances: Chances) -> str:
    if chances.hold == 1:
        return _("Hold: that wins the game.")
    if chances.hold == 0:
        return _("Roll: holding loses the game.")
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
