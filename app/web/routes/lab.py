"""The strategy lab."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.analysis.duel import duel
from app.web import services, typed
from app.web.lab_form import LabForm
from app.web.security import reads
from app.web.views import lab, lab_duel
from app.web.views.menu import rule_hints

QUICK_DUEL_GOAL = 100
"""Above this goal a duel takes a second or more, so it waits to be asked for."""

blueprint = Blueprint("lab", __name__)


@blueprint.get("/strategy")
@reads(*LabForm.field_names())
def show() -> ResponseReturnValue:
    form = LabForm(typed.query())
    if not form.validate():
        return render_template("lab.html", form=form, hints=rule_hints()), 422

    choice = form.choice()
    odds, work = choice.rules.odds, services.work()
    contest = None
    if form.duel.data or choice.goal <= QUICK_DUEL_GOAL:
        # The duel goes first and solves the table itself, so that the page queues only once.
        strategies, games = form.strategies(), form.games.number
        result = work.get(duel, work.table, odds, *strategies, games, form.seed.number)
        contest = lab_duel.which_wins(strategies, result, games)
    table = work.table_to_study(odds)
    return render_template(
        "lab.html",
        form=form,
        hints=rule_hints(),
        choice=choice,
        decision=lab.when_to_hold(table, form.position()),
        earnings=lab.what_holding_earns(odds, form.hold_at.number),
        contest=contest,
        going_first=lab.going_first(table, choice),
    )
