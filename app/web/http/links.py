"""The game in a link."""

from flask import abort

from app.evening.game import Game
from app.evening.link import Link
from app.storage.fields import FormatError
from app.storage.links import find_token, read_link
from app.web.http import visit
from app.web.text import typed
from app.web.text.numbers import ungrouped
from app.web.text.words import _, say, sentences


def token_in(text: str) -> str:
    """Without what a mail or a chat put around it or into it."""
    return find_token(typed.unwrapped(text))


def link_in(token: str) -> Link:
    """Answers 400, with the reason, unless a whole token starts this text."""
    try:
        link = read_link(token_in(token))
    except FormatError as error:
        abort(400, sentences([say(error.args[0]), _("Ask the sender for the whole link.")]))
    visit.carry(link.game.move_count - link.game.folded)
    return link


def move_in(game: Game, text: str) -> int:
    """Answers 400, with the reason, unless `text` is the number of a move on record."""
    number = typed.leading_number(text)
    if number is None or not game.folded <= number <= game.move_count:
        if not game.move_count:
            abort(400, _("Nobody has moved yet."))
        first, last = map(ungrouped, (game.folded, game.move_count))
        abort(400, _("Choose a move from %(first)s to %(last)s.", first=first, last=last))
    return number
