"""Renders the practice board, and answers a form with it."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from app.evening.evening import Evening
from app.evening.game import Game
from app.game.messages import Message
from app.web.components.home import Home, Tool
from app.web.http.templating import is_for_script
from app.web.pages.board.page import render_board, render_move
from app.web.pages.board.view import board_of

HOME = Home(
    blueprint="practice_board",
    board="practice_board.show",
    rules="practice_board.rules",
    history="practice_board.history",
    review="practice_board.review",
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
    return render_move(board_of(HOME, evening.practising, wins=()), before)


def show_board(evening: Evening, notice: str | None = None) -> ResponseReturnValue:
    return render_board(board_of(HOME, evening.practising, wins=()), notice)
