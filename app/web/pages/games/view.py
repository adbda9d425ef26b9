"""The list of earlier games."""

from collections.abc import Iterable
from typing import NamedTuple

from app.formats import write_token
from app.shelf import Entry
from app.web.shared.narration import name_of, status_of
from app.web.shared.numbers import long_date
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
        day=long_date(entry.day),
        result=status_of(setup, position) if entry.game.is_over else _("Not finished"),
        players=listed(scores),
        rules=_("%(rules)s to %(goal)s", rules=setup.choice.title, goal=setup.choice.goal),
        chosen=entry.game.chosen,
    )
