from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.evening import backup
from app.storage import earlier, running
from app.storage.backups import read_backup, write_backup
from app.storage.evening import Texts
from app.storage.fields import FormatError
from app.storage.learning import read_learning, write_learning
from app.storage.streaks import read_streak, write_streak
from app.web.http import clock, services, session, visit
from app.web.http.cookies import LEARNING, STREAK
from app.web.http.downloads import download
from app.web.http.security import reads
from app.web.text.words import _, say
from app.work.line import Rank

blueprint = Blueprint("backup", __name__)


@blueprint.get("/games/backup")
def save() -> ResponseReturnValue:
    streak, learning = read_streak(STREAK.read()), read_learning(LEARNING.read())
    data = write_backup(session.load_evening(), streak, learning, session.texts())
    return download(f"pig-backup-{clock.now():%Y-%m-%d}.json", data)


@blueprint.post("/games/backup")
@reads("backup", "partly")
def load() -> ResponseReturnValue:
    """The file comes as an upload or, once the player has agreed to load part of it, as text."""
    file = request.files.get("backup")
    data = file.read() if file else request.form.get("backup", "").encode()
    if not (data or file):
        return _refused(_("Choose the backup’s file first."), 400)
    try:
        theirs = read_backup(data)
    except FormatError as error:
        return _refused(say(error.args[0]), 400)
    visit.carry(earlier.moves_in(theirs.texts.earlier))
    texts = Texts(*(max(pair, key=len) for pair in zip(session.texts(), theirs.texts, strict=True)))
    room = backup.Room(
        partial(earlier.fit_whole, stored=texts.earlier),
        partial(running.fits_whole, stored=texts.running),
    )
    with services.work().line.turn(Rank.PAGE, 0):
        result = backup.loaded(session.load_evening(), services.world(), theirs.evening, room)
    if (result.games_left_out or result.people_left_out) and request.form.get("partly") != "y":
        text = write_backup(*theirs).decode()
        return render_template("pages/backup/partly.html", result=result, text=text)
    session.save_whole(result.evening, texts)
    if theirs.streak.progress.answers:
        STREAK.write(write_streak(read_streak(STREAK.read()).merged(theirs.streak)))
    if any(theirs.learning.results.values()):
        LEARNING.write(write_learning(read_learning(LEARNING.read()).merged(theirs.learning)))
    return redirect(url_for("games.show", notice="loaded"), 303)


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return _refused(_("That file is far too large to be a backup, so nothing has changed."), 413)


def _refused(problem: str, status: int) -> ResponseReturnValue:
    return render_template("pages/backup/refused.html", problem=problem), status
