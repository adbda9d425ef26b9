"""The running game, at which everyone shares this browser."""

from typing import NamedTuple

from app.evening import actions
from app.evening.evening import Evening
from app.evening.game import Game
from app.game.rules import Action, Roll
from app.web.components.home import MAIN, Home
from app.web.http import services, session
from app.web.play.venue import form_has_stamp_of
from app.web.play.view import Board, always_starts_in, board_of, way_back_in


class HotSeat(NamedTuple):
    evening: Evening

    @classmethod
    def of_this_form(cls) -> "HotSeat":
        return cls(session.load_for_the_board())

    @property
    def game(self) -> Game:
        return self.evening.running

    @property
    def home(self) -> Home:
        return MAIN

    def form_is_current(self) -> bool:
        return form_has_stamp_of(self.game)

    def move(self, action: Action, faces: Roll) -> "HotSeat":
        return HotSeat(actions.move(self.evening, services.world(), action, faces))

    def again(self) -> "HotSeat":
        return HotSeat(actions.rematch(self.evening, services.world()))

    def take_back(self) -> "HotSeat":
        return HotSeat(actions.take_back(self.evening, services.world()))

    def with_coach(self, coach: bool, quiet: bool) -> "HotSeat":
        return HotSeat(actions.set_coach(self.evening, coach, quiet))

    def save(self) -> "HotSeat":
        session.save_evening(self.evening)
        return self

    def board(self) -> Board:
        evening, game = self.evening, self.game
        return board_of(self.home, game, evening.wins_in(game))._replace(
            adds_no_win=evening.adds_no_win(game),
            way_back=way_back_in(evening),
            always_starts=always_starts_in(evening),
        )
