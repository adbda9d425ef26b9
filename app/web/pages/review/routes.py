"""The review of the visitor's own game, or of a game in a shared link."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import actions, apart
from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.link import Link, as_known, link_to
from app.storage.links import write_link
from app.web.components.home import MAIN
from app.web.components.turns import history_of
from app.web.http import origin, services, session, visit
from app.web.http.downloads import download
from app.web.http.links import link_in, move_in, token_in
from app.web.http.security import reads
from app.web.pages.apart import page as apart_board
from app.web.pages.practice_board import page as practice_board
from app.web.pages.review.replay import replay_at
from app.web.pages.review.report import report_of
from app.web.pages.review.spreadsheet import moves_csv, moves_xlsx
from app.web.text import typed
from app.web.text.narration import status_of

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
    game, own_token = link.game, token_in(token) if token else write_link(link)
    address = url_for("review.show", token=own_token)
    if request.args.get("move"):
        return _replay(evening, game, own_token, address)
    known, running = as_known(evening, link).game, evening.game
    practice_ids = [each.id for each in evening.kept_practice()]
    displaces = running and not (
        running.is_untouched or running is actions.furthest(evening, known)
    )
    home = practice_board.HOME if known.id in practice_ids[:1] else MAIN
    if kept := apart.find(session.load_mailbag(), game.id):
        home = apart_board.home_of(kept.letter)
    with visit.reviewing(game) as (judged, table):
        return render_template(
            "pages/review/review.html",
            home=home,
            report=report_of(game, judged, table, address),
            shared=not (kept or known.id in practice_ids or evening.versions_of(known.id)),
            token=own_token,
            address=address,
            share_url=origin.public_origin() + address,
            can_carry_on=token is not None and not (game.is_over or kept),
            running=running,
            displaces=displaces and not known.practice_from,
        )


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
    game = _running_game(session.load_evening())
    return render_template(
        "pages/review/history.html",
        game=game,
        status=status_of(game.setup, game.position),
        turns=history_of(game),
        address=url_for("review.show"),
    )


def _link(evening: Evening, token: str | None) -> Link:
    return link_to(evening, _running_game(evening)) if token is None else link_in(token)


def _running_game(evening: Evening) -> Game:
    """Without one, the visitor is sent to the menu."""
    return evening.game or abort(redirect(url_for("board.show"), 303))


def _replay(evening: Evening, game: Game, token: str, address: str) -> str:
    number = move_in(game, request.args["move"])
    before = request.args.get("before", "").startswith("y") and number > game.folded
    table = services.table_of(game)
    return render_template(
        "pages/review/replay.html",
        replay=replay_at(game, table, number - before),
        before=before,
        went_back="back" in request.args,
        token=token,
        address=address,
        running=evening.game,
    )
