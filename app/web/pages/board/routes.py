from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.game import Game
from app.rules import Action, IllegalMoveError
from app.web.http import services, session
from app.web.http.security import reads
from app.web.pages.board.page import answer_change, answer_refusal, render_board

BUTTON_FIELDS = "stamp", "coach", "quiet"

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
@reads("notice")
def show() -> ResponseReturnValue:
    return render_board(session.load_game(), request.args.get("notice"))


@blueprint.post("/roll")
@reads(*BUTTON_FIELDS)
def roll() -> ResponseReturnValue:
    return _change(lambda game: services.referee().act(game, Action.ROLL))


@blueprint.post("/hold")
@reads(*BUTTON_FIELDS)
def hold() -> ResponseReturnValue:
    return _change(lambda game: services.referee().act(game, Action.HOLD))


@blueprint.post("/new")
@reads(*BUTTON_FIELDS)
def new() -> ResponseReturnValue:
    return _change(lambda game: session.replace_game(game, services.referee().rematch(game)))


@blueprint.post("/undo")
@reads(*BUTTON_FIELDS)
def undo() -> ResponseReturnValue:
    return _change(Game.taken_back, refusal="thrown")


@blueprint.post("/coach")
@reads(*BUTTON_FIELDS)
def coach() -> ResponseReturnValue:
    return _change(lambda game: replace(game, coach=request.form.get("coach") == "y"))


@blueprint.post("/coach/quiet")
@reads(*BUTTON_FIELDS)
def quiet() -> ResponseReturnValue:
    return _change(lambda game: replace(game, quiet=request.form.get("quiet") == "y"))


def _change(change: Callable[[Game], Game], refusal: str = "over") -> ResponseReturnValue:
    """Apply `change` if the form was made for the game as it now stands."""
    game = session.load_game()
    if game is None:
        return answer_refusal(None, "lost")
    if request.form.get("stamp") != game.stamp:
        return answer_refusal(game, "stale")
    try:
        changed = change(game)
    except IllegalMoveError:
        return answer_refusal(game, refusal)
    session.save_game(changed)
    return answer_change(changed, game)
