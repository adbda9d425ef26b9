from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from app.web.pages.teachers.lessons import LESSONS

blueprint = Blueprint("teachers", __name__)


@blueprint.get("/teachers")
def show() -> ResponseReturnValue:
    return render_template("pages/teachers/teachers.html", lessons=LESSONS)


@blueprint.get("/lesson/<int(min=1):number>")
@blueprint.get("/lesson/<int(min=1):number>/<int(min=1):step>")
def lesson(number: int, step: int = 1) -> ResponseReturnValue:
    """The pupils' view, which can be projected."""
    if number > len(LESSONS) or step > len(LESSONS[number - 1].steps):
        abort(404)
    return render_template(
        "pages/teachers/lesson.html", lesson=LESSONS[number - 1], number=number, at=step
    )
