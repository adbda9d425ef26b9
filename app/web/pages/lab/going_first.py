"""Does going first matter?"""

import numpy as np

from app.analysis.solver.table import Table
from app.game.variants import VARIANTS, RuleChoice
from app.web.components.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.components.links import rule_fields
from app.web.pages.lab.answer import Answer, Headline
from app.web.text.numbers import chance_cell, percent
from app.web.text.words import _, ngettext, sentences


def going_first(to_the_goal: Table, with_a_round: Table, choice: RuleChoice) -> Answer:
    """The head start is for the chosen ending, and goes to the seat that it leaves behind."""
    table = with_a_round if choice.finishes_the_round else to_the_goal
    helps_starter = bool(table.starts[0, 0] < 0.5)
    chances = table.starts[:, 0] if helps_starter else table.starts[0]
    fairest = int(np.abs(chances - 0.5).argmin())
    conclusion = [
        _(
            "With perfect play on both sides, the starter wins %(share)s of games.",
            share=percent(chances[0]),
        ),
        _head_start(fairest, percent(chances[fairest]), helps_starter),
    ]
    if table is to_the_goal and not table.hold_map(0)[0].any():
        conclusion.append(
            _("Holding before the goal never pays here, so the game is a race for one long turn.")
        )
        if VARIANTS[choice.variant].has_options and not choice.single1:
            conclusion.append(
                _("The single-1 option brings choices back, and rotating shares the edge.")
            )
    endings = [
        Headline(_("The starter wins, first to the goal"), percent(to_the_goal.starts[0, 0])),
        Headline(_("The starter wins, finishing the round"), percent(with_a_round.starts[0, 0])),
    ]
    head_start = {"start1" if helps_starter else "start2": fairest}
    return Answer(
        sentences(conclusion),
        [_chart(chances.tolist(), fairest, helps_starter)],
        endings,
        menu_fields=rule_fields(choice) | head_start if fairest else None,
    )


def _head_start(points: int, share: str, helps_starter: bool) -> str:
    if not points:
        return _("No head start would make this more even.")
    if helps_starter:
        return ngettext(
            "A head start of %(count)s point for the starter "
            "comes closest to even: the starter then wins %(share)s.",
            "A head start of %(count)s points for the starter "
            "comes closest to even: the starter then wins %(share)s.",
            points,
            share=share,
        )
    return ngettext(
        "A head start of %(count)s point for the second player "
        "comes closest to even: the starter then wins %(share)s.",
        "A head start of %(count)s points for the second player "
        "comes closest to even: the starter then wins %(share)s.",
        points,
        share=share,
    )


def _chart(chances: list[float], fairest: int, helps_starter: bool) -> Chart:
    if helps_starter:
        axis = _("Starter’s head start")
        description = _("The starter’s chance of winning, for each head start that they are given.")
    else:
        axis = _("Second player’s head start")
        description = _(
            "The starter’s chance of winning, for each head start given to the second player."
        )
    plot = Plot(Axis(axis, 0, len(chances)), chance_axis(_("Starter’s chance of winning")))
    return plot.chart(
        description,
        [
            plot.line(_("Even"), "guide", [(0, 0.5), (len(chances), 0.5)]),
            plot.line(_("Starter"), "solid", enumerate(chances)),
            plot.marks(_("Fairest"), "ring", [(fairest, chances[fairest])]),
        ],
        Figures(
            (_("Head start"), _("Starter wins")),
            [(n, chance_cell(c)) for n, c in enumerate(chances)],
        ),
    )
