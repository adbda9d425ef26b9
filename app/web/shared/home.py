"""Which board a page belongs to. Each way to play has a `Home`, and templates ask it for links."""

from typing import NamedTuple

from app.messages import Message


class Tool(NamedTuple):
    endpoint: str
    icon: str
    label: str


class Home(NamedTuple):
    blueprint: str
    """It has the endpoints `show`, `roll`, `hold`, `new`, `undo`, `coach` and `quiet`."""
    rules: str
    history: str
    review: str
    """The endpoints of this board's rules, of its history and of its review."""
    again: str
    """The label of the button that starts another game."""
    way_out: Tool
    badge: str = ""
    """If there is one, the header shows it and not the link to the main board."""

    @property
    def board(self) -> str:
        return f"{self.blueprint}.show"


MAIN = Home(
    blueprint="board",
    rules="rules.show",
    history="review.history",
    review="review.show",
    again=Message("New game"),
    way_out=Tool("menu.show", "settings", Message("Settings")),
)
