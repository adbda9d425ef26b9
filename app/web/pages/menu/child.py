"""A game for a small child: short, gentle and even."""

from werkzeug.datastructures import MultiDict

from app.game.strategies import COMPUTERS
from app.web.components.rules_form import RulesForm
from app.web.pages.menu.form import SetupForm
from app.web.text.narration import marked_name
from app.web.text.words import _

GOAL = 30
"""That is about five turns each."""


def for_a_child(sent: MultiDict[str, str]) -> SetupForm:
    """The menu as it was sent, made gentle. The child is the beginner, or else the first person."""
    fields = {name: value for name, value in sent.items() if name not in RulesForm.field_names()}
    fields |= {"goal": str(GOAL), "first": "rotate"}
    rows = SetupForm(sent).filled
    for row in rows:
        fields[row.start.name] = "0"
        if row.seat.data in COMPUTERS:
            fields[row.seat.name] = "gentle"
    people = [row for row in rows if row.is_human]
    if people and all(row.plays.data != "beginner" for row in people):
        fields[people[0].plays.name] = "beginner"
    return SetupForm(MultiDict(fields))


def changes_in_words(form: SetupForm, names: list[str]) -> list[str]:
    """`names` are those of the form's players."""
    rows = list(zip(form.filled, names, strict=True))
    children = (name for row, name in rows if row.is_human and row.plays.data == "beginner")
    return [
        _("The goal is only %(goal)s.", goal=GOAL),
        _("There is one die, and points that were held are always safe."),
        *([] if all(row.is_human for row in form.filled) else [_("The computer is gentle.")]),
        _("Everyone takes turns to start."),
        *(
            _("%(name)s is the child, so the child’s name goes there.", name=marked_name(x))
            for x in children
        ),
    ]
