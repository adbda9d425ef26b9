"""Renders the menu, which also stands in for the board when there is no game."""

from flask import render_template

from app.game import Game
from app.web.http import session
from app.web.pages.menu.form import SetupForm
from app.web.pages.menu.view import menu_of
from app.web.shared.notices import NOTICES


def render_menu(form: SetupForm, game: Game | None, notice: str | None = None) -> str:
    return render_template("pages/menu/menu.html", form=form, menu=menu_of(game), notice=notice)


def render_first_menu(notice: str | None = None) -> str:
    if session.has_unreadable_game():
        notice = NOTICES["unreadable"]
    return render_menu(SetupForm.showing(None), None, notice)
