"""The way back to the game."""

from flask import redirect, request
from werkzeug import Response

from app.web.http.places import RUNNING, Place


def to_board(notice: str | None = None, place: Place = RUNNING) -> Response:
    """`notice` is a key of `NOTICES`, given when the request changed nothing."""
    # No fragment: one would stop `autofocus` from putting the focus back on Roll.
    return redirect(place.address(notice=notice), 303)


def is_for_script() -> bool:
    """The script asks for the page itself, which saves it a round trip.

    A plain form needs the redirect, or a reload would send it again.
    """
    return request.headers.get("Pig-Answer") == "page"
