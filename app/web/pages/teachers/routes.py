from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

blueprint = Blueprint("teachers", __name__)


@blueprint.get("/teachers")
def show() -> ResponseReturnValue:
    return render_template("pages/teachers/teachers.html")
