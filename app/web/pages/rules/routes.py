from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.web.http import session
from app.web.pages.rules.view import rulebook

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def show() -> ResponseReturnValue:
    game = session.load_for_the_board().game
    book = rulebook(game.setup.choice if game else None)
    return render_template("pages/rules/rules.html", book=book)
