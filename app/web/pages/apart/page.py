"""Renders the board of a game played apart, and answers its buttons."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import apart
from app.evening.apart import ConflictError, Kept, Letter, Mailbag
from app.evening.evening import Refusal, RefusedError
from app.evening.game import Game
from app.game.messages import Message
from app.game.rules import Action
from app.storage.fields import FormatError
from app.storage.letters import read_letter, write_letter
from app.web.components.home import MAIN, Home, Tool
from app.web.http import origin, services, session
from app.web.http.templating import is_for_script
from app.web.pages.apart.view import conflict_of, post_of
from app.web.pages.board.form import faces_entered
from app.web.pages.board.page import render_board
from app.web.pages.board.reveal import reveal_of
from app.web.pages.board.view import board_of
from app.web.text import typed
from app.web.text.words import say


def home_of(letter: Letter) -> Home:
    return MAIN._replace(
        board="apart.show",
        rules="apart.rules",
        history="apart.history",
        review="apart.review",
        way_out=Tool("games.show", "games", Message("All my games")),
        fields={"token": token_of(letter)},
        folder="apart",
    )


def token_of(letter: Letter) -> str:
    return write_letter(letter, session.keys())


def address_of(letter: Letter) -> str:
    return origin.public_origin() + url_for("apart.show", token=token_of(letter))


def letter_in(text: str) -> Letter:
    """Answers 400, with the reason and what to do, unless a whole token starts this text."""
    try:
        return read_letter(typed.tidy(text).replace(" ", ""), session.keys())
    except FormatError as error:
        abort(400, say(error.args[0]))


def press(path: str) -> ResponseReturnValue:
    """Does what the main board's route of that path does, in the game that the form carries."""
    bag, letter = session.load_mailbag(), letter_in(request.form.get("token", ""))
    try:
        before = apart.opened(bag, letter)
    except ConflictError as conflict:
        return answer_with_a_choice(conflict)
    try:
        if before.game.move_count != letter.game.move_count:
            raise RefusedError(Refusal.STALE)
        kept = _pressed(path, bag, before)
    except RefusedError as error:
        return answer(before, error.reason)
    if kept.game.id != before.game.id:
        save(bag, apart.keeping(apart.keeping(bag, apart.settled(before)), kept))
        return answer(kept)
    undone = before.game if before.game.is_over and not kept.game.is_over else None
    save(bag, apart.keeping(bag, kept, instead_of=before), undone)
    return answer(kept, before=before.game)


def _pressed(path: str, bag: Mailbag, kept: Kept) -> Kept:
    world = services.world(kept.letter.key)
    match path:
        case "/roll":
            return apart.move(kept, world, Action.ROLL, faces_entered())
        case "/hold":
            return apart.move(kept, world, Action.HOLD, ())
        case "/new":
            return apart.rematch(bag, kept, world)
        case "/undo":
            return apart.take_back(kept)
        case "/coach":
            return kept._replace(coach=request.form.get("coach") == "y")
        case "/coach/quiet":
            return kept._replace(quiet=request.form.get("quiet") == "y")
        case "/play/here":
            return apart.play_here(kept)
    return kept


def save(old: Mailbag, bag: Mailbag, undone: Game | None = None) -> None:
    """The evening counts each game that has ended since `old`, and takes back `undone`."""
    evening = before = session.load_for_the_board()
    if undone:
        evening = apart.without_result(evening, undone)
    for game in (each for each in apart.finished(bag) if each not in apart.finished(old)):
        evening = apart.with_result(evening, game, services.world().time)
    session.save_mailbag(bag, evening, has_a_result=evening is not before)


def answer(
    kept: Kept, notice: str | None = None, before: Game | None = None
) -> ResponseReturnValue:
    """The script also gets the computers' turns since `before`."""
    if is_for_script():
        return show_board(kept, notice, before)
    return redirect(url_for("apart.show", token=token_of(kept.letter), notice=notice), 303)


def show_board(
    kept: Kept, notice: str | None = None, before: Game | None = None, is_news: bool = False
) -> ResponseReturnValue:
    board = board_of(home_of(kept.letter), kept.game, kept.letter.wins)._replace(can_restart=False)
    if not apart.can_take_back(kept):
        board = board._replace(take_back="")
    reveal = None
    if before and before.move_count < kept.game.move_count:
        reveal = reveal_of(board, before, kept.letter.wins_before)
    post = post_of(kept, address_of(kept.letter), is_news)
    return render_board(board, notice, reveal, extra=post)


def answer_with_a_choice(conflict: ConflictError) -> ResponseReturnValue:
    if is_for_script():
        return show_choice(conflict)
    return redirect(url_for("apart.show", token=token_of(conflict.letter)), 303)


def show_choice(conflict: ConflictError) -> ResponseReturnValue:
    return render_template(
        "pages/apart/conflict.html",
        home=home_of(conflict.known.letter),
        token=token_of(conflict.letter),
        conflict=conflict_of(conflict.known.game, conflict.letter.game),
    )
