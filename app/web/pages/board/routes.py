from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.evening import actions
from app.evening.evening import Evening, RefusedError
from app.game.rules import Action
from app.web.http import services, session
from app.web.http.security import reads
from app.web.pages.apart import page as apart
from app.web.pages.board.form import DIE_FIELDS, faces_entered
from app.web.pages.board.page import (
    BUTTON_FIELDS,
    answer,
    answer_with_replies,
    check_stamp,
    show_board,
)

blueprint = Blueprint("board", __name__)


@blueprint.before_request
def hand_over_a_game_played_apart() -> ResponseReturnValue | None:
    """Its board has the same buttons, and their forms carry its token."""
    return apart.press(request.path) if "token" in request.form else None


@blueprint.get("/")
@reads("notice")
def show() -> ResponseReturnValue:
    return show_board(session.load_for_the_board(), request.args.get("notice"))


@blueprint.post("/roll")
@reads(*BUTTON_FIELDS, *DIE_FIELDS)
def roll() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.move(before, services.world(), Action.ROLL, faces_entered())
    session.save_evening(evening)
    return answer_with_replies(evening, before)


@blueprint.post("/hold")
@reads(*BUTTON_FIELDS)
def hold() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.move(before, services.world(), Action.HOLD)
    session.save_evening(evening)
    return answer_with_replies(evening, before)


@blueprint.post("/new")
@reads(*BUTTON_FIELDS)
def new() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.rematch(before, services.world())
    session.save_evening(evening)
    return answer_with_replies(evening, before)


@blueprint.post("/undo")
@reads(*BUTTON_FIELDS)
def undo() -> ResponseReturnValue:
    evening = actions.take_back(_evening_of_this_form(), services.world())
    session.save_evening(evening)
    return answer(evening)


@blueprint.post("/coach")
@reads(*BUTTON_FIELDS)
def coach() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.set_coach(before, request.form.get("coach") == "y", before.running.quiet)
    session.save_evening(evening)
    return answer(evening)


@blueprint.post("/coach/quiet")
@reads(*BUTTON_FIELDS)
def quiet() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.set_coach(before, before.running.coach, request.form.get("quiet") == "y")
    session.save_evening(evening)
    return answer(evening)


@blueprint.app_errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    """Nothing has changed, so the answer is the board as it stands, with the reason."""
    return answer(session.load_for_the_board(), error.reason)


def _evening_of_this_form() -> Evening:
    evening = session.load_for_the_board()
    check_stamp(evening.running)
    return evening
