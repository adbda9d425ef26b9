"""Renders the practice board, and answers a form with it."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from app._evening.evening import Evening
from app._evening.game import Game
from app.messages import Message
from app.web.http.templating import is_for_script
from app.web.pages.board.page import render_board
from app.web.pages.board.reveal import Reveal, reveal_of
from app.web.pages.board.view import board_of
from app.web.shared.home import Home, Tool
from app.web.shared.links import token_of

HOME = Home(
    blueprint="practice_board",
    rules="practice_board.rules",
    history="practice_board.history",
    again=Message("Try again"),
    way_out=Tool("board.show", "remove", Message("Leave practice")),
    badge=Message("Practice"),
)


def answer(evening: Evening, notice: str | None = None) -> ResponseReturnValue:
    if is_for_script():
        return show_board(evening, notice)
    return redirect(url_for(HOME.board, notice=notice), 303)


def answer_with_replies(evening: Evening, before: Game) -> ResponseReturnValue:
    if not is_for_script():
        return answer(evening)
    return show_board(evening, reveal=reveal_of(evening.practising, before, wins=()))


def show_board(
    evening: Evening, notice: str | None = None, reveal: Reveal | None = None
) -> ResponseReturnValue:
    game = evening.practising
    return render_board(HOME, game, board_of(game, wins=()), review_of(evening), notice, reveal)


def review_of(evening: Evening) -> str:
    """`/review` is the running game's, so a practice game is reviewed through its link."""
    return url_for("review.show", token=token_of(evening, evening.practising))
