from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.evening import apart
from app.evening.apart import ConflictError, Kept
from app.evening.link import Link, as_known
from app.storage.links import write_link
from app.web.components.links import token_of
from app.web.components.turns import history_of
from app.web.http import session
from app.web.http.security import reads
from app.web.pages.apart import page
from app.web.pages.apart.page import answer, home_of, letter_in, show_board, show_choice
from app.web.pages.rules.view import rulebook
from app.web.text.narration import status_of

blueprint = Blueprint("apart", __name__)


@blueprint.get("/play/")
@blueprint.get("/play/<anything:token>")
@reads("notice")
def show(token: str = "") -> ResponseReturnValue:
    """It changes nothing, because chat apps fetch links to preview them."""
    bag, letter = session.load_mailbag(), letter_in(token)
    known = apart.find(bag, letter.game.id)
    if known is None and not letter.game.is_over:
        # The mailbag forgets finished games first, but the earlier games may still hold the end.
        evening = session.load_evening()
        game = as_known(evening, Link(letter.game)).game
        for ended in (x for x in evening.kept() if x.is_over and game.leads_to(x)):
            return redirect(url_for("review.show", token=token_of(evening, ended)), 303)
    kept = apart.opened(bag, letter)
    has_gone_further = kept.game.move_count > letter.game.move_count
    notice = request.args.get("notice") or ("further" if has_gone_further else None)
    return show_board(kept, notice, is_news=kept != known)


@blueprint.post("/play/keep")
@blueprint.post("/play/here", endpoint="here")
@reads("token")
def keep() -> ResponseReturnValue:
    """Keeps a link's game in this browser, and for `here` takes its next turn too."""
    return page.press(request.path)


@blueprint.post("/play/choose")
@reads("token", "version")
def choose() -> ResponseReturnValue:
    old, letter = session.load_mailbag(), letter_in(request.form.get("token", ""))
    bag = apart.chosen(old, letter, follows_it=request.form.get("version") == "link")
    page.save(old, bag)
    return answer(bag[0])


@blueprint.post("/play/away")
@reads("game")
def put_away() -> ResponseReturnValue:
    bag = session.load_mailbag()
    page.save(bag, apart.put_away(bag, request.form.get("game", "")))
    return redirect(url_for("games.show"), 303)


@blueprint.get("/play/rules/<token>")
def rules(token: str) -> ResponseReturnValue:
    letter = letter_in(token)
    book = rulebook(letter.game.setup.choice, letter.game.setup.own_dice)
    return render_template("pages/rules/rules.html", home=home_of(letter), book=book)


@blueprint.get("/play/history/<token>")
def history(token: str) -> ResponseReturnValue:
    kept = _furthest(token)
    game = kept.game
    return render_template(
        "pages/review/history.html",
        home=home_of(kept.letter),
        game=game,
        status=status_of(game.setup, game.position),
        turns=history_of(game),
        address=url_for("apart.review", token=token),
    )


@blueprint.get("/play/review/<token>")
def review(token: str) -> ResponseReturnValue:
    return redirect(url_for("review.show", token=write_link(Link(_furthest(token).game))), 303)


@blueprint.errorhandler(ConflictError)
def let_them_choose(conflict: ConflictError) -> ResponseReturnValue:
    return show_choice(conflict)


def _furthest(token: str) -> Kept:
    return apart.opened(session.load_mailbag(), letter_in(token))
