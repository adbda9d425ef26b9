"""Renders a board, and answers a form with the main one."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app._evening.evening import Evening, Refusal, RefusedError
from app._evening.game import Game
from app.analysis.cache import BusyError
from app.web.http import services
from app.web.http.templating import is_for_script
from app.web.pages.board.coach import advise
from app.web.pages.board.reveal import Reveal, reveal_of
from app.web.pages.board.view import Board, board_of, way_back_in
from app.web.pages.menu.page import render_first_menu
from app.web.shared.home import MAIN, Home
from app.web.shared.notices import NOTICES, RETRY_SECONDS

BUTTON_FIELDS = "stamp", "coach", "quiet"


def check_stamp(game: Game) -> None:
    """Refuses a form that was made for another moment of the game, such as a second click."""
    if request.form.get("stamp") != game.stamp:
        raise RefusedError(Refusal.STALE)


def answer(evening: Evening, notice: str | None = None) -> ResponseReturnValue:
    """The script gets the board at once. A plain form is redirected, so that a reload is safe."""
    if is_for_script():
        return show_board(evening, notice)
    # The address has no fragment, as one would stop `autofocus` from returning to Roll.
    return redirect(url_for("board.show", notice=notice), 303)


def answer_with_replies(evening: Evening, before: Evening) -> ResponseReturnValue:
    """Like `answer`, but the script also gets the computers' turns to step through."""
    if not is_for_script():
        return answer(evening)
    game = evening.running
    return show_board(evening, reveal=reveal_of(game, before.game, evening.wins_in(game)))


def show_board(
    evening: Evening, notice: str | None = None, reveal: Reveal | None = None
) -> ResponseReturnValue:
    """The main board, or the menu if there is no game."""
    if (game := evening.game) is None:
        return render_first_menu(evening, notice)
    board = board_of(game, evening.wins_in(game))._replace(
        adds_no_win=evening.adds_no_win(game), way_back=way_back_in(evening)
    )
    return render_board(MAIN, game, board, url_for("review.show"), notice, reveal)


def render_board(
    home: Home, game: Game, board: Board, review: str, notice: str | None, reveal: Reveal | None
) -> ResponseReturnValue:
    """`notice` is a key of `NOTICES`. Any other is ignored, as it may come from the address."""
    advice, status, headers = None, 200, {}
    if game.coach and not game.is_over:
        try:
            advice = advise(game, services.work().table(game.setup.rules.odds))
        except BusyError:
            # The board is still shown, so that play can go on and the coach can be switched off.
            notice, status, headers = notice or "busy", 503, {"Retry-After": str(RETRY_SECONDS)}
    page = render_template(
        "pages/board/board.html",
        home=home,
        board=board,
        advice=advice,
        reveal=reveal,
        review=review,
        notice=NOTICES.get(notice or ""),
        notice_key=notice,
    )
    return page, status, headers
