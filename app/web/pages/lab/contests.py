"""Works out the duel and the tournament, in the line of heavy work."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from flask import url_for

from app.analysis.cache import report
from app.analysis.lab import duel as duels
from app.analysis.lab.league import league
from app.analysis.lab.strategies import Strategy
from app.analysis.lab.thumbs import stages
from app.game.rules import Odds
from app.game.variants import RuleChoice
from app.web.components.links import rule_fields
from app.web.http import services
from app.web.pages.lab.answer import Answer
from app.web.pages.lab.drawing import drawings
from app.web.pages.lab.duel import simulated_only, which_wins
from app.web.pages.lab.tournament import Entrant, strategies_of, tournament
from app.work.line import Rank

PATIENCE_SECONDS = 2.0
"""After this long, a tournament's page says that it is working, and asks again."""
DOWNLOAD_SECONDS = 15.0


def duel_of(
    odds: Odds, strategies: Iterable[Strategy], games: int, seed: int, is_hidden: bool
) -> Answer:
    work, (one, other) = services.work(), _with_rules(odds, strategies)
    pair = one, other
    result = work.get(duels.duel, work.table, odds, *pair, games, seed)
    if is_hidden:
        return simulated_only(pair, result, games)
    answer = which_wins(pair, result, games, work.get(duels.duel_length, work.table, odds, *pair))
    if not (one.formula or other.formula):
        return answer
    table = work.table_to_study(odds)
    with work.line.turn(Rank.PAGE, 0):
        return answer._replace(charts=[*drawings(pair, table), *answer.charts])


def league_of(choice: RuleChoice, entrants: Sequence[Entrant], patience: float) -> Answer:
    odds, work = choice.rules.odds, services.work()
    arguments = work.table, odds, _with_rules(odds, strategies_of(entrants), patience), report
    grid = work.get(league, *arguments, patience=patience)
    return tournament(entrants, grid, partial(_address_of_drawing, choice))


def _address_of_drawing(choice: RuleChoice, formula: str) -> str:
    """That of its duel with perfect play."""
    fields = rule_fields(choice)
    fields |= {"formula1": formula, "strategy1": "formula", "strategy2": "perfect"}
    return url_for("lab.duel", **fields, _anchor="answer")


def _with_rules(
    odds: Odds, strategies: Iterable[Strategy], patience: float | None = None
) -> tuple[Strategy, ...]:
    """Keep pace is the rule of thumb for these odds."""
    work = services.work()
    return tuple(
        replace(each, rule=work.get(stages, work.table, odds, patience=patience)[-1].thumb)
        if each.key == "pace"
        else each
        for each in strategies
    )
