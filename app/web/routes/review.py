"""The review of the visitor's own game, or of a game in a shared link."""

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.analysis.review import Review, review
from app.formats import FormatError, read_token, write_token
from app.record import Record
from app.web import services, session
from app.web.fields import whole_number
from app.web.redirects import to_board
from app.web.views.replay import replay_at
from app.web.views.review import report_of
from app.web.views.spreadsheet import moves_csv

blueprint = Blueprint("review", __name__)


@blueprint.get("/review")
@blueprint.get("/games/<token>")
def show(token: str | None = None) -> ResponseReturnValue:
    record = _record(token)
    if "move" in request.args:
        number = _move_number(record)
        return render_template("replay.html", replay=replay_at(record, _review(record), number))
    return render_template(
        "review.html",
        report=report_of(record, _review(record)),
        shared=token is not None,
        share_url=url_for("review.show", token=token or write_token(record), _external=True),
        csv_url=url_for("review.download", token=token),
    )


@blueprint.get("/review/moves.csv")
@blueprint.get("/games/<token>/moves.csv")
def download(token: str | None = None) -> ResponseReturnValue:
    record = _record(token)
    headers = {"Content-Disposition": "attachment; filename=pig-moves.csv"}
    return Response(moves_csv(record, _review(record)), mimetype="text/csv", headers=headers)


def _record(token: str | None) -> Record:
    if token is None:
        return session.load_record() or abort(to_board())
    try:
        return read_token(token)
    except FormatError as error:
        abort(400, f"{error} Ask the sender for the whole link.")


def _review(record: Record) -> Review | None:
    if not record.setup.is_solvable:
        return None
    return review(record, services.work().table(record.setup.rules.odds))


def _move_number(record: Record) -> int:
    number = whole_number(request.args["move"])
    if number is None or not record.folded <= number <= record.move_count:
        abort(400, f"Choose a move from {record.folded} to {record.move_count}.")
    return number
