"""The setup menu."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.game import Game
from app.play import needs_table
from app.web import services, session
from app.web.forms import SetupForm
from app.web.redirects import to_board
from app.web.security import reads
from app.web.views import menu
from app.web.views.notices import NOTICES

blueprint = Blueprint("menu", __name__)


@blueprint.get("/setup")
def show() -> ResponseReturnValue:
    game = session.load_game()
    return _render(SetupForm.showing(game), game) if game else show_new()


@blueprint.post("/setup")
@reads(*SetupForm.field_names())
def submit() -> ResponseReturnValue:
    previous = session.load_game()
    form = SetupForm(request.form)
    if not form.validate():
        return _render(form, previous), 422
    if previous and _already_started(form, previous):
        return to_board(notice="stale")

    origin = previous.stamp if previous else session.form_identity()
    game = services.referee().start(form.setup(), form.coach.data, origin, previous)
    if needs_table(game):
        services.work().prepare_table(game.setup.rules.odds)
    session.save_game(game)
    return to_board()


def show_new(notice: str | None = None) -> str:
    """The menu for a visitor with no game."""
    if session.has_unreadable_game():
        notice = NOTICES["unreadable"]
    return _render(SetupForm.showing(None), None, notice)


def show_again(notice: str) -> ResponseReturnValue:
    """The menu as it was typed, after it failed the CSRF check."""
    return _render(SetupForm(request.form), session.load_game(), notice), 400


def _already_started(form: SetupForm, game: Game) -> bool:
    """Whether this form was sent before, as by a double click, and `game` is what it began."""
    outdated = form.replaces.data not in {"", game.id}
    return outdated and (form.setup(), form.coach.data) == (game.setup, game.coach)


def _render(form: SetupForm, game: Game | None, notice: str | None = None) -> str:
    return render_template("setup.html", form=form, menu=menu.menu_of(game), notice=notice)
