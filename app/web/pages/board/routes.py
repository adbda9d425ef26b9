from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.analysis.cache import BusyError
from app.game import Game
from app.rules import Action, IllegalMoveError
from app.web.http import services, session
from app.web.http.redirects import to_board
from app.web.http.security import reads
from app.web.pages.board.coach import advise
from app.web.pages.board.view import board_of
from app.web.pages.menu.page import render_first_menu
from app.web.shared.notices import NOTICES, RETRY_SECONDS

BUTTON_FIELDS = "stamp", "coach"

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
@reads("notice")
def show() -> ResponseReturnValue:
    game = session.load_game()
    notice = NOTICES.get(request.args.get("notice", ""))
    if game is None:
        return render_first_menu(notice)
    advice, status, headers = None, 200, {}
    if game.coach and game.position.winner is None:
        try:
            advice = advise(game, services.work().table(game.setup.rules.odds))
        except BusyError:
            # Still the board, so that play can go on and the coach can be switched off.
            notice, status, headers = NOTICES["busy"], 503, {"Retry-After": str(RETRY_SECONDS)}
    page = render_template(
        "pages/board/board.html", board=board_of(game), advice=advice, notice=notice
    )
    return page, status, headers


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
    return _change(services.referee().rematch)


@blueprint.post("/coach")
@reads(*BUTTON_FIELDS)
def coach() -> ResponseReturnValue:
    return _change(lambda game: replace(game, coach=request.form.get("coach") == "y"))


def _change(change: Callable[[Game], Game]) -> ResponseReturnValue:
    """Apply `change` if the form was made for the game as it now stands."""
    game = session.load_game()
    if game is None:
        return to_board(notice="lost")
    if request.form.get("stamp") != game.stamp:
        return to_board(notice="stale")
    try:
        session.save_game(change(game))
    except IllegalMoveError:
        return to_board(notice="over")
    return to_board()
