"""Renders the board, or the menu when there is no game."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from app._evening.evening import Evening
from app._evening.game import Game
from app.analysis.cache import BusyError
from app.web.http import services, session
from app.web.http.places import RUNNING, Place
from app.web.http.redirects import is_for_script, to_board
from app.web.pages.board.coach import advise
from app.web.pages.board.reveal import Reveal, reveal_of
from app.web.pages.board.view import board_of, way_back_in
from app.web.pages.menu.page import render_first_menu
from app.web.shared.links import token_of
from app.web.shared.notices import NOTICES, RETRY_SECONDS


def render_board(
    evening: Evening,
    notice: str | None = None,
    reveal: Reveal | None = None,
    place: Place = RUNNING,
) -> ResponseReturnValue:
    """`notice` is a key of `NOTICES`. Any other is ignored, as it may come from the address."""
    game = place.game_in(evening)
    if game is None:
        return render_first_menu(evening, notice)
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
        board=board_of(game, _wins_shown(evening, game, place), evening.adds_no_win(game)),
        advice=advice,
        reveal=reveal,
        way_back=None if place.is_practice else way_back_in(evening),
        review=url_for("review.show", token=token_of(evening, game) if place.is_practice else None),
        notice=NOTICES.get(notice or ""),
        notice_key=notice,
    )
    return page, status, headers


def answer_change(
    evening: Evening, previous: Game | None, place: Place = RUNNING
) -> ResponseReturnValue:
    if is_for_script() and (game := place.game_in(evening)):
        reveal = reveal_of(game, previous, _wins_shown(evening, game, place))
        return render_board(evening, reveal=reveal, place=place)
    return to_board(place=place)


def answer_edit(
    evening: Evening, place: Place = RUNNING, notice: str | None = None
) -> ResponseReturnValue:
    """For a change that is no move and no fresh start, and so has nothing to reveal."""
    return (
        render_board(evening, notice, place=place) if is_for_script() else to_board(notice, place)
    )


def answer_refusal(notice: str, place: Place = RUNNING) -> ResponseReturnValue:
    return answer_edit(session.load_for_the_board(), place, notice)


def _wins_shown(evening: Evening, game: Game, place: Place) -> tuple[int, ...]:
    return () if place.is_practice else evening.wins_in(game)
