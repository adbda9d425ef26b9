from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import apart
from app.evening.apart import ConflictError, Kept, Letter, NoRoomError
from app.evening.link import Link, as_known
from app.storage.links import write_link
from app.web.components.links import token_of
from app.web.http import session
from app.web.http.security import reads
from app.web.http.templating import is_for_script
from app.web.pages.apart.view import conflict_of
from app.web.pages.review.page import render_history
from app.web.pages.rules.page import render_rules
from app.web.play.apart import Apart, address_of, home_of, letter_in, save_bag
from app.web.play.page import answer, press, render_board
from app.web.play.post import post_of

blueprint = Blueprint("apart", __name__)


@blueprint.get("/play/")
@blueprint.get("/play/<anything:token>")
@reads("notice")
def show(token: str = "") -> ResponseReturnValue:
    """It changes nothing, because chat apps fetch links to preview them."""
    venue, letter = Apart.open(token), letter_in(token)
    if not apart.find(venue.bag, letter.game.id) and (ending := _ending_of(letter)):
        return redirect(url_for("review.show", token=ending), 303)
    venue.check_room()
    has_gone_further = venue.game.move_count > letter.game.move_count
    notice = request.args.get("notice") or ("further" if has_gone_further else None)
    return render_board(venue.board(), notice)


@blueprint.post("/play/keep")
@reads("token")
def keep() -> ResponseReturnValue:
    return press(_venue_of_this_form(), lambda venue: venue.keeping(venue.kept))


@blueprint.post("/play/here")
@reads("token")
def here() -> ResponseReturnValue:
    return press(_venue_of_this_form(), lambda venue: venue.keeping(apart.play_here(venue.kept)))


@blueprint.post("/play/choose")
@reads("token", "version")
def choose() -> ResponseReturnValue:
    letter, follows_it = (
        letter_in(request.form.get("token", "")),
        request.form.get("version") == "link",
    )
    bag = apart.chosen(session.load_mailbag(), letter, follows_it)
    save_bag(bag)
    return answer(Apart(bag, bag[0]))


@blueprint.post("/play/away")
@reads("game", "token")
def put_away() -> ResponseReturnValue:
    """With a `token`, it makes room for that game."""
    save_bag(apart.put_away(session.load_mailbag(), request.form.get("game", "")))
    if token := request.form.get("token"):
        return redirect(url_for("apart.show", token=token), 303)
    return redirect(url_for("games.show"), 303)


@blueprint.get("/play/rules/<token>")
def rules(token: str) -> ResponseReturnValue:
    return render_rules(Apart((), Kept(letter_in(token))))


@blueprint.get("/play/history/<token>")
def history(token: str) -> ResponseReturnValue:
    return render_history(Apart.open(token))


@blueprint.get("/play/review/<token>")
def review(token: str) -> ResponseReturnValue:
    return redirect(url_for("review.show", token=write_link(Link(Apart.open(token).game))), 303)


@blueprint.app_errorhandler(ConflictError)
def let_them_choose(conflict: ConflictError) -> ResponseReturnValue:
    token = session.letters().write(conflict.letter)
    if request.method == "POST" and not is_for_script():
        return redirect(url_for("apart.show", token=token), 303)
    return render_template(
        "pages/apart/conflict.html",
        home=home_of(conflict.known.letter),
        token=token,
        conflict=conflict_of(conflict.known.game, conflict.letter.game),
    )


@blueprint.app_errorhandler(NoRoomError)
def ask_for_room(error: NoRoomError) -> ResponseReturnValue:
    """The new game waits in the address, so nothing that was typed is lost."""
    token = session.letters().write(error.letter)
    if request.method == "POST" and not is_for_script():
        return redirect(url_for("apart.show", token=token), 303)
    playing = [each for each in session.load_mailbag() if each.is_being_played]
    posts = [post_of(each, address_of(each.letter)) for each in playing]
    return render_template("pages/apart/no_room.html", token=token, posts=posts)


def _venue_of_this_form() -> Apart:
    return Apart.open(request.form.get("token", ""))


def _ending_of(letter: Letter) -> str | None:
    """The mailbag forgets finished games first, but the earlier games may still hold the end."""
    if letter.game.is_over:
        return None
    evening = session.load_evening()
    game = as_known(evening, Link(letter.game)).game
    ended = (each for each in evening.kept() if each.is_over and game.leads_to(each))
    return next((token_of(evening, each) for each in ended), None)
