from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.analysis.duel import duel
from app.web.http import services
from app.web.http.security import reads
from app.web.pages.lab.contest import which_wins
from app.web.pages.lab.decision import when_to_hold
from app.web.pages.lab.earnings import what_holding_earns
from app.web.pages.lab.form import LabForm
from app.web.pages.lab.going_first import going_first
from app.web.shared import typed

QUICK_DUEL_GOAL = 100
"""Above this goal a duel takes a second or more, so it waits to be asked for."""

blueprint = Blueprint("lab", __name__)


@blueprint.get("/strategy")
@reads(*LabForm.field_names())
def show() -> ResponseReturnValue:
    form = LabForm(typed.from_link(request.args))
    if not form.validate():
        return render_template("pages/lab/lab.html", form=form), 422

    choice = form.choice()
    odds, work = choice.rules.odds, services.work()
    contest = None
    if form.duel.data or choice.goal <= QUICK_DUEL_GOAL:
        # The duel goes first and solves the table itself, so that the page queues only once.
        strategies, games = form.strategies(), form.games.number
        result = work.get(duel, work.table, odds, *strategies, games, form.seed.number)
        contest = which_wins(strategies, result, games)
    table = work.table_to_study(odds)
    return render_template(
        "pages/lab/lab.html",
        form=form,
        choice=choice,
        decision=when_to_hold(table, form.position()),
        earnings=what_holding_earns(odds, form.hold_at.number),
        contest=contest,
        going_first=going_first(table, choice),
    )
