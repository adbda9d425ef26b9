"""How long is a game?"""

from itertools import accumulate

from app.analysis.lab.limits import Length, length_alone
from app.analysis.lab.strategies import Limit
from app.game.rules import Odds
from app.web.components.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.pages.lab.answer import Answer, Headline
from app.web.pages.lab.earnings import title_of
from app.web.text.numbers import chance_cell, decimal
from app.web.text.words import _, sentences


def how_long(odds: Odds, limit: Limit, duel_turns: float | None) -> Answer:
    length, places = length_alone(odds, limit), {"strategy": title_of(limit), "goal": odds.goal}
    if length is None:
        return Answer(
            _("“%(strategy)s” needs over a million turns to reach %(goal)s, on average.", **places)
        )
    conclusion = [
        _(
            "Playing alone, “%(strategy)s” reaches %(goal)s in %(turns)s turns on average.",
            turns=decimal(length.mean),
            **places,
        )
    ]
    if most := length.turns_for(0.95):
        conclusion.append(
            _(
                "At least nine games in ten take from %(fewest)s to %(most)s turns.",
                fewest=length.turns_for(0.05),
                most=most,
            )
        )
    spread = _("Standard deviation: %(turns)s", turns=decimal(length.deviation))
    headlines = [Headline(_("Turns alone, on average"), decimal(length.mean), spread)]
    if duel_turns:
        both = _("Both players’ turns together")
        headlines.append(Headline(_("Turns when two play this way"), decimal(duel_turns), both))
    return Answer(sentences(conclusion), [_chart(length)], headlines, {"mean-turns": length.mean})


def _chart(length: Length) -> Chart:
    chances = list(enumerate(length.chances, 1))
    tallest = max(*length.chances, 0.01) * 1.1
    plot = Plot(Axis(_("Turns"), 0, len(chances) + 1), chance_axis(_("Share of games"), 0, tallest))
    mean = [(length.mean, 0), (length.mean, tallest)] if length.mean < plot.x.high else []
    rows = zip(chances, accumulate(length.chances), strict=True)
    return plot.chart(
        _("How many turns it takes to reach the goal alone."),
        [plot.bars(_("Games"), "solid", chances), plot.line(_("Average"), "guide", mean)],
        Figures(
            (_("Turns"), _("Chance"), _("Chance of this many or fewer")),
            [(turns, chance_cell(each), chance_cell(sum_)) for (turns, each), sum_ in rows],
        ),
    )
