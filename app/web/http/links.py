"""The game in a link."""

from flask import abort

from app.formats import FormatError, find_token, read_token
from app.record import Record
from app.web.shared import typed
from app.web.shared.words import _, say, sentences


def record_in(token: str) -> Record:
    """Answers 400, with the reason, unless a whole token starts this text."""
    try:
        return read_token(find_token(typed.tidy(token).replace(" ", "")))
    except FormatError as error:
        abort(400, sentences([say(error.args[0]), _("Ask the sender for the whole link.")]))
