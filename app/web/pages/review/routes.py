"""The review of the visitor's own game, or of a game in a shared link."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import PathConverter

from app.analysis.review import Review, review
from app.formats import write_token
from app.record import Record
from app.web.http import origin, services, session
from app.web.http.links import record_in
from app.web.http.redirects import to_board
from app.web.http.security import reads
from app.web.pages.review.replay import replay_at
from app.web.pages.review.report import report_of
from app.web.pages.review.spreadsheet import moves_csv
from app.web.shared import typed
from app.web.shared.narration import status_of
from app.web.shared.numbers import ungrouped
from app.web.shared.turns import history_of
from app.web.shared.words import _

LONG_GAME = 300
"""Beyond this many moves, a review takes megabytes to build."""


class _Anything(PathConverter):
    """A token and whatever came with it, down to the line break of a wrapped mail."""

    regex = r"[^/][\s\S]*?"
    part_isolating = False


blueprint = Blueprint("review", __name__)
blueprint.record_once(lambda state: state.app.url_map.converters.update(anything=_Anything))


@blueprint.get("/review")
@blueprint.get("/games/<anything:token>")
@reads("move")
def show(token: str | None = None) -> ResponseReturnValue:
    if token and typed.without_tail(token.partition("&")[0]).endswith("/moves.csv"):
        return download(token)
    record = _record(token)
    # Links carry the token, so that they stay with this game whatever happens in another tab.
    own_token = write_token(record)
    address = url_for("review.show", token=own_token)
    with _reviewing(record) as judged:
        if request.args.get("move"):
            replay = replay_at(record, judged, _move_number(record))
            return render_template("pages/review/replay.html", replay=replay, address=address)
        running = session.load_game()
        ours = [running, *(entry.game for entry in session.load_shelf())]
        return render_template(
            "pages/review/review.html",
            report=report_of(record, judged),
            shared=not any(game and game.record == record for game in ours),
            token=own_token,
            address=address,
            share_url=origin.public_origin() + address,
            can_carry_on=token is not None and record.position.winner is None,
            running=running,
            displaces=running and not running.is_untouched and running.record != record,
        )


@blueprint.get("/review/moves.csv")
@blueprint.get("/games/<token>/moves.csv")
def download(token: str | None = None) -> ResponseReturnValue:
    record = _record(token)
    headers = {"Content-Disposition": "attachment; filename=pig-moves.csv"}
    with _reviewing(record) as judged:
        return Response(moves_csv(record, judged), mimetype="text/csv", headers=headers)


@blueprint.get("/history")
def history() -> ResponseReturnValue:
    record = _record(None)
    status = status_of(record.setup, record.position)
    return render_template(
        "pages/review/history.html", record=record, status=status, turns=history_of(record)
    )


def _record(token: str | None) -> Record:
    if token is None:
        return session.load_record() or abort(to_board())
    return record_in(token)


@contextmanager
def _reviewing(record: Record) -> Iterator[Review | None]:
    """The review, if there can be one, and room in memory to present it."""
    work = services.work()
    table = work.table(record.setup.rules.odds) if record.setup.is_solvable else None
    with work.one_at_a_time() if len(record.codes) > LONG_GAME else nullcontext():
        yield review(record, table) if table else None


def _move_number(record: Record) -> int:
    number = typed.leading_number(request.args["move"])
    if number is None or not record.folded <= number <= record.move_count:
        first, last = map(ungrouped, (record.folded, record.move_count))
        abort(400, _("Choose a move from %(first)s to %(last)s.", first=first, last=last))
    return number
