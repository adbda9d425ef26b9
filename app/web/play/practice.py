"""A practice game, on a board of its own that never touches the running game."""

from typing import NamedTuple

from flask import abort, make_response, render_template, request

from app.evening import practice
from app.evening.evening import Evening
from app.evening.game import Game
from app.game.messages import Message
from app.game.rules import Action, Roll
from app.web.components.home import Home, Tool
from app.web.http import services, session
from app.web.play.venue import form_has_stamp_of
from app.web.play.view import Board, board_of

HOME = Home(
    buttons="practice_buttons",
    board="practice.show",
    rules="practice.rules",
    review="practice.review",
    again=Message("Try again"),
    way_out=Tool("board.show", "remove", Message("Leave practice")),
    badge=Message("Practice"),
)


class Practice(NamedTuple):
    evening: Evening

    @classmethod
    def of_this_form(cls) -> "Practice | None":
        return cls.load() if request.blueprint == HOME.buttons else None

    @classmethod
    def load(cls) -> "Practice":
        """With no practice game it answers 404: the main board would take the next press."""
        evening = session.load_for_the_board()
        if not evening.kept_practice():
            abort(make_response(render_template("play/no_practice.html"), 404))
        return cls(evening)

    @property
    def game(self) -> Game:
        return self.evening.practising

    @property
    def home(self) -> Home:
        return HOME

    def form_is_current(self) -> bool:
        return form_has_stamp_of(self.game)

    def move(self, action: Action, faces: Roll) -> "Practice":
        return Practice(practice.move(self.evening, services.world(), action))

    def again(self) -> "Practice":
        return Practice(practice.try_again(self.evening, services.world()))

    def take_back(self) -> "Practice":
        return Practice(practice.take_back(self.evening, services.world()))

    def with_coach(self, coach: bool, quiet: bool) -> "Practice":
        return Practice(practice.set_coach(self.evening, coach, quiet))

    def save(self) -> "Practice":
        session.save_evening(self.evening)
        return self

    def board(self) -> Board:
        return board_of(self.home, self.game, wins=())
