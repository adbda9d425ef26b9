from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import practice
from app.web.components.links import token_of
from app.web.http import services, session
from app.web.http.links import link_in, move_in
from app.web.http.security import reads
from app.web.pages.review.page import render_history
from app.web.pages.rules.page import render_rules
from app.web.play.page import answer, render_board
from app.web.play.practice import Practice

blueprint = Blueprint("practice", __name__)


@blueprint.post("/practice/play")
@reads("token", "move")
def play() -> ResponseReturnValue:
    before, link = session.load_evening(), link_in(request.form.get("token", ""))
    move_count = move_in(link.game, request.form.get("move", ""))
    venue = Practice(practice.play_from(before, services.world(), link, move_count))
    venue.save()
    return answer(venue)


@blueprint.get("/practice/game")
@reads("notice")
def show() -> ResponseReturnValue:
    return render_board(Practice.load().board(), request.args.get("notice"))


@blueprint.get("/practice/game/rules")
def rules() -> ResponseReturnValue:
    return render_rules(Practice.load())


@blueprint.get("/practice/game/history")
def history() -> ResponseReturnValue:
    return render_history(Practice.load())


@blueprint.get("/practice/game/review")
def review() -> ResponseReturnValue:
    return redirect(_review_of(Practice.load()), 303)


def _review_of(venue: Practice) -> str:
    """`/review` is the running game's, so a practice game is reviewed through its link."""
    return url_for("review.show", token=token_of(venue.evening, venue.game))
