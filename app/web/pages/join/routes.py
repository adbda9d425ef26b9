import hashlib

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.game import classroom, codes
from app.game.class_game import ROUNDS
from app.game.classroom import Pupil, Room, Sit
from app.game.messages import Message
from app.game.names import BadNameError, clean_name
from app.storage.relay.store import DOWN
from app.web.http import session
from app.web.http.security import reads
from app.web.http.templating import takes_parts
from app.web.pages.classroom import parts
from app.web.pages.classroom.parts import Attendance
from app.web.pages.join import view
from app.web.pages.join.guesses import WINDOW_SECONDS, guesses
from app.web.pages.lab.strategy_words import UnreadableError, strategy_in, text_of
from app.web.text import typed
from app.web.text.words import _, say

blueprint = Blueprint("join", __name__)

_NOTICES = {
    "late": Message("That round had already ended, so the press did not count."),
    "early": Message("Wait for the first roll."),
}


class _TurnedAwayError(Exception):
    """Its arguments are the reason, and the status."""


@blueprint.get("/join")
@reads("code")
def ask() -> ResponseReturnValue:
    if "code" not in request.args:
        return _asking()
    if not codes.is_a_code(code := codes.code_in(request.args["code"])):
        return _asking(_no_such_code()), 422
    return redirect(url_for("join.show", code=code), 303)


@blueprint.get("/join/<code>")
@reads("notice")
def show(code: str) -> ResponseReturnValue:
    return _page(_attend(code), request.args.get("notice"))


@blueprint.get("/join/<code>/news")
def news(code: str) -> ResponseReturnValue:
    """The part of the page that follows the teacher, or 204 if the teacher has changed nothing."""
    here = _attend(code)
    return ("", 204) if here.wait == request.headers.get("Pig-Wait") else _page(here)


@blueprint.post("/join/<code>")
@reads("name")
def join(code: str) -> ResponseReturnValue:
    """A pupil who has joined already keeps their place, under the new name."""
    here = _attend(code)
    if here.room is None or here.room.is_over:
        return _answer(here)
    try:
        name = clean_name(request.form.get("name", ""))
    except BadNameError as error:
        return _page(here, name_problem=say(error.args[0])), 422
    pupil = here.pupil.changed(name=name) if here.pupil else _newcomer(here, here.room, name)
    parts.enrol(pupil, here.room)
    return _answer(here)


@blueprint.post("/join/<code>/sit")
@reads("game", "round", "rolls")
def sit(code: str) -> ResponseReturnValue:
    """Without the teacher's part the press is kept, and its time decides later if it counts."""
    time, here, game = parts.now(), _attend(code), request.form.get("game", "")[:6]
    if not (pupil := _taking_part(here)) or _number("round") not in ROUNDS:
        return _answer(here)
    press = Sit(_number("round") - 1, _number("rolls"), time - pupil.opened)
    played = here.room and here.room.played
    if played and (played.key != game or press.round >= len(played.game.rolls)):
        return _answer(here, "late")
    if played.kept_by(pupil, press.round) if played else pupil.sat_in(game, press.round):
        return _answer(here)
    pupil = pupil.sitting(game, press)
    if played and played.kept_by(pupil, press.round) is None:
        return _answer(here, "late" if press.rolls else "early")
    return _saved(here, pupil)


@blueprint.post("/join/<code>/entry")
@reads("entry")
def enter(code: str) -> ResponseReturnValue:
    here, entry = _attend(code), request.form.get("entry", "")
    if not (pupil := _taking_part(here)):
        return _answer(here)
    if not any(map(str.isalnum, entry)):
        return _page(here, entry_problem=_("Type a strategy first, such as 20.")), 422
    try:
        strategy = strategy_in(entry, view.TOURNAMENT.goal)
    except UnreadableError as error:
        return _page(here, entry_problem=error.args[0]), 422
    parts.save_pupil(pupil.changed(entry=text_of(strategy)))
    return redirect(url_for("join.show", code=here.code, _anchor="strategy"), 303)


@blueprint.post("/join/<code>/throw")
@reads("experiment", "turns")
def throw(code: str) -> ResponseReturnValue:
    """`turns` is how many the pupil will then have thrown in all."""
    here = _attend(code)
    if not (pupil := _taking_part(here)):
        return _answer(here)
    return _saved(here, pupil.throwing(str(_number("experiment")), _number("turns")))


@blueprint.errorhandler(_TurnedAwayError)
def turned_away(error: _TurnedAwayError) -> ResponseReturnValue:
    problem, status = error.args
    return _asking(problem), status, {"Retry-After": str(WINDOW_SECONDS)} if status == 429 else {}


def _attend(typed_code: str) -> Attendance:
    """Whoever has joined is never turned away, whatever has become of the relay."""
    if not codes.is_a_code(code := codes.code_in(typed_code)):
        raise _TurnedAwayError(_no_such_code(), 404)
    if code != parts.own_code() and guesses().are_used_up():
        problem = _("Too many wrong codes have come from this network. Wait five minutes.")
        raise _TurnedAwayError(problem, 429)
    here = parts.attend(code)
    if here.pupil or (here.room and not here.room.is_over):
        return here
    if here.version == DOWN:
        raise _TurnedAwayError(_("Classes cannot be reached just now. Try again in a moment."), 503)
    guesses().add(code)
    raise _TurnedAwayError(_no_such_code(), 404)


def _no_such_code() -> str:
    return _("No class has this code. Check it against the one on your teacher’s screen.")


def _newcomer(here: Attendance, room: Room, name: str) -> Pupil:
    if room.is_closed:
        raise _TurnedAwayError(_("The door is closed. Ask your teacher to open it."), 403)
    if here.present >= classroom.MOST_PUPILS:
        raise _TurnedAwayError(_("This class is full. Share a device with someone."), 403)
    # A form that is sent twice makes one pupil.
    identity = hashlib.sha256(f"{session.mark()} {room.opened}".encode()).hexdigest()[:6]
    return Pupil(room.code, room.opened, identity, name, parts.now() - room.opened)


def _taking_part(here: Attendance) -> Pupil | None:
    is_out = here.room and here.pupil and (here.room.is_over or here.pupil.id in here.room.removed)
    return None if is_out else here.pupil


def _number(name: str) -> int:
    if (number := typed.whole_number(request.form.get(name, ""))) is None:
        abort(400)
    return number


def _saved(here: Attendance, pupil: Pupil) -> ResponseReturnValue:
    parts.save_pupil(pupil)
    return _answer(here._replace(pupil=pupil))


def _answer(here: Attendance, notice: str | None = None) -> ResponseReturnValue:
    if takes_parts() and here.pupil:
        return _page(here, notice)
    return redirect(url_for("join.show", code=here.code, notice=notice), 303)


def _asking(problem: str = "") -> str:
    code = (request.view_args or {}).get("code") or request.args.get("code", "")
    own = parts.own_code()
    return render_template("pages/join/code.html", typed=code, problem=problem, own=own)


def _page(here: Attendance, notice: str | None = None, **problems: str) -> str:
    if here.pupil is None:
        return render_template("pages/join/name.html", here=here, **problems)
    room, pupil = here.room, _taking_part(here)
    context: dict[str, object] = {"here": here, "is_out": pupil is None, **problems}
    if pupil and room and room.played and not room.is_experimenting:
        context["game"] = view.game_view(room.played, pupil)
    if pupil and room and room.is_experimenting:
        context["experiment"] = view.experiment_view(room.experiments[-1], pupil)
    context["notice"] = _NOTICES.get(notice or "")
    if takes_parts():
        return render_template("pages/join/lesson.html", **context)
    entry = here.pupil.entry and view.entry_view(here.pupil.entry)
    return render_template("pages/join/pupil.html", entry=entry, **context)
