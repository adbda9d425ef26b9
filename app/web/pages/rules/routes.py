from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.web.http import session
from app.web.http.places import Place, in_both_places
from app.web.pages.rules.view import rulebook

blueprint = Blueprint("rules", __name__)


@in_both_places(blueprint.get, "/rules")
def show(place: Place) -> ResponseReturnValue:
    game = place.game_in(session.load_for_the_board())
    book = rulebook(game.setup.choice if game else None)
    return render_template("pages/rules/rules.html", book=book)
