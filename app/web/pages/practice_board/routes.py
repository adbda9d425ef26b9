from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import practice
from app.evening.evening import Evening, RefusedError
from app.game.rules import Action
from app.web.components.home import MAIN
from app.web.components.links import token_of
from app.web.components.turns import history_of
from app.web.http import services, session
from app.web.http.links import link_in, move_in
from app.web.http.security import reads
from app.web.pages.board import page as main_board
from app.web.pages.board.page import BUTTON_FIELDS, check_stamp
from app.web.pages.practice_board.page import HOME, answer, answer_with_replies, show_board
from app.web.pages.rules.view import rulebook
from app.web.text.narration import status_of

blueprint = Blueprint("practice_board", __name__)


@blueprint.context_processor
def belongs_to_the_practice_board() -> dict[str, object]:
    return {"home": HOME}


@blueprint.post("/practice/play")
@reads("token", "move")
def play() -> ResponseReturnValue:
    before, link = session.load_evening(), link_in(request.form.get("token", ""))
    move_count = move_in(link.game, request.form.get("move", ""))
    try:
        evening = practice.play_from(before, services.world(), link, move_count)
    except RefusedError as error:
        return main_board.answer(before, error.reason)
    session.save_evening(evening)
    return answer(evening)


@blueprint.get("/practice/game")
@reads("notice")
def show() -> ResponseReturnValue:
    return show_board(session.load_for_the_board(), request.args.get("notice"))


@blueprint.post("/practice/game/roll")
@reads(*BUTTON_FIELDS)
def roll() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = practice.move(before, services.world(), Action.ROLL)
    session.save_evening(evening)
    return answer_with_replies(evening, before.practising)


@blueprint.post("/practice/game/hold")
@reads(*BUTTON_FIELDS)
def hold() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = practice.move(before, services.world(), Action.HOLD)
    session.save_evening(evening)
    return answer_with_replies(evening, before.practising)


@blueprint.post("/practice/game/new")
@reads(*BUTTON_FIELDS)
def new() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = practice.try_again(before, services.world())
    session.save_evening(evening)
    return answer_with_replies(evening, before.practising)


@blueprint.post("/practice/game/undo")
@reads(*BUTTON_FIELDS)
def undo() -> ResponseReturnValue:
    evening = practice.take_back(_evening_of_this_form(), services.world())
    session.save_evening(evening)
    return answer(evening)


@blueprint.post("/practice/game/coach")
@reads(*BUTTON_FIELDS)
def coach() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = practice.set_coach(before, request.form.get("coach") == "y", before.practising.quiet)
    session.save_evening(evening)
    return answer(evening)


@blueprint.post("/practice/game/coach/quiet")
@reads(*BUTTON_FIELDS)
def quiet() -> ResponseReturnValue:
    before = _evening_of_this_form()
    evening = practice.set_coach(before, before.practising.coach, request.form.get("quiet") == "y")
    session.save_evening(evening)
    return answer(evening)


@blueprint.get("/practice/game/rules")
def rules() -> ResponseReturnValue:
    game = session.load_for_the_board().practising
    return render_template("pages/rules/rules.html", book=rulebook(game.setup.choice))


@blueprint.get("/practice/game/history")
def history() -> ResponseReturnValue:
    evening = session.load_for_the_board()
    game = evening.practising
    return render_template(
        "pages/review/history.html",
        game=game,
        status=status_of(game.setup, game.position),
        turns=history_of(game),
        address=_review_of(evening),
    )


@blueprint.get("/practice/game/review")
def review() -> ResponseReturnValue:
    return redirect(_review_of(session.load_for_the_board()), 303)


@blueprint.errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    """With no practice game, showing the main board would send the next press to the real game."""
    evening = session.load_for_the_board()
    if not evening.kept_practice():
        return render_template("pages/practice_board/none.html", home=MAIN), 404
    return answer(evening, error.reason)


def _review_of(evening: Evening) -> str:
    """`/review` is the running game's, so a practice game is reviewed through its link."""
    return url_for("review.show", token=token_of(evening, evening.practising))


def _evening_of_this_form() -> Evening:
    evening = session.load_for_the_board()
    check_stamp(evening.practising)
    return evening
