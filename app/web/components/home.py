"""Which board a page belongs to. Each way to play has a `Home`, and templates ask it for links."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.game.messages import Message


class Tool(NamedTuple):
    endpoint: str
    icon: str
    label: str


class Home(NamedTuple):
    buttons: str
    """The blueprint with the endpoints `roll`, `hold`, `new`, `undo`, `coach` and `quiet`."""
    board: str
    rules: str
    review: str
    """The endpoints of the board itself, of its rules and of its review."""
    again: str
    """The label of the button that starts another game."""
    way_out: Tool
    badge: str = ""
    """If there is one, the header shows it and not the link to the main board."""
    fields: Mapping[str, Any] = {}
    """What its addresses and its forms carry, to say which game they mean."""
    folder: str = "play"
    """Where in `templates/` its `board.html` and its `main.html` are."""


MAIN = Home(
    buttons="buttons",
    board="board.show",
    rules="rules.show",
    review="review.show",
    again=Message("New game"),
    way_out=Tool("menu.show", "settings", Message("Settings")),
)
