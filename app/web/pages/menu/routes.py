from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from app.game import Game
from app.play import needs_table
from app.web.http import errors, origin, services, session
from app.web.http.security import reads
from app.web.pages.board.page import answer_change, answer_refusal
from app.web.pages.menu.form import SetupForm
from app.web.pages.menu.page import render_first_menu, render_menu
from app.web.shared.notices import NOTICES

blueprint = Blueprint("menu", __name__)


@blueprint.get("/setup")
def show() -> ResponseReturnValue:
    game = session.load_game()
    return render_menu(SetupForm.showing(game), game) if game else render_first_menu()


@blueprint.post("/setup")
@reads(*SetupForm.field_names())
def submit() -> ResponseReturnValue:
    previous = session.load_game()
    form = SetupForm(request.form)
    if not form.validate():
        return render_menu(form, previous), 422
    if previous and _already_started(form, previous):
        return answer_refusal(previous, "stale")

    source = previous.stamp if previous else session.form_identity()
    game = services.referee().start(form.setup(), form.coach.data, source, previous)
    if needs_table(game):
        services.work().prepare_table(game.setup.rules.odds)
    session.save_game(game)
    return answer_change(game, previous)


@blueprint.errorhandler(CSRFError)
@blueprint.errorhandler(origin.ForeignFormError)
def show_again(error: CSRFError | origin.ForeignFormError) -> ResponseReturnValue:
    """The menu as it was typed, unless it would have to set a cookie for another site's form."""
    if not (session.has_seed() or origin.may_be_ours()):
        return errors.refuse_form(error)
    errors.log_refusal(error)
    game = session.load_game()
    expired = NOTICES["superseded" if game else "unverified"]
    notice = expired if isinstance(error, CSRFError) else error.description
    return render_menu(SetupForm(request.form), game, notice), 400


def _already_started(form: SetupForm, game: Game) -> bool:
    """Whether this form was sent before, as by a double click, and `game` is what it began."""
    outdated = form.replaces.data not in {"", game.id}
    return outdated and (form.setup(), form.coach.data) == (game.setup, game.coach)
