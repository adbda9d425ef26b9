"""The list of earlier games."""

from collections.abc import Iterable
from typing import NamedTuple

from babel.dates import format_date

from app.formats import write_token
from app.shelf import Entry
from app.web.shared import language
from app.web.shared.narration import name_of, status_of
from app.web.shared.words import _, listed


class Row(NamedTuple):
    token: str
    day: str
    result: str
    players: str
    rules: str
    chosen: bool


def rows_of(entries: Iterable[Entry]) -> list[Row]:
    return list(map(_row, entries))


def _row(entry: Entry) -> Row:
    setup, position = entry.game.setup, entry.game.position
    scores = (
        _("%(name)s: %(total)s", name=name_of(setup, seat), total=total)
        for seat, total in enumerate(position.totals)
    )
    return Row(
        token=write_token(entry.game.record),
        day=format_date(entry.day, "long", language.current.get().locale),
        result=status_of(setup, position) if entry.game.is_over else _("Not finished"),
        players=listed(scores),
        rules=_("%(rules)s to %(goal)s", rules=setup.choice.title, goal=setup.choice.goal),
        chosen=entry.game.chosen,
    )
