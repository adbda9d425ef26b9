"""Renders the menu, which also stands in for the board when there is no game."""

from collections.abc import Sequence

from flask import render_template, url_for

from app.evening.evening import Evening
from app.web.http import origin, session
from app.web.pages.menu.form import SetupForm
from app.web.pages.menu.view import menu_of
from app.web.text.notices import NOTICES


def render_menu(
    form: SetupForm,
    evening: Evening,
    notice: str | None = None,
    evened: str | None = None,
    changed: Sequence[str] = (),
) -> str:
    link = origin.public_origin() + url_for("menu.show", **form.link_fields)
    menu = menu_of(
        evening, saves=form.stands_for(evening.game), plays_apart=session.is_playing_apart()
    )
    form.label_rows(menu.default_names)
    return render_template(
        "pages/menu/menu.html",
        form=form,
        menu=menu,
        notice=notice,
        evened=evened,
        changed=changed,
        link=link,
    )


def render_first_menu(evening: Evening, notice: str | None = None) -> str:
    """`notice` is a key of `NOTICES`. Any other is ignored."""
    key = session.notice_of_another_game() or notice or ""
    return render_menu(SetupForm.showing(None), evening, NOTICES.get(key))
