"""What does "hold at N" earn?"""

from app.analysis.turns import break_even, hold_at
from app.rules import Odds
from app.web.pages.lab.answer import Answer
from app.web.shared.charts import Axis, Figures, Plot, chance_axis
from app.web.shared.numbers import decimal, percent
from app.web.shared.words import _, sentences


def what_holding_earns(odds: Odds, target: int) -> Answer:
    ends = hold_at(odds, target)
    best = break_even(odds)
    targets = range(1, max(2 * best, target + 10) + 1)
    expected = {each: hold_at(odds, each).expected_points for each in targets}
    conclusion = [
        _(
            "Holding at %(target)s busts %(share)s of turns, "
            "and earns %(points)s points a turn on average.",
            target=target,
            share=percent(ends.bust),
            points=decimal(ends.expected_points, 2),
        )
    ]
    if expected[best] - ends.expected_points < 1e-9:
        conclusion.append(_("No other N earns more."))
    else:
        most = decimal(expected[best], 2)
        conclusion.append(
            _("Holding at %(target)s earns the most: %(points)s.", target=best, points=most)
        )
    if odds.plain_bust_share < 1:
        conclusion.append(_("Penalties come out of the total, and are not counted here."))

    tallest = max(ends.bust, *ends.held.values())
    spread = Plot(
        Axis(_("Points from the turn"), -1, max(ends.held) + 1),
        chance_axis(_("Chance"), 0, min(1, tallest * 1.1)),
    )
    outcomes = [(0, ends.bust), *ends.held.items()]
    curve = Plot(Axis(_("N"), 0, targets[-1]), Axis(_("Average points"), 0, expected[best] * 1.25))
    return Answer(
        sentences(conclusion),
        [
            spread.chart(
                _("How one turn of “hold at %(target)s” ends.", target=target),
                [
                    spread.bars(_("Bust"), "seat-2", outcomes[:1]),
                    spread.bars(_("Held"), "solid", outcomes[1:]),
                ],
                Figures(
                    (_("Points"), _("Chance")), [(n, decimal(chance, 6)) for n, chance in outcomes]
                ),
            ),
            curve.chart(
                _("The average points from one turn, for each N."),
                [
                    curve.line(_("Hold at N"), "solid", expected.items()),
                    curve.marks(
                        _("N = %(target)s", target=target), "ring", [(target, ends.expected_points)]
                    ),
                ],
                Figures(
                    (_("N"), _("Average points")), [(n, decimal(p, 4)) for n, p in expected.items()]
                ),
            ),
        ],
    )
