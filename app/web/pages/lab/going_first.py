"""Does going first matter?"""

import numpy as np

from app.analysis.table import Table
from app.variants import VARIANTS, RuleChoice
from app.web.pages.lab.answer import Answer
from app.web.shared.charts import Axis, Figures, Plot, chance_axis
from app.web.shared.links import rule_fields
from app.web.shared.numbers import Precise, percent
from app.web.shared.words import _, ngettext, sentences


def going_first(table: Table, choice: RuleChoice) -> Answer:
    chances = table.starts[0].tolist()
    fairest = int(np.abs(table.starts[0] - 0.5).argmin())
    conclusion = [
        _(
            "With perfect play on both sides, the starter wins %(share)s of games.",
            share=percent(chances[0]),
        )
    ]
    if fairest:
        conclusion.append(
            ngettext(
                "A head start of %(count)s point for the second player "
                "comes closest to even: the starter then wins %(share)s.",
                "A head start of %(count)s points for the second player "
                "comes closest to even: the starter then wins %(share)s.",
                fairest,
                share=percent(chances[fairest]),
            )
        )
    else:
        conclusion.append(_("No head start for the second player would make that fairer."))
    if not table.hold_map(0)[0].any():
        conclusion.append(
            _("Holding before the goal never pays here, so the game is a race for one long turn.")
        )
        if VARIANTS[choice.variant].has_options and not choice.single1:
            conclusion.append(
                _("The single-1 option brings choices back, and rotating shares the edge.")
            )

    plot = Plot(
        Axis(_("Second player’s head start"), 0, table.odds.goal),
        chance_axis(_("Starter’s chance of winning")),
    )
    chart = plot.chart(
        _("The starter’s chance of winning, for each head start given to the second player."),
        [
            plot.line(_("Even"), "guide", [(0, 0.5), (table.odds.goal, 0.5)]),
            plot.line(_("Starter"), "solid", enumerate(chances)),
            plot.marks(_("Fairest"), "ring", [(fairest, chances[fairest])]),
        ],
        Figures(
            (_("Head start"), _("Starter wins")),
            [(n, Precise(c, 6)) for n, c in enumerate(chances)],
        ),
    )
    menu_fields = rule_fields(choice) | {"start2": fairest} if fairest else None
    return Answer(sentences(conclusion), [chart], menu_fields=menu_fields)
