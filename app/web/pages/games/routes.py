import time
from functools import partial

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.analysis.lab.par import par
from app.analysis.solver.round_table import key_for
from app.evening import actions, practice
from app.evening.evening import RefusedError
from app.evening.link import as_known
from app.evening.rivalry import Opening
from app.storage.earlier import MAX_GAMES
from app.web.http import clock, services, session, visit
from app.web.http.links import link_in
from app.web.http.security import reads
from app.web.pages.games.accuracy import counted, standings_of
from app.web.pages.games.apart import shelves_of
from app.web.pages.games.rivalries import scores_of
from app.web.pages.games.view import rows_of
from app.web.play.hot_seat import HotSeat
from app.web.play.page import answer, press
from app.web.play.practice import Practice
from app.web.text.notices import NOTICES
from app.work.line import BusyError

blueprint = Blueprint("games", __name__)

PATIENCE_SECONDS = 5
"""How long the list waits, in all, to learn what perfect play would expect."""


@blueprint.get("/games")
@reads("notice")
def show() -> ResponseReturnValue:
    evening, work = session.load_evening(), services.work()
    games = counted(entry.game for entry in evening.entries())
    try:
        tables = {
            odds: work.table_to_study(odds) for odds in {key_for(g.setup.rules) for g in games}
        }
        with visit.turn_to_review(games):
            standings = standings_of(games, tables.__getitem__)
    except BusyError:
        # The list is shown without them, as it may be the only way back to a game.
        standings = None
    rows = rows_of(evening, clock.now().tzinfo)
    return render_template(
        "pages/games/games.html",
        apart=shelves_of([row.game_id for row in rows]),
        rows=rows,
        next_to_go=next((row for row in reversed(rows) if not row.is_practice), None),
        most_games=MAX_GAMES,
        standings=standings,
        scores=scores_of(evening, partial(_perfect_chance, time.monotonic() + PATIENCE_SECONDS)),
        deleted=evening.deleted,
        notice=NOTICES.get(request.args.get("notice", "")),
    )


@blueprint.post("/games/delete")
@reads("game")
def delete() -> ResponseReturnValue:
    try:
        session.save_evening(actions.delete(session.load_evening(), request.form.get("game", "")))
    except RefusedError as error:
        return _to_the_list(error.reason)
    return _to_the_list()


@blueprint.post("/games/restore")
@reads("game")
def restore() -> ResponseReturnValue:
    try:
        session.save_evening(actions.restore(session.load_evening(), request.form.get("game", "")))
    except RefusedError as error:
        return _to_the_list(error.reason)
    return _to_the_list()


@blueprint.get("/forget")
@reads("only")
def ask_to_forget() -> ResponseReturnValue:
    return render_template("pages/games/forget.html", everything="only" not in request.args)


@blueprint.get("/forget/<mark>.css")
def hide_if_forgotten(mark: str) -> ResponseReturnValue:
    """A page that answered a form stays in the browser for Back, and asks for this each time."""
    hiding = "#page{display:none}#forgotten{display:block!important}"
    return Response("" if mark == session.mark() else hiding, mimetype="text/css")


@blueprint.post("/forget")
@reads("everything")
def forget() -> ResponseReturnValue:
    if request.form.get("everything") == "y":
        session.forget_everything()
        return redirect(url_for("board.show", notice="forgotten"), 303)
    running = tuple(kept for kept in session.load_mailbag() if not kept.game.is_over)
    session.save_mailbag(running)
    session.save_earlier_games(actions.forget_earlier_games(session.load_evening()))
    return _to_the_list()


@blueprint.post("/resume")
@reads("token", "stamp", "back")
def resume() -> ResponseReturnValue:
    if request.form.get("back") == "y":
        return press(HotSeat.of_this_form(), _gone_back)
    before = session.load_evening()
    link = as_known(before, link_in(request.form.get("token", "")))
    if link.game.practice_from:
        evening = practice.carry_on(before, services.world(), link)
        session.save_evening(evening)
        return answer(Practice(evening))
    evening = actions.carry_on(before, services.world(), link)
    session.save_evening(evening)
    if link.game.is_over and not (evening.game and evening.game.id == link.game.id):
        return _to_the_list("kept")
    # A form that is sent twice finds the game gone further too, but that is no news.
    is_fresh = request.form.get("stamp") == (before.game.stamp if before.game else "")
    has_gone_further = actions.furthest(before, link.game).move_count > link.game.move_count
    return answer(HotSeat(evening), notice="further" if is_fresh and has_gone_further else None)


def _perfect_chance(deadline: float, level: str, opening: Opening) -> float | None:
    work, odds, left = services.work(), key_for(opening.choice.rules), deadline - time.monotonic()
    if left <= 0:
        return None
    try:
        chances = work.get(par, work.table, odds, level, opening.totals, patience=left)
    except BusyError:
        return None
    return chances[0 if opening.person_starts else 1]


def _gone_back(venue: HotSeat) -> HotSeat:
    return HotSeat(actions.go_back(venue.evening, services.world()))


def _to_the_list(notice: str | None = None) -> ResponseReturnValue:
    return redirect(url_for("games.show", notice=notice), 303)
