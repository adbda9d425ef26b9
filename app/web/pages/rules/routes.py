from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.web.components.rules_form import RulesForm
from app.web.http import session
from app.web.http.security import reads
from app.web.pages.rules.view import rulebook

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
@reads(*RulesForm.field_names(), "dice")
def show() -> ResponseReturnValue:
    """Describes the game in the address, as the menu gives it, or else the running game."""
    form, game = RulesForm(request.args, meta={"csrf": False}), session.load_for_the_board().game
    if "rules" in request.args and form.validate():
        book = rulebook(form.choice(), request.args.get("dice") == "own")
    else:
        book = rulebook(game.setup.choice, game.setup.own_dice) if game else rulebook(None)
    return render_template("pages/rules/rules.html", book=book)
