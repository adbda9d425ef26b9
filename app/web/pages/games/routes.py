from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.analysis.cache import BusyError
from app.game import Game
from app.record import Record
from app.web.http import places, services, session
from app.web.http.links import record_in
from app.web.http.security import reads
from app.web.pages.board.page import answer_edit, answer_refusal
from app.web.pages.games.accuracy import counted, standings_of
from app.web.pages.games.view import rows_of

blueprint = Blueprint("games", __name__)


@blueprint.get("/games")
def show() -> ResponseReturnValue:
    entries, work = session.earlier_games(), services.work()
    games = counted(entry.game for entry in entries)
    try:
        tables = {odds: work.table_to_study(odds) for odds in {g.setup.rules.odds for g in games}}
        with work.one_at_a_time():
            standings = standings_of(games, tables.__getitem__)
    except BusyError:
        standings = None  # The list matters more: it may be the way back to a game.
    return render_template("pages/games/games.html", rows=rows_of(entries), standings=standings)


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    game = session.load_game()
    if game and game.is_over:
        session.save_game(replace(game, forgotten=True))
    session.save_shelf([])
    return redirect(url_for("games.show"), 303)


@blueprint.post("/resume")
@reads("token", "stamp")
def resume() -> ResponseReturnValue:
    record, running = record_in(request.form.get("token", "")), session.load_game()
    if record.position.winner is not None:
        return answer_refusal(running, "finished")
    earlier = [entry.game for entry in session.load_shelf()]
    if practice := places.practice_game_of(record, running, earlier):
        places.PRACTICE.save(practice)
        return answer_edit(practice.with_record(practice.record), places.PRACTICE)
    if running and _already_carried_on(record, running):
        return answer_edit(running)

    filed = next((game for game in earlier if not game.chosen and game.record == record), None)
    source = running.stamp if running else session.form_identity()
    game = services.referee().resume(record, source, running, filed)
    if running and services.referee().goes_on_from(filed, running):
        running = replace(running, counts=False)  # One game, whose win now counts in the other.
    return answer_edit(session.replace_game(running, game, taken_out=filed))


def _already_carried_on(record: Record, running: Game) -> bool:
    """Whether the running game is this one, as after a double click or from a stale tab."""
    moved_on = request.form.get("stamp", running.stamp) != running.stamp
    return record.leads_to(running.record) if moved_on else record == running.record
