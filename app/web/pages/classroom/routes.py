import zlib
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.game import classroom, codes
from app.game.classroom import Room
from app.game.names import BadNameError, clean_name, name_key
from app.storage.class_game import read_class_game
from app.storage.classroom import has_room_for_a_game
from app.storage.entries import pack
from app.web.components.links import rule_fields
from app.web.components.qr import qr_file
from app.web.components.rules_form import RulesForm
from app.web.components.spreadsheet import workbook
from app.web.http import clock
from app.web.http.cookies import CLASS_GAME
from app.web.http.downloads import download
from app.web.http.origin import public_origin
from app.web.http.security import reads
from app.web.pages.classroom import parts, pool
from app.web.pages.classroom.panel import notice_of, panel_of
from app.web.pages.classroom.results import entries_of, sheets_of
from app.web.pages.lab.form import LabForm
from app.web.text.words import _, say

blueprint = Blueprint("classroom", __name__)

_EXPERIMENT_FIELDS = *RulesForm.field_names(), "by", "hold_at", "rolls"


class _NoClassError(Exception):
    """This browser is not the teacher's of any class."""


@blueprint.post("/class/open")
@reads("then")
def open_up() -> ResponseReturnValue:
    """`then` is the page of the class's that asked for it."""
    game = read_class_game(CLASS_GAME.read())
    if parts.teachers_room() is None:
        room = parts.fresh_room()
        parts.save_room(room.showing(game, 0) if game and not game.is_over else room)
    home, then = url_for("class_game.show"), request.form.get("then", "")
    if then.startswith(home) and then.isprintable() and then != home:
        return redirect(then, 303)
    return redirect(url_for("class_game.show", new="y" if game and game.is_over else None), 303)


@blueprint.get("/class/news")
@reads("seen", "game")
def news() -> ResponseReturnValue:
    """The panel, or 204 if it is still the one that was `seen`."""
    with_the_game = "game" in request.args
    panel = parts.current_panel(with_the_game)
    if panel and panel.version == request.args.get("seen"):
        return "", 204
    return render_template("pages/classroom/panel.html", panel=panel, with_the_game=with_the_game)


@blueprint.get("/class/code/<code>")
def code(code: str) -> ResponseReturnValue:
    if not codes.is_a_code(code):
        abort(404)
    address = public_origin() + url_for("join.show", code=code)
    return Response(qr_file(address), mimetype="image/svg+xml")


@blueprint.get("/class/pupils")
def pupils() -> ResponseReturnValue:
    return _pupils(_room())


@blueprint.post("/class/door")
@reads("closed")
def door() -> ResponseReturnValue:
    return _saved(_room().changed(is_closed=request.form.get("closed") == "y"))


@blueprint.post("/class/rename")
@reads("pupil", "name")
def rename() -> ResponseReturnValue:
    room, typed = _room(), request.form.get("name", "")
    names = {each.id: each.name for each in parts.register_of(room).pupils}
    if names.pop(pupil := request.form.get("pupil", ""), None) is None:
        return redirect(url_for("classroom.pupils"), 303)
    try:
        renamed = room.changed(names={**room.names, pupil: clean_name(typed)})
    except BadNameError as error:
        return _pupils(room, say(error.args[0])), 422
    if name_key(typed) in map(name_key, names.values()):
        return _pupils(room, _("This name is taken. Choose another.")), 422
    if not has_room_for_a_game(renamed, parts.keys()):
        return _pupils(room, _("This browser has no room for more changes of name.")), 422
    return _saved(renamed)


@blueprint.post("/class/remove")
@reads("pupil", "back")
def remove() -> ResponseReturnValue:
    """With `back=y` it brings the pupil back."""
    room, pupil = _room(), request.form.get("pupil", "")
    register, removed = parts.register_of(room), [x for x in room.removed if x != pupil]
    if request.form.get("back") != "y":
        removed += [x.id for x in (*register.pupils, *register.removed) if x.id == pupil]
    return _saved(room.changed(removed=tuple(removed[-classroom.MOST_REMOVED :])))


@blueprint.post("/class/end")
def end() -> ResponseReturnValue:
    parts.end(_room())
    CLASS_GAME.write("")
    return redirect(url_for("class_game.show", new="y"), 303)


@blueprint.get("/class/tournament")
@reads(*RulesForm.field_names(), "guess")
def tournament() -> ResponseReturnValue:
    """Until two pupils have sent a strategy in, it leads to the page that shows who has."""
    register = parts.register_of(_room())
    if sum(bool(each.entry) for each in register.pupils) < 2:
        return redirect(url_for("classroom.entries", few="y"), 303)
    fields = {x: request.args[x] for x in (*RulesForm.field_names(), "guess") if x in request.args}
    fields |= {"class": "y", "packed": pack(entries_of(register.pupils))}
    return redirect(f"{url_for('lab.tournament')}?{urlencode(fields)}#answer", 303)


@blueprint.get("/class/entries")
def entries() -> ResponseReturnValue:
    panel = panel_of(parts.register_of(_room()), with_the_game=False)
    return render_template("pages/classroom/entries.html", panel=panel)


@blueprint.get("/class/experiment")
@reads(*_EXPERIMENT_FIELDS, "seen")
def experiment() -> ResponseReturnValue:
    """Fields in the address fill the form in. With `seen`, it answers with the results alone."""
    room = _room()
    if request.args.keys() & _EXPERIMENT_FIELDS or not room.experiments:
        form = LabForm(request.args)
        form.validate()
    else:
        latest = room.experiments[-1]
        by = {"by": "rolls", "rolls": latest.target} if latest.counts_rolls else {}
        data = rule_fields(latest.choice) | (by or {"hold_at": latest.target})
        form = LabForm(None, data=data)
    return _experiment(room, form)


@blueprint.post("/class/experiment")
@reads(*_EXPERIMENT_FIELDS)
def start_experiment() -> ResponseReturnValue:
    room, form = _room(), LabForm(request.form)
    if not form.validate():
        return _experiment(room, form)
    limit = form.limit()
    parts.save_room(room.trying(form.choice(), limit.target, limit.counts_rolls))
    return redirect(url_for("classroom.experiment"), 303)


@blueprint.get("/class/results.xlsx")
def results() -> ResponseReturnValue:
    register = parts.register_of(_room())
    if not register.is_live:
        abort(503, _("The pupils’ devices cannot be reached just now. Try again in a moment."))
    return download(f"pig-class-{clock.now():%Y-%m-%d}.xlsx", workbook(sheets_of(register)))


@blueprint.errorhandler(_NoClassError)
def no_class(_error: _NoClassError) -> ResponseReturnValue:
    """It offers to open one, and then to come back."""
    then = request.script_root + request.full_path if request.method == "GET" else ""
    return render_template("pages/classroom/no_class.html", then=then.rstrip("?")), 403


def _room() -> Room:
    if room := parts.teachers_room():
        return room
    raise _NoClassError


def _saved(room: Room) -> ResponseReturnValue:
    parts.save_room(room)
    return redirect(url_for("classroom.pupils"), 303)


def _pupils(room: Room, problem: str = "") -> str:
    register = parts.register_of(room)
    context = {"register": register, "notice": notice_of(register), "problem": problem}
    return render_template("pages/classroom/pupils.html", **context)


def _experiment(room: Room, form: LabForm) -> ResponseReturnValue:
    register, latest = parts.register_of(room), next(reversed(room.experiments), None)
    counts = [each.turns.get(latest.key, 0) if latest else 0 for each in register.pupils]
    version = f"{zlib.crc32(repr((latest, counts)).encode()):x}"
    if version == request.args.get("seen"):
        return "", 204
    page = render_template(
        "pages/classroom/pool.html"
        if "seen" in request.args
        else "pages/classroom/experiment.html",
        form=form,
        code=room.code,
        title=latest and pool.title_of_experiment(latest),
        answer=latest and pool.pooled(register.pupils, latest),
        is_running=room.is_experimenting,
        notice=notice_of(register),
        counts=counts,
        version=version,
    )
    return page, 422 if form.errors else 200
