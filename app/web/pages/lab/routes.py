from contextlib import nullcontext
from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.analysis.lab import duel as duels
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import RoundOdds, Table
from app.storage.entries import pack
from app.web.components.links import rule_fields
from app.web.http import language, services
from app.web.http.security import csrf, reads
from app.web.pages.lab import contests, questions
from app.web.pages.lab.answer import Answer
from app.web.pages.lab.decision import when_to_hold
from app.web.pages.lab.earnings import what_a_turn_earns
from app.web.pages.lab.experiment import experiment as run_experiment
from app.web.pages.lab.form import LabForm
from app.web.pages.lab.going_first import going_first
from app.web.pages.lab.length import how_long
from app.web.pages.lab.page import PAGE_FIELDS, Answerer, is_hidden, render_lab, wants_a_file
from app.web.pages.lab.questions import Question
from app.web.text.language import find
from app.web.text.words import _, sentences
from app.work.line import Rank

QUICK_THROWS = 1000
"""An experiment with more turns than this waits in the line."""
SECONDS_A_THROW = 0.00003

blueprint = Blueprint("lab", __name__)
csrf.exempt(blueprint)  # Nothing here changes anything, and the lab must work with no cookie.
reads_the_lab = reads(*LabForm.field_names(), *PAGE_FIELDS, "csv", "xlsx", "switch", "thrown")


@blueprint.get("/strategy")
@reads_the_lab
def show() -> ResponseReturnValue:
    """An address that carries the fields of other questions gets their answers too."""
    answerers: dict[Question, Answerer] = {questions.CALCULATOR: _decision}
    for question, answerer in ((questions.TURN, _turn), (questions.DUEL, _duel)):
        if any(name in request.args for name in question.all_fields):
            answerers[question] = answerer
    if len(answerers) > 1:
        answerers[questions.START] = _start
    return render_lab(answerers)


@blueprint.get("/strategy/turn")
@reads_the_lab
def turn() -> ResponseReturnValue:
    return render_lab({questions.TURN: _turn})


@blueprint.get("/strategy/experiment")
@reads_the_lab
def experiment() -> ResponseReturnValue:
    is_thrown = "throws" in request.args or "thrown" in request.args
    return render_lab({questions.EXPERIMENT: _experiment}, _experiment if is_thrown else None)


@blueprint.get("/strategy/length")
@reads_the_lab
def length() -> ResponseReturnValue:
    return render_lab({questions.LENGTH: _length})


@blueprint.get("/strategy/duel")
@reads_the_lab
def duel() -> ResponseReturnValue:
    return render_lab({questions.DUEL: _duel}, _duel if "run" in request.args else None)


@blueprint.get("/strategy/tournament")
@reads_the_lab
def tournament() -> ResponseReturnValue:
    return render_lab({questions.TOURNAMENT: _tournament})


@blueprint.post("/strategy/tournament")
@reads_the_lab
def enter() -> ResponseReturnValue:
    """Packs the entries into an address. They are read before the language changes, if it does."""
    form = LabForm(request.form)
    form.validate()
    if chosen := find(request.form.get("lang", "")):
        language.remember(chosen)
    if form.errors:
        return render_lab({questions.TOURNAMENT: _tournament})
    fields = rule_fields(form.choice())
    fields["packed"] = pack(form.reading.lines)
    fields |= {name: request.form.get(name) for name in ("guess", "show", "switch", "class")}
    return redirect(url_for("lab.tournament", **fields, _anchor="answer"), 303)


@blueprint.get("/strategy/start")
@reads_the_lab
def start() -> ResponseReturnValue:
    return render_lab({questions.START: _start})


def _table(form: LabForm) -> Table:
    """The first seat is the reader's."""
    rules = form.choice().rules
    if form.choice().finishes_the_round and form.starter.data == "rival":
        rules = replace(rules, starter=1)
    return table_for(services.work().table_to_study, rules)


def _decision(form: LabForm) -> Answer:
    return when_to_hold(_table(form), form.position())


def _turn(form: LabForm) -> Answer:
    return what_a_turn_earns(form.choice().rules.odds, form.limit())


def _experiment(form: LabForm) -> Answer:
    throws = form.throws.number
    is_long = throws > QUICK_THROWS
    with (
        services.work().line.turn(Rank.PAGE, throws * SECONDS_A_THROW) if is_long else nullcontext()
    ):
        trial = form.limit(), throws, form.seed.number
        return run_experiment(form.choice().rules, *trial, with_exact=not is_hidden(form))


def _length(form: LabForm) -> Answer:
    odds, limit, work = form.choice().rules.odds, form.limit(), services.work()
    if form.choice().finishes_the_round:
        alone = how_long(odds, limit, None)
        return alone._replace(conclusion=sentences([alone.conclusion, _not_exact_for_two()]))
    both = Strategy("rolls" if limit.counts_rolls else "hold", limit.target)
    return how_long(odds, limit, work.get(duels.duel_length, work.table, odds, both, both))


def _duel(form: LabForm) -> Answer:
    if form.choice().finishes_the_round:
        return Answer(_not_exact_for_two())
    games, seed = (each.number_or_default for each in (form.games, form.seed))
    odds = form.choice().rules.odds
    return contests.duel_of(odds, form.strategies(), games, seed, is_hidden(form))


def _tournament(form: LabForm) -> Answer:
    if form.choice().finishes_the_round:
        return Answer(_not_exact_for_two())
    patience = contests.DOWNLOAD_SECONDS if wants_a_file() else contests.PATIENCE_SECONDS
    return contests.league_of(form.choice(), form.reading.entrants, patience)


def _start(form: LabForm) -> Answer:
    choice, work = form.choice(), services.work()
    odds = choice.rules.odds
    return going_first(work.table_to_study(odds), work.table_to_study(RoundOdds(odds)), choice)


def _not_exact_for_two() -> str:
    return _(
        "The lab has no exact answer for two strategies when the round is finished. "
        "To get one, choose “First to the goal” under Rules."
    )
