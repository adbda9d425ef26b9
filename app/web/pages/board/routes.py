from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import actions
from app.evening.evening import RefusedError
from app.game.setup import First
from app.web.http import services, session
from app.web.http.security import reads
from app.web.http.templating import is_for_script
from app.web.pages.menu.page import render_first_menu
from app.web.play.hot_seat import HotSeat
from app.web.play.page import press, render_board

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
@reads("notice")
def show() -> ResponseReturnValue:
    return _board_or_menu(request.args.get("notice"))


@blueprint.post("/new/rotate")
@reads("stamp")
def take_turns() -> ResponseReturnValue:
    def rotating(venue: HotSeat) -> HotSeat:
        return HotSeat(actions.rematch(venue.evening, services.world(), First.ROTATE))

    return press(HotSeat.of_this_form(), rotating, replies=True)


@blueprint.app_errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    """Nothing has changed, so the answer is the first page as it stands, with the reason."""
    if is_for_script():
        return _board_or_menu(error.reason)
    return redirect(url_for("board.show", notice=error.reason), 303)


def _board_or_menu(notice: str | None) -> ResponseReturnValue:
    evening = session.load_for_the_board()
    if evening.game is None:
        return render_first_menu(evening, notice)
    return render_board(HotSeat(evening).board(), notice)
