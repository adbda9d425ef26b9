from flask import Blueprint, abort, make_response, render_template, request
from flask.typing import ResponseReturnValue

from app.analysis.lab.thumbs import Stage, stages
from app.analysis.solver.fixed_point import NotConvergedError
from app.analysis.solver.round_table import table_for
from app.storage.learning import read_learning
from app.web.components.links import rule_fields
from app.web.http import services, session
from app.web.http.cookies import LEARNING
from app.web.http.security import reads
from app.web.pages.learn.form import LearnForm
from app.web.pages.learn.progress import progress_of
from app.web.pages.learn.steps import card_of, shift_of, steps_of
from app.work.line import StillWorkingError

PATIENCE_SECONDS = 2.0
RETRY_SECONDS = 2

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
@reads(*LearnForm.field_names())
def show() -> ResponseReturnValue:
    form = LearnForm(request.args)
    taught = _stages(form, "learn")
    choice, table = form.choice(), services.work().table_to_study(form.choice().rules.odds)
    steps, card = steps_of(taught, table), card_of(taught[-1].thumb, choice.goal)
    people = (each.name for each in session.load_for_the_board().seated if each.is_human)
    more = {"whole": taught[-1], "shift": shift_of(taught), "own_name": next(people, "")}
    return _page("learn", form, steps=steps, card=card, **more)


@blueprint.get("/learn/progress")
@reads(*LearnForm.field_names())
def progress() -> ResponseReturnValue:
    """With no fields, it is for the rules of the latest game."""
    form, kept = LearnForm(request.args), session.load_evening().kept()
    if kept and not request.args:
        form = LearnForm(None, data=rule_fields(kept[0].setup.choice))
    thumb, choice = _stages(form, "progress")[-1].thumb, form.choice()
    games = [each for each in reversed(kept) if each.setup.choice == choice]
    table = table_for(services.work().table_to_study, choice.rules)
    learning = read_learning(LEARNING.read())
    return _page("progress", form, records=progress_of(learning, games, thumb, table))


def _stages(form: LearnForm, page: str) -> tuple[Stage, ...]:
    """Until the form is right and the search is done, the answer is the page without them."""
    if not form.validate():
        abort(make_response(_page(page, form), 422))
    work = services.work()
    try:
        return work.get(stages, work.table, form.choice().rules.odds, patience=PATIENCE_SECONDS)
    except StillWorkingError:
        # In a browser a refresh would wipe what is typed, so its script asks again.
        is_a_browser = "text/html" in request.accept_mimetypes.values()
        headers = {} if is_a_browser else {"Refresh": str(RETRY_SECONDS)}
        abort(make_response(_page(page, form, is_waiting=True), 202, headers))
    except NotConvergedError:
        abort(make_response(_page(page, form, is_endless=True)))


def _page(name: str, form: LearnForm, **more: object) -> str:
    choice = None if form.errors else form.choice()
    fields = rule_fields(choice) if choice else {}
    return render_template(
        f"pages/learn/{name}.html", form=form, choice=choice, rules=fields, **more
    )
