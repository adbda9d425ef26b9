"""The list of earlier games."""

from datetime import tzinfo
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.game import Game
from app.web.components.links import token_of
from app.web.text.narration import status_of, totals_in_words
from app.web.text.numbers import long_date
from app.web.text.words import _


class Row(NamedTuple):
    game_id: str
    token: str
    day: str
    result: str
    players: str
    rules: str
    is_practice: bool
    others: list["Row"]
    """The other ways in which the same game went."""


def rows_of(evening: Evening, zone: tzinfo | None) -> list[Row]:
    return [_row(evening, zone, entry.game, *entry.others) for entry in evening.entries()]


def _row(evening: Evening, zone: tzinfo | None, game: Game, *others: Game) -> Row:
    setup, position = game.setup, game.position
    return Row(
        game_id=game.id,
        token=token_of(evening, game),
        day=long_date(game.day_in(zone)),
        result=status_of(setup, position) if game.is_over else _("Not finished"),
        players=totals_in_words(game),
        rules=_("%(rules)s to %(goal)s", rules=setup.choice.title, goal=setup.choice.goal),
        is_practice=game.practice_from is not None,
        others=[_row(evening, zone, other) for other in others],
    )
