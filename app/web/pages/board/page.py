"""Renders the board, or the menu when there is no game."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from app.analysis.cache import BusyError
from app.formats import write_token
from app.game import Game
from app.web.http import services, session
from app.web.http.places import RUNNING, Place
from app.web.http.redirects import is_for_script, to_board
from app.web.pages.board.coach import advise
from app.web.pages.board.reveal import Reveal, reveal_of
from app.web.pages.board.view import board_of
from app.web.pages.menu.page import render_first_menu
from app.web.shared.notices import NOTICES, RETRY_SECONDS


def render_board(
    game: Game | None,
    notice: str | None = None,
    reveal: Reveal | None = None,
    place: Place = RUNNING,
) -> ResponseReturnValue:
    """`notice` is a key of `NOTICES`. Any other is ignored, as it may come from the address."""
    if game is None:
        return render_first_menu(NOTICES.get(notice or ""))
    advice, status, headers = None, 200, {}
    if game.coach and game.position.winner is None:
        try:
            advice = advise(game, services.work().table(game.setup.rules.odds))
        except BusyError:
            # Still the board, so that play can go on and the coach can be switched off.
            notice, status, headers = notice or "busy", 503, {"Retry-After": str(RETRY_SECONDS)}
    page = render_template(
        "pages/board/board.html",
        place=place,
        board=board_of(game),
        advice=advice,
        reveal=reveal,
        way_back=_way_back(game),
        review=url_for(
            "review.show", token=write_token(game.record) if place.is_practice else None
        ),
        notice=NOTICES.get(notice or ""),
        notice_key=notice,
    )
    return page, status, headers


def answer_change(game: Game, previous: Game | None, place: Place = RUNNING) -> ResponseReturnValue:
    if is_for_script():
        return render_board(game, reveal=reveal_of(game, previous), place=place)
    return to_board(place=place)


def answer_edit(game: Game, place: Place = RUNNING) -> ResponseReturnValue:
    """For a change that is no move and no fresh start, and so has nothing to reveal."""
    return render_board(game, place=place) if is_for_script() else to_board(place=place)


def answer_refusal(game: Game | None, notice: str, place: Place = RUNNING) -> ResponseReturnValue:
    return render_board(game, notice, place=place) if is_for_script() else to_board(notice, place)


def _way_back(game: Game) -> str | None:
    """The token of the game that this one replaced, while that is on offer."""
    entries = session.load_shelf() if game.replaced else []
    return next((write_token(old.record) for _, old in entries if old.id == game.replaced), None)
