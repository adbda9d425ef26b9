"""A rivalry as named fields. The reader raises `ValueError` on a misfit."""

from app.evening.rivalry import Opening, Rivalry
from app.game.strategies import COMPUTERS
from app.storage.fields import Fields, Json, without_empty
from app.storage.games import read_rules, write_rules


def write_rivalry(rivalry: Rivalry) -> Json:
    return without_empty(
        person=rivalry.person,
        level=rivalry.level,
        won=rivalry.won,
        lost=rivalry.lost,
        recent=rivalry.recent,
        openings=[_write_opening(*each) for each in rivalry.openings.items()],
    )


def read_rivalry(fields: Fields) -> Rivalry:
    openings = map(Fields, fields.items("openings"))
    if fields.text("level") not in COMPUTERS:
        raise ValueError("There is no such computer.")
    return Rivalry(
        fields.id("person"),
        fields.text("level"),
        fields.number("won"),
        fields.number("lost"),
        fields.text("recent"),
        {_read_opening(each): each.number("games") for each in openings if each.number("games")},
    )


def _write_opening(opening: Opening, games: int) -> Json:
    return without_empty(
        games=games,
        rules=write_rules(opening.choice),
        own=opening.totals[0],
        rival=opening.totals[1],
        starts=opening.person_starts,
    )


def _read_opening(fields: Fields) -> Opening:
    totals = fields.number("own"), fields.number("rival")
    choice = read_rules(fields.group("rules"))
    if max(totals) >= choice.goal:
        raise ValueError("The game would be over.")
    return Opening(choice, totals, fields.flag("starts"))
