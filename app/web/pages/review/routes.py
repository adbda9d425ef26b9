"""The review of the visitor's own game, or of a game in a shared link."""

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import PathConverter

from app.formats import write_token
from app.record import Record
from app.web.http import origin, places, services, session
from app.web.http.links import move_in, record_in
from app.web.http.redirects import to_board
from app.web.http.security import reads
from app.web.pages.review.replay import replay_at
from app.web.pages.review.report import report_of
from app.web.pages.review.spreadsheet import moves_csv
from app.web.shared import typed
from app.web.shared.narration import status_of
from app.web.shared.turns import history_of


class _Anything(PathConverter):
    """A token and whatever came with it, down to the line break of a wrapped mail."""

    regex = r"[^/][\s\S]*?"
    part_isolating = False


blueprint = Blueprint("review", __name__)
blueprint.record_once(lambda state: state.app.url_map.converters.update(anything=_Anything))


@blueprint.get("/review")
@blueprint.get("/games/<anything:token>")
@reads("move", "before", "back")
def show(token: str | None = None) -> ResponseReturnValue:
    if token and typed.without_tail(token.partition("&")[0]).endswith("/moves.csv"):
        return download(token)
    record = _record(token)
    # Links carry the token, so that they stay with this game whatever happens in another tab.
    own_token = write_token(record)
    address = url_for("review.show", token=own_token)
    if request.args.get("move"):
        return _replay(record, own_token, address)
    with services.reviewing(record) as (judged, table):
        running = session.load_game()
        earlier = [entry.game for entry in session.load_shelf()]
        ours = [running, *earlier]
        practice = places.practice_game_of(record, running, earlier)
        on_practice_board = practice and practice == places.latest_practice_game()
        displaces = running and not running.is_untouched and running.record != record
        return render_template(
            "pages/review/review.html",
            place=places.PRACTICE if on_practice_board else places.RUNNING,
            report=report_of(record, judged, table, address),
            shared=not (practice or any(game and game.record == record for game in ours)),
            token=own_token,
            address=address,
            share_url=origin.public_origin() + address,
            can_carry_on=token is not None and record.position.winner is None,
            running=running,
            displaces=displaces and not practice,
        )


@blueprint.get("/review/moves.csv")
@blueprint.get("/games/<token>/moves.csv")
def download(token: str | None = None) -> ResponseReturnValue:
    record = _record(token)
    headers = {"Content-Disposition": "attachment; filename=pig-moves.csv"}
    with services.reviewing(record) as (judged, _):
        return Response(moves_csv(record, judged), mimetype="text/csv", headers=headers)


@places.in_both_places(blueprint.get, "/history")
def history(place: places.Place) -> ResponseReturnValue:
    practice = place.load() if place.is_practice else None
    record = practice.record if practice else _record(None)
    status = status_of(record.setup, record.position)
    return render_template(
        "pages/review/history.html",
        record=record,
        status=status,
        turns=history_of(record),
        address=url_for("review.show", token=write_token(record) if practice else None),
    )


def _record(token: str | None) -> Record:
    if token is None:
        return session.load_record() or abort(to_board())
    return record_in(token)


def _replay(record: Record, token: str, address: str) -> str:
    number = move_in(record, request.args["move"])
    before = request.args.get("before", "").startswith("y") and number > record.folded
    table = services.work().table(record.setup.rules.odds)
    running = session.load_game()
    return render_template(
        "pages/review/replay.html",
        replay=replay_at(record, table, number - before),
        before=before,
        went_back="back" in request.args,
        token=token,
        address=address,
        running=running,
    )
