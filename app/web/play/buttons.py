"""The board's buttons, for every venue."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.game.rules import Action
from app.web.http.security import reads
from app.web.play.apart import Apart
from app.web.play.form import DIE_FIELDS, faces_entered
from app.web.play.hot_seat import HotSeat
from app.web.play.page import press
from app.web.play.practice import Practice
from app.web.play.venue import Venue

VENUES: tuple[type[Venue], ...] = Practice, Apart, HotSeat
"""A form belongs to the first that knows it."""

blueprint = Blueprint("buttons", __name__)
reads_a_button = reads("stamp", "token", "coach", "quiet", *DIE_FIELDS)


@blueprint.post("/roll")
@reads_a_button
def roll() -> ResponseReturnValue:
    return press(_venue(), lambda venue: venue.move(Action.ROLL, faces_entered()), replies=True)


@blueprint.post("/hold")
@reads_a_button
def hold() -> ResponseReturnValue:
    return press(_venue(), lambda venue: venue.move(Action.HOLD, ()), replies=True)


@blueprint.post("/new")
@reads_a_button
def new() -> ResponseReturnValue:
    return press(_venue(), lambda venue: venue.again(), replies=True)


@blueprint.post("/undo")
@reads_a_button
def undo() -> ResponseReturnValue:
    return press(_venue(), lambda venue: venue.take_back())


@blueprint.post("/coach")
@reads_a_button
def coach() -> ResponseReturnValue:
    is_on = request.form.get("coach") == "y"
    return press(_venue(), lambda venue: venue.with_coach(is_on, venue.game.quiet))


@blueprint.post("/coach/quiet")
@reads_a_button
def quiet() -> ResponseReturnValue:
    is_on = request.form.get("quiet") == "y"
    return press(_venue(), lambda venue: venue.with_coach(venue.game.coach, is_on))


def _venue() -> Venue:
    return next(filter(None, (each.of_this_form() for each in VENUES)))
