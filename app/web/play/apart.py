"""A game whose turns travel as links."""

from typing import NamedTuple

from flask import abort, request, url_for

from app.evening import apart
from app.evening.apart import Kept, Letter, Mailbag, NoRoomError
from app.evening.game import Game
from app.evening.world import World
from app.game.messages import Message
from app.game.rules import Action, Roll
from app.storage.fields import FormatError
from app.storage.mailbag import has_room_for
from app.web.components.home import MAIN, Home, Tool
from app.web.http import origin, services, session
from app.web.play.post import post_of
from app.web.play.view import Board, board_of
from app.web.text import typed
from app.web.text.words import say


class Apart(NamedTuple):
    bag: Mailbag
    kept: Kept
    undone: Game | None = None
    """The ending that has just been taken back."""

    @classmethod
    def of_this_form(cls) -> "Apart | None":
        return cls.open(request.form["token"]) if "token" in request.form else None

    @classmethod
    def open(cls, token: str) -> "Apart":
        """The link's game, as far on as this browser knows it. Raises `ConflictError`."""
        bag = session.load_mailbag()
        return cls(bag, apart.opened(bag, letter_in(token)))

    @property
    def game(self) -> Game:
        return self.kept.game

    @property
    def home(self) -> Home:
        return home_of(self.kept.letter)

    def form_is_current(self) -> bool:
        return letter_in(request.form["token"]).game.move_count == self.game.move_count

    def move(self, action: Action, faces: Roll) -> "Apart":
        return self.keeping(apart.move(self.kept, self._world(), action, faces))

    def again(self) -> "Apart":
        rematch = apart.rematch(self.bag, self.kept, self._world())
        bag = apart.keeping(self.bag, apart.settled(self.kept))
        return Apart(apart.keeping(bag, rematch), rematch)

    def take_back(self) -> "Apart":
        undone = self.game if self.game.is_over else None
        return self.keeping(apart.take_back(self.kept))._replace(undone=undone)

    def with_coach(self, coach: bool, quiet: bool) -> "Apart":
        return self.keeping(self.kept._replace(coach=coach, quiet=quiet))

    def keeping(self, kept: Kept) -> "Apart":
        return Apart(apart.keeping(self.bag, kept, instead_of=self.kept), kept)

    def check_room(self) -> None:
        """Raises `NoRoomError` if this is one game too many for the browser."""
        known = apart.find(session.load_mailbag(), self.game.id)
        is_new = self.kept.is_being_played and not (known and not known.is_put_away)
        bag = apart.keeping(self.bag, self.kept)
        if is_new and not has_room_for(bag, session.letters()):
            raise NoRoomError(self.kept.letter)

    def save(self) -> None:
        self.check_room()
        save_bag(self.bag, self.undone)

    def board(self) -> Board:
        kept, is_news = self.kept, self.kept != apart.find(self.bag, self.game.id)
        board = board_of(self.home, self.game, kept.letter.wins)
        return board._replace(
            can_restart=False,
            take_back=board.take_back if apart.can_take_back(kept) else "",
            wins_before=kept.letter.wins_before,
            extra=post_of(kept, address_of(kept.letter), is_news),
        )

    def _world(self) -> World:
        return services.world(self.kept.letter.key)


def save_bag(bag: Mailbag, undone: Game | None = None) -> None:
    """The evening counts each game that has newly ended, and takes back `undone`."""
    counted = apart.finished(session.load_mailbag())
    evening = before = session.load_for_the_board()
    if undone:
        evening = apart.without_result(evening, undone)
    for game in (each for each in apart.finished(bag) if each not in counted):
        evening = apart.with_result(evening, game, services.world().time)
    session.save_mailbag(bag, evening, has_a_result=evening is not before)


def letter_in(text: str) -> Letter:
    """Answers 400, with the reason and what to do, unless a whole token starts this text."""
    try:
        return session.letters().read(typed.unwrapped(text))
    except FormatError as error:
        abort(400, say(error.args[0]))


def home_of(letter: Letter) -> Home:
    return MAIN._replace(
        board="apart.show",
        rules="apart.rules",
        review="apart.review",
        way_out=Tool("games.show", "games", Message("All my games")),
        fields={"token": session.letters().write(letter)},
        folder="play/apart",
    )


def address_of(letter: Letter) -> str:
    return origin.public_origin() + url_for("apart.show", token=session.letters().write(letter))
