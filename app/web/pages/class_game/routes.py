from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening.actions import checked_faces
from app.evening.evening import Refusal, RefusedError
from app.game.class_game import ClassGame
from app.storage.class_game import read_class_game, write_class_game
from app.web.http import services, session
from app.web.http.cookies import CLASS_GAME
from app.web.http.security import reads
from app.web.pages.class_game.form import ClassForm
from app.web.pages.class_game.result import result_of
from app.web.pages.class_game.view import screen_of
from app.web.pages.classroom.parts import current_panel, show_the_pupils
from app.web.play.form import DIE_FIELDS, faces_entered
from app.web.text.notices import NOTICES

blueprint = Blueprint("class_game", __name__)

FIELDS = ClassForm.field_names()


@blueprint.get("/class")
@reads(*FIELDS, "new", "notice")
def show() -> ResponseReturnValue:
    """An address with fields opens the menu, and leaves the game as it is."""
    game, notice = _load(), NOTICES.get(request.args.get("notice", ""))
    if any(name in request.args for name in FIELDS):
        form = ClassForm(request.args)
        status = 200 if form.validate() else 422
        return _menu(form, game), status
    if game is None or "new" in request.args:
        return _menu(ClassForm.showing(game), game, notice)
    if game.is_over:
        return _page("result", game=game, result=result_of(game))
    return _page("screen", game=game, screen=screen_of(game), notice=notice)


@blueprint.post("/class")
@reads(*FIELDS, "stamp")
def start() -> ResponseReturnValue:
    form, old = ClassForm(request.form), _load()
    if not form.validate():
        return _menu(form, old), 422
    # A form that is sent again gives the same seed, and so finds the game that it began.
    source = f"class {session.form_identity()} {request.form.get('stamp')} {form.game('')}"
    game = form.game(services.world().dice.game_id(source))
    return _to_the_game() if old and old.seed == game.seed else _save(game)


@blueprint.post("/class/roll")
@reads("stamp", *DIE_FIELDS)
def roll() -> ResponseReturnValue:
    game = _game_of_this_form()
    rules = game.choice.rules
    if not game.can_roll:
        raise RefusedError(Refusal.STALE)
    if game.own_dice:
        return _save(game.rolled(checked_faces(rules, faces_entered())))
    seed = f"{game.seed} round {len(game.rolls)}"
    return _save(game.rolled(services.world().dice.roll(seed, len(game.rolls[-1]), rules.dice)))


@blueprint.post("/class/next")
@reads("stamp")
def next_round() -> ResponseReturnValue:
    return _save(_game_of_this_form().in_the_next_round())


@blueprint.post("/class/undo")
@reads("stamp")
def undo() -> ResponseReturnValue:
    game = _game_of_this_form()
    if not game.can_take_back:
        raise RefusedError(Refusal.STALE)
    return _save(game.taken_back())


@blueprint.get("/class/sheet")
@reads("rounds")
def sheet() -> ResponseReturnValue:
    """Without `rounds`, it has those of the game that is being played."""
    form = ClassForm(request.args) if "rounds" in request.args else ClassForm.showing(_load())
    form.validate()
    status = 422 if form.rounds.errors else 200
    return render_template("pages/class_game/sheet.html", form=form), status


@blueprint.post("/class/sheet")
@reads("rounds")
def sheet_for_the_menu() -> ResponseReturnValue:
    return redirect(url_for("class_game.sheet", rounds=request.form.get("rounds")), 303)


@blueprint.errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    return _to_the_game(error.reason)


def _load() -> ClassGame | None:
    return read_class_game(CLASS_GAME.read())


def _game_of_this_form() -> ClassGame:
    if (game := _load()) is None:
        raise RefusedError(Refusal.NO_GAME)
    if request.form.get("stamp") != game.stamp:
        raise RefusedError(Refusal.STALE)
    return game


def _save(game: ClassGame) -> ResponseReturnValue:
    CLASS_GAME.write(write_class_game(game))
    show_the_pupils(game)
    return _to_the_game()


def _to_the_game(notice: str | None = None) -> ResponseReturnValue:
    return redirect(url_for("class_game.show", notice=notice), 303)


def _menu(form: ClassForm, game: ClassGame | None, notice: str | None = None) -> str:
    return _page("menu", form=form, game=game, notice=notice)


def _page(name: str, **context: object) -> str:
    panel = current_panel(with_the_game := name != "menu")
    template = f"pages/class_game/{name}.html"
    return render_template(template, panel=panel, with_the_game=with_the_game, **context)
