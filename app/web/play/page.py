"""Carries out a press at any venue, and renders its board."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

from flask import get_template_attribute, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening.evening import Refusal, RefusedError
from app.evening.game import Game
from app.web.http import services
from app.web.http.templating import is_for_script, takes_parts
from app.web.play.coach import advise
from app.web.play.reveal import Reveal, reveal_of
from app.web.play.venue import Venue
from app.web.play.view import Board, Changes, changes_since
from app.web.text.notices import NOTICES, RETRY_SECONDS
from app.work.line import BusyError

AnyVenue = TypeVar("AnyVenue", bound=Venue)


def press(
    venue: AnyVenue, button: Callable[[AnyVenue], AnyVenue], replies: bool = False
) -> ResponseReturnValue:
    """A refused press changes nothing. With `replies`, the computers may have played after it."""
    if not venue.form_is_current():
        return answer(venue, Refusal.STALE)
    try:
        after = button(venue).save()
    except RefusedError as error:
        return answer(venue.of_this_form() or venue, error.reason)
    return answer_with_replies(after, venue.game) if replies else answer(after)


def answer(venue: Venue, notice: str | None = None) -> ResponseReturnValue:
    """The script gets the board at once. A plain form is redirected, so that a reload is safe."""
    if is_for_script():
        return render_board(venue.board(), notice)
    # The address has no fragment, as one would stop `autofocus` from returning to Roll.
    home = venue.home
    return redirect(url_for(home.board, **home.fields, notice=notice), 303)


def answer_with_replies(venue: Venue, before: Game | None) -> ResponseReturnValue:
    """The script, whose page shows `before`, also gets the computers' turns to step through."""
    if not is_for_script():
        return answer(venue)
    board = venue.board()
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
) -> ResponseReturnValue:
    """`notice` is a key of `NOTICES`. Any other is ignored, as it may come from the address."""
    game, advice, status, headers = board.game, None, 200, {}
    if game.coach and not game.is_over:
        try:
            table = services.table_of(game)
            thumb = services.work().thumb(table.odds, patience=0)
            advice = advise(game, table, thumb, board.scene.mine)
        except BusyError:
            # The board is still shown, so that play can go on and the coach can be switched off.
            notice, status, headers = notice or "busy", 503, {"Retry-After": str(RETRY_SECONDS)}
    if changes and not notice:
        return str(
            get_template_attribute("play/answer.html", "answer")(board, changes, advice, reveal)
        )
    page = render_template(
        f"{board.home.folder}/board.html",
        extra=board.extra,
        home=board.home,
        board=board,
        advice=advice,
        reveal=reveal,
        notice=NOTICES.get(notice or ""),
        notice_key=notice,
        is_led_here=_is_led_here(),
    )
    return page, status, headers


def _is_led_here() -> bool:
    """Whether a link led to the board. A move leads back to the kind of address that it left."""
    before = urlsplit(request.referrer or "").path.removeprefix(request.script_root)
    return "lang" in request.args or before.split("/")[1:2] != request.path.split("/")[1:2]
