"""The four places of the site, which every page leads to."""

from typing import NamedTuple

from flask import request, url_for

from app.game.messages import Message
from app.web.components.home import Home


class Place(NamedTuple):
    key: str
    label: str
    address: str
    is_current: bool


_BY_BLUEPRINT = {
    "puzzles": "puzzles",
    "learn": "learn",
    "lab": "learn",
    "teachers": "teach",
    "class_game": "teach",
    "classroom": "teach",
    "join": "teach",
}
"""Every other page belongs to Play."""


def places(home: Home) -> list[Place]:
    current = _BY_BLUEPRINT.get(request.blueprint or "", "play")
    every = {
        "play": (Message("Play"), url_for(home.board, **home.fields)),
        "puzzles": (Message("Puzzles"), url_for("puzzles.daily")),
        "learn": (Message("Learn"), url_for("learn.show")),
        "teach": (Message("Teach"), url_for("teachers.show")),
    }
    return [Place(key, *place, key == current) for key, place in every.items()]
