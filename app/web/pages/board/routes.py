from itertools import takewhile

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app._evening import actions
from app._evening.evening import Evening, RefusedError
from app.rules import Action, Roll
from app.web.http import services, session
from app.web.http.security import reads
from app.web.pages.board.page import (
    BUTTON_FIELDS,
    answer,
    answer_with_replies,
    check_stamp,
    show_board,
)
from app.web.shared import typed

blueprint = Blueprint("board", __name__)

DIE_FIELDS = "die1", "die2"


@blueprint.get("/")
@reads("notice")
def show() -> ResponseReturnValue:
    return show_board(session.load_for_the_board(), request.args.get("notice"))


@blueprint.post("/roll")
@reads(*BUTTON_FIELDS, *DIE_FIELDS)
def roll() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = actions.move(before, services.world(), Action.ROLL, _faces_entered())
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


def _faces_entered() -> Roll:
    """Anything that is no number counts as a 0, which no die shows."""
    entries = (typed.tidy(request.form.get(name, "")) for name in DIE_FIELDS)
    return tuple(typed.whole_number(entry) or 0 for entry in takewhile(bool, entries))
