"""The three steps: for each a rule, a picture, a reason, positions to try and what it gained."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from app.analysis.lab.thumbs import Stage
from app.analysis.solver.estimate import sprint_chances
from app.analysis.solver.table import Table
from app.game.rules import Action, Odds, Position
from app.game.thumb import Rule, Thumb
from app.web.components.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.text.chances import Wording
from app.web.text.numbers import percent, points
from app.web.text.thumb_words import advice_of, statement_of, title_of
from app.web.text.words import _, sentences

NOTHING = 0.0005
"""A smaller gain would be shown as 0.0 percentage points."""


class Try(NamedTuple):
    position: Position
    answer: str


class Step(NamedTuple):
    rule: Rule
    title: str
    won: float
    gain: str
    statement: str = ""
    """Empty if the rule is of no use in this game. It then has no more to show."""
    reason: str = ""
    chart: Chart | None = None
    tries: Sequence[Try] = ()


def steps_of(stages: Sequence[Stage], table: Table) -> list[Step]:
    befores = None, *(each.won for each in stages)
    return [_step(stage, before, table) for stage, before in zip(stages, befores, strict=False)]


def shift_of(stages: Sequence[Stage]) -> str:
    """Why the card's first rule has another number than the first step had, if it has."""
    plain, whole = stages[0].thumb.base, stages[-1].thumb.base
    if plain == whole:
        return ""
    return _(
        "Rule 1 changes here. Holding at %(plain)s earns most in one turn, but starting from "
        "%(whole)s wins more games.",
        plain=plain,
        whole=whole,
    )


def card_of(thumb: Thumb, goal: int) -> list[tuple[str, str]]:
    """The title and the statement of each rule that is in use."""
    in_use = {Rule.HOLD: True, Rule.RACE: thumb.race, Rule.PACE: thumb.share}
    return [(title_of(x, thumb), statement_of(x, thumb, goal)) for x in Rule if in_use[x]]


def _step(stage: Stage, before: float | None, table: Table) -> Step:
    (rule, thumb, won), odds = stage, table.odds
    step = Step(rule, title_of(rule, thumb), won, _gain(won, before))
    if rule is Rule.RACE and not thumb.race:
        return step
    if rule is Rule.PACE and not thumb.share:
        return step._replace(statement=statement_of(rule, thumb, odds.goal))
    reason, chart = {Rule.HOLD: _holding, Rule.RACE: _racing, Rule.PACE: _pacing}[rule](odds, thumb)
    statement, tries = statement_of(rule, thumb, odds.goal), _tries(stage, table)
    return step._replace(statement=statement, reason=reason, chart=chart, tries=tries)


def _gain(won: float, before: float | None) -> str:
    chance = percent(won)
    if before is None:
        return _(
            "With this rule alone, you win %(chance)s of games against perfect play.", chance=chance
        )
    if won - before < NOTHING:
        return _("In this game, adding this rule gains nothing.")
    return _(
        "This rule adds %(gain)s percentage points, so you now win %(chance)s.",
        gain=points(won - before, 1),
        chance=chance,
    )


def _holding(odds: Odds, _thumb: Thumb) -> tuple[str, Chart]:
    gained, even = sum(gain * ways for gain, ways in odds.gains), odds.break_even
    reason = _(
        "Think of %(rolls)s rolls, one of each kind. The good ones bring you %(gained)s points in "
        "all. But %(busts)s of the %(rolls)s would take your whole turn total. From %(even)s on, "
        "you risk at least as much as you can gain.",
        rolls=odds.rolls,
        gained=gained,
        busts=odds.bust_rolls,
        even=even,
    )
    stakes = range(2 * even + 1)
    plot = Plot(
        Axis(_("Turn total"), 0, stakes[-1]), Axis(_("Points"), 0, stakes[-1] * odds.bust_rolls)
    )
    gains, risks = [(x, gained) for x in stakes], [(x, x * odds.bust_rolls) for x in stakes]
    return reason, plot.chart(
        _("What the good rolls bring, and what the bad ones take."),
        [plot.line(_("Brought"), "seat-1", gains), plot.line(_("Taken"), "seat-2", risks)],
        Figures((_("Turn total"), _("Brought"), _("Taken")), [(x, gained, y) for x, y in risks]),
    )


def _racing(odds: Odds, thumb: Thumb) -> tuple[str, Chart]:
    chances, start = sprint_chances(odds).tolist(), odds.goal - thumb.race
    reason = _(
        "From %(total)s, one turn reaches the goal %(chance)s of the time. If your rival is that "
        "near, you may not get another turn. If you are, holding only gives them one more.",
        total=start,
        chance=percent(chances[start], 0),
    )
    plot = Plot(Axis(_("Total"), 0, odds.goal), chance_axis(_("Chance")))
    return reason, plot.chart(
        _("The chance of reaching the goal in one turn."),
        [
            plot.boxes(_("End the race"), "pale", [(start, 0, odds.goal, 1)]),
            plot.line("", "seat-1", enumerate(chances)),
        ],
        Figures((_("Total"), _("Chance")), [(x, percent(y)) for x, y in enumerate(chances)]),
    )


def _pacing(odds: Odds, thumb: Thumb) -> tuple[str, Chart]:
    reason = _(
        "When you are behind, small turns will not catch up, so dare a little more. "
        "When you are ahead, you have more to lose, so stop a little sooner."
    )
    widest = min(5 * thumb.share, odds.goal - thumb.race - 1)
    gaps, pace = range(-widest, widest + 1), thumb._replace(race=0)
    targets = [(x, max(1, pace.target(odds.goal, max(-x, 0), max(x, 0)))) for x in gaps]
    behind, target = _("Points behind"), _("Hold at")
    plot = Plot(Axis(behind, -widest, widest), Axis(target, 0, targets[-1][1] + 4))
    return reason, plot.chart(
        _("Where to hold, by how far you are behind. Below zero, you are ahead."),
        [plot.line("", "seat-1", targets)],
        Figures((behind, target), targets),
    )


def _tries(stage: Stage, table: Table) -> list[Try]:
    """The clearest position of each kind, among a few round ones that perfect play agrees with."""
    (rule, thumb, _won), goal = stage, table.odds.goal
    totals = range(0, goal, max(1, goal // 20)) if rule is not Rule.HOLD else [goal // 10]
    stakes = {max(2, thumb.base + step) for step in (-6, -2, 1, 4)}
    kinds: dict[tuple[Rule, Action, int], tuple[float, Position]] = {}
    for own, rival, stake in product(totals, totals, sorted(stakes)):
        position, chances = Position((own, rival), 0, stake), table.chances(own, rival, stake)
        action, needs = thumb.action(goal, position), thumb.rule_for(goal, position)
        is_apt = needs is rule or (needs, action) == (Rule.HOLD, Action.HOLD)
        if is_apt and own + stake < goal and action is chances.best:
            kind = needs, action, stake if rule is Rule.HOLD else needs is rule and own > rival
            clearness = abs(chances.roll - chances.hold), position
            kinds[kind] = max(kinds.get(kind, clearness), clearness)
    return [_try(thumb, table, position) for _clearness, position in kinds.values()]


def _try(thumb: Thumb, table: Table, position: Position) -> Try:
    chances = table.chances_at(position)
    choice = _("Roll!") if chances.best is Action.ROLL else _("Hold!")
    advice = advice_of(thumb, table.odds.goal, position)
    return Try(position, sentences([choice, advice, Wording(is_exact=True).comparison(chances)]))
