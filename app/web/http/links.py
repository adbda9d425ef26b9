"""The game in a link."""

from flask import abort

from app._evening.game import Game
from app._evening.link import Link
from app._stored.fields import FormatError
from app._stored.links import find_token, read_link
from app.web.shared import typed
from app.web.shared.numbers import ungrouped
from app.web.shared.words import _, say, sentences


def token_in(text: str) -> str:
    """Without what a mail or a chat put around it or into it."""
    return find_token(typed.tidy(text).replace(" ", ""))


def link_in(token: str) -> Link:
    """Answers 400, with the reason, unless a whole token starts this text."""
    try:
        return read_link(token_in(token))
    except FormatError as error:
        abort(400, sentences([say(error.args[0]), _("Ask the sender for the whole link.")]))


def move_in(game: Game, text: str) -> int:
    """Answers 400, with the reason, unless `text` is the number of a move on record."""
    number = typed.leading_number(text)
    if number is None or not game.folded <= number <= game.move_count:
        if not game.move_count:
            abort(400, _("Nobody has moved yet."))
        first, last = map(ungrouped, (game.folded, game.move_count))
        abort(400, _("Choose a move from %(first)s to %(last)s.", first=first, last=last))
    return number
