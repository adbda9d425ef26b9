"""Renders the menu, which also stands in for the board when there is no game."""

from flask import render_template, url_for

from app.game import Game
from app.web.http import origin, session
from app.web.pages.menu.form import SetupForm
from app.web.pages.menu.view import menu_of
from app.web.shared.notices import NOTICES


def render_menu(
    form: SetupForm, game: Game | None, notice: str | None = None, evened: str | None = None
) -> str:
    link = origin.public_origin() + url_for("menu.show", **form.link_fields)
    # Save changes the game whose seats the rows stand for. A menu from a link stands for none.
    saves = game is not None and form.replaces.data in {"", game.id} and not form.linked.data
    return render_template(
        "pages/menu/menu.html",
        form=form,
        menu=menu_of(game, saves),
        notice=notice,
        evened=evened,
        link=link,
    )


def render_first_menu(notice: str | None = None) -> str:
    if session.has_unreadable_game():
        notice = NOTICES["unreadable"]
    return render_menu(SetupForm.showing(None), None, notice)
