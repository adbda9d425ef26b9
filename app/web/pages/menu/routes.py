from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from app.analysis.computers import POLICIES
from app.analysis.lab.evenest import evenest
from app.analysis.lab.handicap import fairest
from app.analysis.solver.round_table import key_for
from app.evening import actions, apart, menu
from app.evening.evening import Evening, RefusedError
from app.evening.game import Game
from app.evening.player import Player
from app.game.setup import First, Setup
from app.web.http import errors, origin, services, session
from app.web.http import language as switch
from app.web.http.security import reads
from app.web.pages.menu.child import changes_in_words, for_a_child
from app.web.pages.menu.even import estimate_in_words, explanation, strategy_of
from app.web.pages.menu.form import QUICK_GOAL, SetupForm
from app.web.pages.menu.page import render_first_menu, render_menu
from app.web.play.apart import Apart
from app.web.play.hot_seat import HotSeat
from app.web.play.page import answer, answer_with_replies
from app.web.text import language
from app.web.text.notices import NOTICES
from app.web.text.words import _

blueprint = Blueprint("menu", __name__)


FIELDS = SetupForm.field_names()


@blueprint.get("/setup")
@reads(*FIELDS)
def show() -> ResponseReturnValue:
    evening = session.load_evening()
    if any(name in request.args for name in FIELDS):
        form = SetupForm.from_link(request.args, evening.game)
        status = 200 if form.validate(seated=evening.seated) else 422
        return render_menu(form, evening), status
    if evening.game is None:
        return render_first_menu(evening)
    return render_menu(SetupForm.showing(evening.game), evening)


@blueprint.post("/setup")
@reads(*FIELDS)
def submit() -> ResponseReturnValue:
    before, form = session.load_evening(), SetupForm(request.form)
    if not form.validate(seated=before.seated):
        return render_menu(form, before), 422
    if form.apart.data:
        return _start_apart(before, form)
    if before.game and _already_started(form, before.game):
        return answer(HotSeat(before), "stale")
    evening = actions.complete(before, services.world(), form.choices())
    session.save_evening(evening)
    _prepare(evening.running)
    return answer_with_replies(HotSeat(evening), before.game)


@blueprint.post("/players")
@reads(*FIELDS)
def save() -> ResponseReturnValue:
    before, form = session.load_evening(), SetupForm(request.form)
    if before.game is None:
        return render_menu(form, before, NOTICES["lost"]), 409
    if form.replaces.data not in {"", before.game.seed}:
        return answer(HotSeat(before), "stale")
    if not (form.validate(seated=before.seated) and form.validate_against(before.game)):
        return render_menu(form, before), 422
    try:
        evening = actions.save(before, services.world(), form.choices())
    except RefusedError as error:
        return render_menu(form, before, NOTICES[error.reason]), 409
    session.save_evening(evening)
    _prepare(evening.running)
    return answer(HotSeat(evening))


@blueprint.post("/setup/even")
@reads(*FIELDS)
def even() -> ResponseReturnValue:
    """The menu again, with the head starts filled in. Nothing changes until it is sent."""
    evening, form = session.load_evening(), SetupForm(request.form)
    form.validate(seated=evening.seated)
    if all(str(name).startswith("start") for name in form.errors):
        for row in form.rows:
            row.start.excuse()  # It is about to be replaced.
    if form.errors:
        return render_menu(form, evening), 422
    return render_menu(form, evening, evened=_make_even(evening, form))


@blueprint.post("/setup/child")
@reads(*FIELDS)
def child() -> ResponseReturnValue:
    """The menu again, filled in for a small child, with a list of what that changed."""
    evening, form = session.load_evening(), for_a_child(request.form)
    if not form.validate(seated=evening.seated):
        return render_menu(form, evening), 422
    evened = _make_even(evening, form)
    names = [player.called for player in menu.players_for(evening, form.choices())]
    return render_menu(form, evening, changed=[*changes_in_words(form, names), evened])


@blueprint.post("/setup/quick")
@reads(*FIELDS)
def quick() -> ResponseReturnValue:
    """The menu again, with the goal of a quick game filled in."""
    form = SetupForm(request.form)
    form.goal.data = QUICK_GOAL
    return render_menu(form, session.load_evening())


@blueprint.post("/setup/link")
@reads(*FIELDS)
def link() -> ResponseReturnValue:
    """The menu again, for a browser with no script to keep its link up to date."""
    evening, form = session.load_evening(), SetupForm(request.form)
    status = 200 if form.validate(seated=evening.seated) else 422
    return render_menu(form, evening), status


@blueprint.post("/setup/rules")
@reads(*FIELDS)
def rules() -> ResponseReturnValue:
    """How to play what is chosen, for a browser with no script to keep that link up to date."""
    return redirect(url_for("rules.show", **SetupForm(request.form).link_fields), 303)


@blueprint.post("/setup/language")
@reads(*FIELDS, switch.FIELD)
def translated() -> ResponseReturnValue:
    """The menu again, in another language and with all that was typed."""
    chosen = language.find(request.form.get(switch.FIELD, "")) or language.current.get()
    switch.remember(chosen)
    return render_menu(SetupForm(request.form), session.load_evening())


@blueprint.errorhandler(CSRFError)
@blueprint.errorhandler(origin.ForeignFormError)
def show_again(error: CSRFError | origin.ForeignFormError) -> ResponseReturnValue:
    """The menu as it was typed, unless it would have to set a cookie for another site's form."""
    if not (session.has_seed() or origin.may_be_ours()):
        return errors.refuse_form(error)
    errors.log_refusal(error)
    evening = session.load_evening()
    expired = NOTICES["superseded" if evening.game else "unverified"]
    notice = expired if isinstance(error, CSRFError) else error.description
    return render_menu(SetupForm(request.form), evening, notice), 400


def _start_apart(evening: Evening, form: SetupForm) -> ResponseReturnValue:
    """The game at this table stays as it is."""
    world, choices = services.world(), form.choices()
    series = world.dice.game_id(f"apart {world.form} {choices}")
    letter = apart.start(evening, world, choices, series)
    # The first person in the menu is taken to be the one at this browser.
    letter = apart.with_claims(letter, session.holder_in(series), letter.people[:1])
    venue = Apart.open(letter).with_coach(choices.coach, quiet=False).save()
    _prepare(venue.game)
    return answer(venue)


def _make_even(evening: Evening, form: SetupForm) -> str:
    """Fills in the valid form's head starts, and says what they do."""
    players = menu.players_for(evening, choices := form.choices())
    head_starts, words = _evened(menu.setup_of(evening, choices, players), players)
    form.settle(players, head_starts)
    return words


def _evened(setup: Setup, players: Sequence[Player]) -> tuple[tuple[int, ...], str]:
    """The head starts and their explanation: exact for two, and an estimate for more."""
    work, strategies = services.work(), tuple(map(strategy_of, players))
    rotates = setup.first is not First.PLAYER1
    if setup.is_solvable:
        key, starts_share = key_for(setup.rules), 0.5 if rotates else 1
        handicap = work.get(fairest, work.table, key, *strategies, starts_share)
        return handicap.head_starts, explanation(setup, handicap)
    game = strategies, rotates, setup.choice.finishes_the_round
    if estimate := work.get(evenest, work.table, setup.rules.odds, *game):
        return estimate.head_starts, estimate_in_words(setup, estimate)
    return setup.opening().totals, _("These games run too long to simulate.")


def _already_started(form: SetupForm, game: Game) -> bool:
    """Whether this form was sent before, as by a double click, and `game` is what it began."""
    return form.replaces.data not in {"", game.seed} and menu.describes(form.choices(), game)


def _prepare(game: Game) -> None:
    computers = (POLICIES[player.kind] for player in game.players if not player.is_human)
    if game.coach or any(policy.needs_table for policy in computers):
        services.work().prepare_table(key_for(game.setup.rules))
