from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.game import Game
from app.rules import Action, IllegalMoveError
from app.web.http import services, session
from app.web.http.places import Place, in_both_places
from app.web.http.security import reads
from app.web.pages.board.page import answer_change, answer_refusal, render_board

BUTTON_FIELDS = "stamp", "coach", "quiet"

blueprint = Blueprint("board", __name__)


@in_both_places(blueprint.get, "/")
@reads("notice")
def show(place: Place) -> ResponseReturnValue:
    return render_board(place.load(), request.args.get("notice"), place=place)


@in_both_places(blueprint.post, "/roll")
@reads(*BUTTON_FIELDS)
def roll(place: Place) -> ResponseReturnValue:
    return _change(place, lambda game: services.referee().act(game, Action.ROLL))


@in_both_places(blueprint.post, "/hold")
@reads(*BUTTON_FIELDS)
def hold(place: Place) -> ResponseReturnValue:
    return _change(place, lambda game: services.referee().act(game, Action.HOLD))


@in_both_places(blueprint.post, "/new")
@reads(*BUTTON_FIELDS)
def new(place: Place) -> ResponseReturnValue:
    referee = services.referee()
    if place.is_practice:
        return _change(place, referee.try_again)
    return _change(place, lambda game: session.replace_game(game, referee.rematch(game)))


@in_both_places(blueprint.post, "/undo")
@reads(*BUTTON_FIELDS)
def undo(place: Place) -> ResponseReturnValue:
    return _change(place, Game.taken_back, refusal="thrown")


@in_both_places(blueprint.post, "/coach")
@reads(*BUTTON_FIELDS)
def coach(place: Place) -> ResponseReturnValue:
    return _change(place, lambda game: replace(game, coach=request.form.get("coach") == "y"))


@in_both_places(blueprint.post, "/coach/quiet")
@reads(*BUTTON_FIELDS)
def quiet(place: Place) -> ResponseReturnValue:
    return _change(place, lambda game: replace(game, quiet=request.form.get("quiet") == "y"))


def _change(place: Place, change: Callable[[Game], Game], refusal: str = "") -> ResponseReturnValue:
    """Apply `change` if the form was made for the game as it now stands."""
    game = place.load()
    if game is None:
        return answer_refusal(None, "lost")
    if request.form.get("stamp") != game.stamp:
        return answer_refusal(game, "stale", place)
    try:
        changed = change(game)
    except IllegalMoveError:
        over = "practised" if place.is_practice else "over"
        return answer_refusal(game, refusal or over, place)
    place.save(changed)
    return answer_change(changed, game, place)
