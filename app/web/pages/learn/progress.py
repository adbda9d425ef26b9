"""How recent choices compare with earlier ones, rule by rule."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.analysis.review.habits import results_of
from app.analysis.solver.round_table import under
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.learning import Learning, Results, Trend
from app.game.thumb import Rule, Thumb
from app.web.text.narration import marked_name
from app.web.text.thumb_words import title_of
from app.web.text.words import _, sentences


class Record(NamedTuple):
    title: str
    lines: list[tuple[str, str]]
    """Each rule's title, and how it has gone."""
    next_rule: Rule
    next_title: str


def progress_of(
    learning: Learning, games: Sequence[Game], thumb: Thumb, table: Table
) -> list[Record]:
    """The puzzles, and then each person's games for two. `games` come oldest first."""
    by_name: defaultdict[str, defaultdict[Rule, Results]] = defaultdict(lambda: defaultdict(tuple))
    for stretch in (each for game in games for each in game.stretches if len(each.players) == 2):
        judge = under(stretch.record.setup.rules, table)
        for seat, player in enumerate(stretch.players):
            moves = (x for x in stretch.record.moves if x.seat == seat and player.is_human)
            for rule, is_right in results_of(moves, thumb, judge):
                by_name[player.called][rule] += (is_right,)
    # The puzzles may have been for any rules, so their first rule has no one number.
    titles = {rule: title_of(rule, thumb) for rule in Rule}
    return [
        _record(_("Puzzles"), learning.results, titles | {Rule.HOLD: _("Hold at N")}),
        *(
            _record(_("%(name)s’s games", name=marked_name(name)), results, titles)
            for name, results in by_name.items()
        ),
    ]


def _record(title: str, results: Mapping[Rule, Results], titles: Mapping[Rule, str]) -> Record:
    trends = {rule: Trend.of(results.get(rule, ())) for rule in Rule}
    # One right and one wrong are added to each, so that a rule with few results counts as middling.
    weakest = min(Rule, key=lambda x: (sum(trends[x].recent) + 1) / (len(trends[x].recent) + 2))
    lines = [(titles[rule], _in_words(trend)) for rule, trend in trends.items()]
    return Record(title, lines, weakest, titles[weakest])


def _in_words(trend: Trend) -> str:
    if not trend.recent:
        return _("There is nothing to go by yet.")
    recent = _(
        "Lately, you got %(right)s of %(asked)s right.",
        right=sum(trend.recent),
        asked=len(trend.recent),
    )
    if not trend.earlier:
        return sentences([recent, _("That is too few to show a trend.")])
    earlier = _(
        "Before that, you got %(right)s of %(asked)s.",
        right=sum(trend.earlier),
        asked=len(trend.earlier),
    )
    verdicts = {
        1: _("That is clearly better."),
        0: _("That is no clear change."),
        -1: _("That is clearly worse."),
    }
    return sentences([recent, earlier, verdicts[trend.direction]])
