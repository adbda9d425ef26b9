"""A lesson's results, as the sheets of one workbook."""

from collections.abc import Sequence
from itertools import pairwise

from app.analysis.lab.limits import turn_ends
from app.game.classroom import Experiment, Played, Pupil, Register
from app.game.variants import RuleChoice
from app.storage.entries import Line
from app.web.components.charts import Figures
from app.web.pages.classroom.panel import notice_of
from app.web.pages.classroom.pool import limit_of, points_of, title_of_experiment
from app.web.pages.lab import contests
from app.web.pages.lab.entries import Reason, judged
from app.web.pages.lab.strategy_words import name_of_strategy
from app.web.text.numbers import Precise
from app.web.text.words import _


def entries_of(pupils: Sequence[Pupil]) -> list[Line]:
    return [
        Line(number, each.name, each.entry, "" if each.entry else Reason.UNSENT)
        for number, each in enumerate(pupils, 1)
    ]


def sheets_of(register: Register) -> dict[str, Figures]:
    room, pupils = register.room, register.pupils
    sheets = {
        _("Game %(number)s", number=number): _scores(played, pupils)
        for number, played in enumerate(room.games, 1)
    }
    sheets[_("Tournament")] = _league(pupils)
    for number, experiment in enumerate(sorted(room.experiments, key=lambda x: x.number), 1):
        sheets[_("Experiment %(number)s", number=number)] = _turns(experiment, pupils)
    if register.missing:
        return {_("Not entered"): Figures([notice_of(register)], [])} | sheets
    return sheets


def _scores(played: Played, pupils: Sequence[Pupil]) -> Figures:
    rounds = (_("Round %(number)s", number=each + 1) for each in range(len(played.game.rolls)))
    scores = sorted(((x.name, played.scores(x)) for x in pupils), key=lambda each: -each[1][-1])
    return Figures(
        (_("Name"), _("Total"), *rounds),
        [(name, sums[-1], *(b - a for a, b in pairwise([0, *sums]))) for name, sums in scores],
    )


def _league(pupils: Sequence[Pupil]) -> Figures:
    """In Classic to 100. With fewer than two entries, it only lists the pupils."""
    choice = RuleChoice()
    entrants = judged(entries_of(pupils), choice.goal).entrants
    if len(entrants) > 1:
        return contests.league_of(choice, entrants, contests.DOWNLOAD_SECONDS).all_figures[0]
    strategies = {each.name: name_of_strategy(each.strategy) for each in entrants}
    return Figures((_("Name"), _("Strategy")), [(x.name, strategies.get(x.name)) for x in pupils])


def _turns(experiment: Experiment, pupils: Sequence[Pupil]) -> Figures:
    thrown = [(each.name, points_of(each, experiment)) for each in pupils]
    thrown.append((_("The whole class"), [each for _name, points in thrown for each in points]))
    rows = [(name, len(x), x.count(0), Precise(sum(x) / len(x), 2)) for name, x in thrown if x]
    exact = turn_ends(experiment.choice.rules.odds, limit_of(experiment)).expected_points
    return Figures(
        (title_of_experiment(experiment), _("Turns"), _("Busts"), _("Average points")),
        [*rows, (_("Exact"), "", "", Precise(exact, 2))],
    )
