"""What the board needs from a way to play."""

from typing import Protocol, Self

from flask import request

from app.evening.game import Game
from app.game.rules import Action, Roll
from app.web.components.home import Home
from app.web.play.view import Board


class Venue(Protocol):
    """Where one game is kept, and who may move in it.

    A venue is immutable. Each button gives the next one, or raises `RefusedError`, and nothing is
    stored until `save`. A new way to play is one such class, added to `buttons.VENUES`.
    """

    @classmethod
    def of_this_form(cls) -> Self | None:
        """The venue of the form that was sent, or None if the form is for another kind."""

    @property
    def game(self) -> Game: ...

    @property
    def home(self) -> Home: ...

    def form_is_current(self) -> bool:
        """False if the form was made for another moment of the game, as for a second click."""

    def move(self, action: Action, faces: Roll) -> Self:
        """Roll or Hold, and the computers' replies. `faces` count only with real dice."""

    def again(self) -> Self: ...

    def take_back(self) -> Self: ...

    def with_coach(self, coach: bool, quiet: bool) -> Self: ...

    def save(self) -> Self:
        """Raises `RefusedError` if a press in another browser has come first."""

    def board(self) -> Board: ...


def form_has_stamp_of(game: Game) -> bool:
    return request.form.get("stamp") == game.stamp
