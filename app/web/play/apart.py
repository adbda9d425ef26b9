"""A game between several browsers. It is in their cookies, in its links and in the relay."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from flask import abort, request, url_for

from app.evening import apart, mailbag
from app.evening.apart import Letter
from app.evening.game import Game
from app.evening.mailbag import Kept, NoRoomError
from app.evening.world import World
from app.game.messages import Message
from app.game.rules import Action, Roll
from app.storage.fields import FormatError
from app.storage.letters import OtherKeyError
from app.storage.mailbag import has_room_for
from app.web.components.home import MAIN, Home, Tool
from app.web.http import origin, services, session
from app.web.play import live
from app.web.play.live import Heard
from app.web.play.post import post_of
from app.web.play.venue import form_has_stamp_of
from app.web.play.view import Board, board_of
from app.web.text import typed
from app.web.text.words import _, say, sentences


class Apart(NamedTuple):
    kept: Kept
    heard: Heard
    """What the relay said, before any press."""
    shown: Letter | None = None
    """What the open page shows, or what this browser last kept."""

    @classmethod
    def of_this_form(cls) -> "Apart | None":
        token = request.form.get("token")
        return None if token is None else cls.open(letter_in(token), is_shown=True)

    @classmethod
    def open(cls, letter: Letter, is_shown: bool = False) -> "Apart":
        """The furthest of the link's game, this browser's and the relay's."""
        known = mailbag.find(session.load_mailbag(), letter.series)
        kept = known or Kept(letter)
        ours = apart.merged(kept.letter, letter)
        heard = live.shared(apart.with_claims(ours, session.holder_in(ours.series), [*kept.played]))
        kept = kept._replace(letter=heard.letter, is_put_away=False, played=frozenset())
        return cls(kept, heard, letter if is_shown else known and known.letter)

    @property
    def letter(self) -> Letter:
        return self.kept.letter

    @property
    def holder(self) -> str:
        return session.holder_in(self.letter.series)

    @property
    def game(self) -> Game:
        return self.kept.game

    @property
    def home(self) -> Home:
        return home_of(self.letter)

    def form_is_current(self) -> bool:
        return form_has_stamp_of(self.game)

    def move(self, action: Action, faces: Roll) -> "Apart":
        return self.after(partial(apart.move, action=action, faces=faces))

    def again(self) -> "Apart":
        return self.after(apart.rematch)

    def take_back(self) -> "Apart":
        return self.after(lambda letter, _world, holder: apart.take_back(letter, holder))

    def with_coach(self, coach: bool, quiet: bool) -> "Apart":
        return self._replace(kept=self.kept._replace(coach=coach, quiet=quiet))

    def after(self, action: Callable[[Letter, World, str], Letter]) -> "Apart":
        letter = action(self.letter, services.world(self.letter.key), self.holder)
        return self._replace(kept=self.kept._replace(letter=letter))

    def check_room(self) -> None:
        """Raises `NoRoomError` if this is one game too many for the browser."""
        bag = session.load_mailbag()
        known = mailbag.find(bag, self.letter.series)
        plays = self.letter.seats_of(self.holder) and not self.game.is_over
        is_new = plays and not (known and known.is_being_played)
        if is_new and not has_room_for(mailbag.keeping(bag, self.kept), session.letters()):
            raise NoRoomError(self.letter)

    def save(self) -> "Apart":
        """The relay has it first, so that of two presses at once only one is kept."""
        before, bag = self.heard.letter, session.load_mailbag()
        heard = self.heard if self.letter == before else live.shared(self.letter, follows=before)
        saved = self._replace(kept=self.kept._replace(letter=heard.letter), heard=heard)
        known = mailbag.find(bag, before.series)
        if known or saved.letter.seats_of(self.holder):
            saved.check_room()
            _file_endings(known and known.letter.game, before.game, saved.letter.game)
            session.save_mailbag(mailbag.keeping(bag, saved.kept))
        return saved

    def board(self) -> Board:
        letter, shown, home = self.letter, self.shown, self.home
        board = board_of(home, self.game, letter.wins, mine=letter.held_by(self.holder))
        post = post_of(letter, self.holder, address_of(letter), self.heard.is_live, shown)
        is_one_turn = shown and post.is_live and not post.missed and shown.chairs == letter.chairs
        return board._replace(
            can_restart=False,
            take_back=board.take_back if apart.can_take_back(letter, self.holder) else "",
            wins_before=[each.wins for each in letter.chairs],
            announcement=sentences([*[_("Your turn!")] * post.is_our_turn, board.announcement]),
            takes_parts=bool(is_one_turn),
            facts={
                "data-home": url_for(home.board, **home.fields),
                "data-news": url_for("apart.news", **home.fields),
                "data-wait": self.heard.wait,
                "data-our-turn": "" if post.is_our_turn else None,
            },
            extra=post._replace(
                is_kept=mailbag.find(session.load_mailbag(), letter.series) is not None
            ),
        )


def _file_endings(kept: Game | None, *versions: Game) -> None:
    """A rematch or a Take back may have followed an ending, which is then filed or withdrawn."""
    latest = {game.id: game for game in versions}.values()
    changed = [x for x in latest if x != kept and (x.is_over or (kept and kept.is_over))]
    if changed:
        evening = session.load_for_the_board()
        for game in changed:
            evening = mailbag.with_ending(evening, game, services.world().time)
        session.save_earlier_games(evening)


def letter_in(text: str) -> Letter:
    """Answers 400, with the reason and what to do, unless a whole token starts this text."""
    try:
        return session.letters().read(typed.unwrapped(text))
    except OtherKeyError:
        raise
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
