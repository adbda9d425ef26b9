"""Pages that only show: the rules, the full history and the health check."""

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from app.web import session
from app.web.redirects import to_board
from app.web.views.rulebook import rulebook
from app.web.views.turns import history_of

blueprint = Blueprint("pages", __name__)


@blueprint.get("/rules")
def rules() -> ResponseReturnValue:
    game = session.load_game()
    return render_template("rules.html", book=rulebook(game.setup.choice if game else None))


@blueprint.get("/history")
def history() -> ResponseReturnValue:
    if record := session.load_record():
        return render_template("history.html", record=record, turns=history_of(record))
    return to_board()


@blueprint.get("/health")
def health() -> ResponseReturnValue:
    return Response("ok\n", mimetype="text/plain")
