"""The game in a link."""

from flask import abort

from app.formats import FormatError, find_token, read_token
from app.record import Record
from app.web.shared import typed
from app.web.shared.numbers import ungrouped
from app.web.shared.words import _, say, sentences


def record_in(token: str) -> Record:
    """Answers 400, with the reason, unless a whole token starts this text."""
    try:
        return read_token(find_token(typed.tidy(token).replace(" ", "")))
    except FormatError as error:
        abort(400, sentences([say(error.args[0]), _("Ask the sender for the whole link.")]))


def move_in(record: Record, text: str) -> int:
    """Answers 400, with the reason, unless `text` is the number of a move on record."""
    number = typed.leading_number(text)
    if number is None or not record.folded <= number <= record.move_count:
        if not record.move_count:
            abort(400, _("Nobody has moved yet."))
        first, last = map(ungrouped, (record.folded, record.move_count))
        abort(400, _("Choose a move from %(first)s to %(last)s.", first=first, last=last))
    return number
