"""Renders a board, and answers a form with the main one."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening.evening import Evening, Refusal, RefusedError
from app.evening.game import Game
from app.web.components.home import MAIN
from app.web.http import services
from app.web.http.templating import is_for_script, takes_parts
from app.web.pages.board.coach import advise
from app.web.pages.board.reveal import Reveal, reveal_of
from app.web.pages.board.view import Board, Changes, board_of, changes_since, way_back_in
from app.web.pages.menu.page import render_first_menu
from app.web.text.notices import NOTICES, RETRY_SECONDS
from app.work.line import BusyError

BUTTON_FIELDS = "stamp", "coach", "quiet", "token"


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
    return render_move(_main_board(evening), before.game)


def show_board(evening: Evening, notice: str | None = None) -> ResponseReturnValue:
    """The main board, or the menu if there is no game."""
    if evening.game is None:
        return render_first_menu(evening, notice)
    return render_board(_main_board(evening), notice)


def render_move(board: Board, before: Game | None) -> ResponseReturnValue:
    """For the script, whose page shows `before`."""
    reveal = reveal_of(board, before)
    changes = changes_since(before, board) if before and takes_parts() else None
    if changes and reveal:  # The frames change boxes that end up as they were.
        changes = changes._replace(seats=[box.number for box in board.scene.seats])
    return render_board(board, reveal=reveal, changes=changes)


def render_board(
    board: Board,
    notice: str | None = None,
    reveal: Reveal | None = None,
    changes: Changes | None = None,
    extra: object = None,
) -> ResponseReturnValue:
    """`notice` is a key of `NOTICES`. Any other is ignored, as it may come from the address.

    `extra` is for the templates of the board's own home.
    """
    game, advice, status, headers = board.game, None, 200, {}
    if game.coach and not game.is_over:
        try:
            advice = advise(game, services.table_of(game))
        except BusyError:
            # The board is still shown, so that play can go on and the coach can be switched off.
            notice, status, headers = notice or "busy", 503, {"Retry-After": str(RETRY_SECONDS)}
    whole = f"pages/{board.home.folder}/board.html"
    page = render_template(
        "pages/board/answer.html" if changes and not notice else whole,
        extra=extra,
        home=board.home,
        board=board,
        changes=changes,
        advice=advice,
        reveal=reveal,
        notice=NOTICES.get(notice or ""),
        notice_key=notice,
    )
    return page, status, headers


def _main_board(evening: Evening) -> Board:
    game = evening.running
    return board_of(MAIN, game, evening.wins_in(game))._replace(
        adds_no_win=evening.adds_no_win(game), way_back=way_back_in(evening)
    )
