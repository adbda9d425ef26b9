"""The review of the visitor's own game, or of a game in a shared link."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.evening.evening import Evening
from app.evening.link import Link, link_to
from app.storage.links import write_link
from app.web.http import session, visit
from app.web.http.downloads import download
from app.web.http.links import link_in, token_in
from app.web.http.security import reads
from app.web.pages.review.page import render_history, render_replay, render_review
from app.web.pages.review.spreadsheet import moves_csv, moves_xlsx
from app.web.play.hot_seat import HotSeat
from app.web.text import typed

blueprint = Blueprint("review", __name__)


@blueprint.get("/review")
@blueprint.get("/games/<anything:token>")
@reads("move", "before", "back")
def show(token: str | None = None) -> ResponseReturnValue:
    file = typed.without_tail((token or "").partition("&")[0]).rpartition("/")[2]
    if file in {"moves.csv", "moves.xlsx"}:
        return csv(token) if file == "moves.csv" else xlsx(token)
    evening = session.load_evening()
    link = _link(evening, token)
    # Links carry the token, so that they stay with this game whatever happens in another tab.
    own_token = token_in(token) if token else write_link(link)
    if request.args.get("move"):
        return render_replay(evening, link.game, own_token)
    return render_review(evening, link, own_token, is_running=token is None)


@blueprint.get("/review/moves.csv")
@blueprint.get("/games/<token>/moves.csv")
def csv(token: str | None = None) -> ResponseReturnValue:
    game = _link(session.load_evening(), token).game
    with visit.reviewing(game) as (judged, _):
        return download("pig-moves.csv", moves_csv(game, judged))


@blueprint.get("/review/moves.xlsx")
@blueprint.get("/games/<token>/moves.xlsx")
def xlsx(token: str | None = None) -> ResponseReturnValue:
    game = _link(session.load_evening(), token).game
    with visit.reviewing(game) as (judged, _):
        return download("pig-moves.xlsx", moves_xlsx(game, judged))


@blueprint.get("/history")
def history() -> ResponseReturnValue:
    return render_history(HotSeat(_with_a_game(session.load_evening())))


def _link(evening: Evening, token: str | None) -> Link:
    return link_to(evening, _with_a_game(evening).running) if token is None else link_in(token)


def _with_a_game(evening: Evening) -> Evening:
    """Without one, the visitor is sent to the menu."""
    return evening if evening.game else abort(redirect(url_for("board.show"), 303))
