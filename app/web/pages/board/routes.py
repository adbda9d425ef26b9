from collections.abc import Callable

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app._evening.evening import Evening, Refusal, RefusedError
from app._evening.game import Game
from app.rules import Action, IllegalMoveError
from app.web.http import services, session
from app.web.http.places import RUNNING, Place, current_place, in_both_places
from app.web.http.security import reads
from app.web.pages.board.page import answer_change, answer_refusal, render_board
from app.web.shared.words import _

BUTTON_FIELDS = "stamp", "coach", "quiet"

blueprint = Blueprint("board", __name__)


@in_both_places(blueprint.get, "/")
@reads("notice")
def show(place: Place) -> ResponseReturnValue:
    return render_board(session.load_for_the_board(), request.args.get("notice"), place=place)


@in_both_places(blueprint.post, "/roll")
@reads(*BUTTON_FIELDS)
def roll(place: Place) -> ResponseReturnValue:
    return _press(place, lambda evening, _: place.move(evening, services.world(), Action.ROLL))


@in_both_places(blueprint.post, "/hold")
@reads(*BUTTON_FIELDS)
def hold(place: Place) -> ResponseReturnValue:
    return _press(place, lambda evening, _: place.move(evening, services.world(), Action.HOLD))


@in_both_places(blueprint.post, "/new")
@reads(*BUTTON_FIELDS)
def new(place: Place) -> ResponseReturnValue:
    return _press(place, lambda evening, _: place.play_again(evening, services.world()))


@in_both_places(blueprint.post, "/undo")
@reads(*BUTTON_FIELDS)
def undo(place: Place) -> ResponseReturnValue:
    return _press(place, lambda evening, _: place.take_back(evening))


@in_both_places(blueprint.post, "/coach")
@reads(*BUTTON_FIELDS)
def coach(place: Place) -> ResponseReturnValue:
    is_on = request.form.get("coach") == "y"
    return _press(place, lambda evening, game: place.set_coach(evening, is_on, game.quiet))


@in_both_places(blueprint.post, "/coach/quiet")
@reads(*BUTTON_FIELDS)
def quiet(place: Place) -> ResponseReturnValue:
    is_quiet = request.form.get("quiet") == "y"
    return _press(place, lambda evening, game: place.set_coach(evening, game.coach, is_quiet))


@blueprint.app_errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    if error.reason is not Refusal.NO_PRACTICE:
        return answer_refusal(error.reason, current_place())
    page = render_template(
        "http/error.html",
        place=RUNNING,
        title=_("No practice game is open"),
        message=_("To start one, step through a game in its review and press “Play from here”."),
    )
    return page, 404


def _press(place: Place, action: Callable[[Evening, Game], Evening]) -> ResponseReturnValue:
    """Takes the action if the form was made for the game as it now stands."""
    before = session.load_for_the_board()
    game = place.game_in(before)
    if game is None:
        return answer_refusal("lost")
    if request.form.get("stamp") != game.stamp:
        return answer_refusal("stale", place)
    try:
        evening = action(before, game)
    except IllegalMoveError:
        return answer_refusal("practised" if place.is_practice else "over", place)
    session.save_evening(evening)
    return answer_change(evening, game, place)
