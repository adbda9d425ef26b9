from collections.abc import Callable
from functools import partial
from typing import cast

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import apart, mailbag
from app.evening.apart import Letter
from app.evening.evening import Refusal, RefusedError
from app.evening.link import Link
from app.evening.mailbag import NoRoomError
from app.evening.world import World
from app.game.names import BadNameError, clean_name, tidy_name
from app.storage.letters import OtherKeyError
from app.storage.links import write_link
from app.web.components.qr import qr_file
from app.web.http import session
from app.web.http.security import reads
from app.web.http.templating import is_for_script
from app.web.pages.review.page import render_history
from app.web.pages.rules.page import render_rules
from app.web.play.apart import Apart, address_of, letter_in
from app.web.play.page import answer, answer_with_replies, render_board
from app.web.play.post import Post, post_of
from app.web.text import typed
from app.web.text.notices import NOTICES
from app.web.text.words import say

blueprint = Blueprint("apart", __name__)


@blueprint.get("/play/")
@blueprint.get("/play/<anything:token>")
@reads("notice")
def show(token: str = "") -> ResponseReturnValue:
    """It takes no seat and keeps nothing, because chat apps fetch links to preview them."""
    venue = Apart.open(letter_in(token))
    venue.check_room()
    return render_board(venue.board(), request.args.get("notice"))


@blueprint.get("/play/news/<token>")
def news(token: str) -> ResponseReturnValue:
    """What has happened since the page that shows `token`, or 204 if nothing has."""
    shown = letter_in(token)
    venue = Apart.open(shown, is_shown=True)
    if (venue.letter, venue.heard.wait) == (shown, request.headers.get("Pig-Wait")):
        return "", 204
    return answer_with_replies(venue, shown.playing)


@blueprint.post("/play/choose")  # An open page of an earlier release may send this.
@blueprint.post("/play/keep")
@reads("token")
def keep() -> ResponseReturnValue:
    return answer(_venue_of_this_form().save())


@blueprint.post("/play/seat")
@reads("token", "seat", "name", "free")
def take_seat() -> ResponseReturnValue:
    """With `free`, only if nobody else has taken it since the form was shown."""
    venue, seat, name = _venue_of_this_form(), _seat(), tidy_name(request.form.get("name", ""))

    def take(letter: Letter, world: World, holder: str) -> Letter:
        if "free" in request.form and seat not in {*letter.free, *letter.held_by(holder)}:
            raise RefusedError(Refusal.SEAT_TAKEN)
        return apart.take_seat(letter, world, holder, seat, name and clean_name(name))

    try:
        return answer(venue.after(take).save())
    except BadNameError as error:
        problem = say(error.args[0])
    except RefusedError as error:
        if error.reason is not Refusal.NAME_TAKEN:
            return answer(_venue_of_this_form(), error.reason)
        problem = say(NOTICES[error.reason])
    board = venue.board()
    post = cast(Post, board.extra)._replace(typed_name=name, name_problem=problem)
    return make_response(render_board(board._replace(extra=post))), 422


@blueprint.post("/play/here")
@reads("token")
def here() -> ResponseReturnValue:
    return _change(lambda x, world, us: apart.take_seat(x, world, us, x.game.position.active))


@blueprint.post("/play/without")
@reads("token", "seat")
def go_on_without() -> ResponseReturnValue:
    return _change(partial(apart.go_on_without, seat=_seat()))


@blueprint.post("/play/away")
@reads("game", "token")
def put_away() -> ResponseReturnValue:
    """With a `token`, it makes room for that game."""
    session.save_mailbag(mailbag.put_away(session.load_mailbag(), request.form.get("game", "")))
    if token := request.form.get("token"):
        return redirect(url_for("apart.show", token=token), 303)
    return redirect(url_for("games.show"), 303)


@blueprint.get("/play/code/<token>")
def code(token: str) -> ResponseReturnValue:
    """A picture of its own, so that it is drawn only for someone who looks at it."""
    return Response(qr_file(address_of(letter_in(token))), mimetype="image/svg+xml")


@blueprint.get("/play/rules/<token>")
def rules(token: str) -> ResponseReturnValue:
    return render_rules(Apart.open(letter_in(token)))


@blueprint.get("/play/history/<token>")
def history(token: str) -> ResponseReturnValue:
    return render_history(Apart.open(letter_in(token)))


@blueprint.get("/play/review/<token>")
def review(token: str) -> ResponseReturnValue:
    game = Apart.open(letter_in(token)).game
    return redirect(url_for("review.show", token=write_link(Link(game))), 303)


@blueprint.app_errorhandler(OtherKeyError)
def explain_the_key(error: OtherKeyError) -> ResponseReturnValue:
    address = url_for("review.show", token=write_link(Link(error.game)))
    return render_template("pages/apart/other_key.html", address=address), 400


@blueprint.app_errorhandler(NoRoomError)
def ask_for_room(error: NoRoomError) -> ResponseReturnValue:
    """The new game waits in the address, so nothing that was typed is lost."""
    token = session.letters().write(error.letter)
    if request.method == "POST" and not is_for_script():
        return redirect(url_for("apart.show", token=token), 303)
    playing = (each.letter for each in session.load_mailbag() if each.is_being_played)
    posts = [post_of(each, "", address_of(each)) for each in playing]
    return render_template("pages/apart/no_room.html", token=token, posts=posts)


def _change(action: Callable[[Letter, World, str], Letter]) -> ResponseReturnValue:
    """Unlike a move, it does not depend on the moment at which its form was shown."""
    venue = _venue_of_this_form()
    try:
        return answer_with_replies(venue.after(action).save(), venue.game)
    except RefusedError as error:
        return answer(_venue_of_this_form(), error.reason)


def _seat() -> int:
    return (typed.whole_number(request.form.get("seat", "")) or 0) - 1


def _venue_of_this_form() -> Apart:
    return Apart.open(letter_in(request.form.get("token", "")), is_shown=True)
