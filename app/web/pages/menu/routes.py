from dataclasses import replace

from flask import Blueprint, make_response, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from app import seating
from app.analysis.handicap import fairest
from app.game import Game
from app.play import needs_table
from app.setup import First, Setup
from app.web.http import errors, origin, services, session
from app.web.http import language as switch
from app.web.http.security import reads
from app.web.pages.board.page import answer_change, answer_edit, answer_refusal
from app.web.pages.menu.even import explanation, strategy_for
from app.web.pages.menu.form import SetupForm
from app.web.pages.menu.page import render_first_menu, render_menu
from app.web.shared import language, typed
from app.web.shared.fields import refuse
from app.web.shared.notices import NOTICES
from app.web.shared.words import _

blueprint = Blueprint("menu", __name__)


FIELDS = SetupForm.field_names()


@blueprint.get("/setup")
@reads(*FIELDS)
def show() -> ResponseReturnValue:
    game = session.load_game()
    if any(name in request.args for name in FIELDS):
        form = SetupForm.from_link(typed.from_link(request.args), game)
        status = 200 if form.validate() else 422
        return render_menu(form, game), status
    return render_menu(SetupForm.showing(game), game) if game else render_first_menu()


@blueprint.post("/setup")
@reads(*FIELDS)
def submit() -> ResponseReturnValue:
    previous, form = session.load_game(), SetupForm(request.form)
    if not form.validate():
        return render_menu(form, previous), 422
    if previous and _already_started(form, previous):
        return answer_refusal(previous, "stale")

    setup = form.setup()
    wins = (0,) * len(setup.seats)
    if previous and not form.reset.data:
        rows = form.origins(previous) if form.replaces.data in {"", previous.id} else ()
        wins = seating.carried(previous.wins, seating.recognise(setup, previous.setup, rows))
    source = previous.stamp if previous else session.form_identity()
    game = services.referee().start(setup, form.coach.data, source, previous, wins)
    _prepare(game)
    return answer_change(session.replace_game(previous, game), previous)


@blueprint.post("/players")
@reads(*FIELDS)
def save() -> ResponseReturnValue:
    game, form = session.load_game(), SetupForm(request.form)
    if game is None or session.load_record() is None:
        return render_menu(form, None, NOTICES["lost"]), 409
    if form.replaces.data not in {"", game.id}:
        return answer_refusal(game, "stale")
    if not (form.validate() and form.validate_against(game)):
        return render_menu(form, game), 422

    wins = (0,) * len(game.wins) if form.reset.data else game.wins
    edited = replace(game, coach=form.coach.data, wins=wins)
    setup, origins = form.setup(), form.origins(game)
    if origins == list(range(len(wins))):
        edited = services.referee().amend(edited, setup)
        session.save_game(edited)
    else:
        edited = _reseat(game, edited, setup, origins)
    _prepare(edited)
    return answer_edit(edited)


@blueprint.post("/setup/even")
@reads(*FIELDS)
def even() -> ResponseReturnValue:
    """The menu again, with the head start filled in. Nothing changes until it is sent."""
    game, form = session.load_game(), SetupForm(request.form)
    if form.validate() and len(form.filled) != 2:
        refuse(form.plays1, _("Make it even works for two players only."))
    if form.errors:
        return render_menu(form, game), 422

    setup, work = form.setup(), services.work()
    one, other = (
        strategy_for(skill.data if row.is_human else row.seat.data)
        for row, skill in zip(form.filled, (form.plays1, form.plays2), strict=True)
    )
    starts_share = 1 if setup.first is First.PLAYER1 else 0.5
    handicap = work.get(fairest, work.table, setup.rules.odds, one, other, starts_share)
    for row, points in zip(form.filled, handicap.head_starts, strict=True):
        row.start.data = points
    return render_menu(form, game, evened=explanation(setup, handicap))


@blueprint.post("/setup/link")
@reads(*FIELDS)
def link() -> ResponseReturnValue:
    """The menu again, for a browser with no script to keep its link up to date."""
    form = SetupForm(request.form)
    status = 200 if form.validate() else 422
    return render_menu(form, session.load_game()), status


@blueprint.post("/setup/language")
@reads(*FIELDS, switch.FIELD)
def translated() -> ResponseReturnValue:
    """The menu again, in another language and with all that was typed."""
    chosen = language.find(request.form.get(switch.FIELD, "")) or language.current.get()
    language.current.set(chosen)
    page = render_menu(SetupForm(request.form), session.load_game())
    return switch.remember(make_response(page), chosen)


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


def _reseat(game: Game, edited: Game, setup: Setup, origins: seating.Origins) -> Game:
    """A newcomer's total is for this game only, so it is not kept as a head start."""
    typed_totals = setup.opening().totals
    kept = (0 if old is None else total for old, total in zip(origins, typed_totals, strict=True))
    reseated = services.referee().reseat(
        edited, replace(setup, head_starts=tuple(kept)), origins, typed_totals
    )
    # The game goes on in the new seats, and its win counts there.
    return session.replace_game(replace(game, counts=False), reseated)


def _prepare(game: Game) -> None:
    if needs_table(game):
        services.work().prepare_table(game.setup.rules.odds)
