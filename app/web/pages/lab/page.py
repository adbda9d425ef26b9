"""Renders a question of the lab with its answer, or some of the answer's figures as a CSV file."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.web.pages.lab.answer import Answer
from app.web.pages.lab.experiment import THROWS
from app.web.pages.lab.form import LabForm
from app.web.pages.lab.questions import QUESTIONS, Question
from app.web.shared import typed
from app.web.shared.links import rule_fields
from app.web.shared.rules_form import RulesForm
from app.web.shared.spreadsheet import figures_csv
from app.web.shared.words import _

PAGE_FIELDS = *RulesForm.field_names(), "guess", "show", "run"
_RETRY_SECONDS = 2


class StillWorkingError(Exception):
    """The answer is on its way."""


Answerer = Callable[[LabForm], Answer | None]


class Section(NamedTuple):
    question: Question
    answer: Answer | None
    first_figures: int
    """The number on the page of its first set of figures. `csv` asks for one by its number."""


def is_hidden(form: LabForm) -> bool:
    """Whether the class is still guessing."""
    return bool(form.guess.data) and "show" not in request.args


def render_lab(
    answerers: Mapping[Question, Answerer], trial: Answerer | None = None
) -> ResponseReturnValue:
    """The first question is the page's own. `trial` gives what may be seen of it while guessing."""
    own = next(iter(answerers))
    query = _given([*PAGE_FIELDS, *(name for each in answerers for name in each.all_fields)])
    # The guessing switch is a submit button, so that nothing typed is lost.
    if "switch" in request.args:
        query["guess"] = "y" if request.args["switch"] == "on" else None
        return redirect(url_for(str(request.endpoint), **query), 303)
    # Another question's fields are not read, so they cannot be wrong.
    form = LabForm(MultiDict(query))
    form.validate()
    sections: list[Section] = []
    working = False
    for question, answerer in answerers.items():
        chosen = trial if is_hidden(form) else answerer
        try:
            answer = chosen(form) if chosen and form.are_sound(question.fields) else None
        except StillWorkingError:
            answer, working = None, True
        before = sum(len(each.answer.all_figures) for each in sections if each.answer)
        sections.append(Section(question, answer, before + 1))
    if "csv" in request.args and not (form.errors or working):
        return _download(own, sections)

    page = render_template(
        "pages/lab/lab.html",
        form=form,
        choice=form.choice() if form.are_sound() else None,
        sections=sections,
        hidden=is_hidden(form),
        working=working,
        throws=THROWS,
        links={each: _address_of(each, answerers, form) for each in QUESTIONS},
        query=query,
    )
    if working:
        # A browser that is sent to the very same address only scrolls, so the address alternates.
        query |= {"again": None if "again" in request.args else "y", "_anchor": "answer"}
        again = url_for(str(request.endpoint), **query)
        return page, 202, {"Refresh": f"{_RETRY_SECONDS}; url={again}"}
    return page, 422 if form.errors else 200


def _given(names: Iterable[str]) -> dict[str, Any]:
    fields = request.args.to_dict()
    # `thrown` repeats the last experiment's size, unless a button has sent `throws`.
    if "thrown" in fields:
        fields.setdefault("throws", fields["thrown"])
    return {name: fields[name] for name in names if name in fields}


def _address_of(question: Question, on_show: Iterable[Question], form: LabForm) -> str:
    """The rules and the guessing carry over, and so does what both pages ask for."""
    fields = rule_fields(form.choice()) if form.are_sound() else {}
    if form.guess.data:
        fields["guess"] = "y"
    if question in on_show:
        fields |= _given(question.all_fields)
    elif "by" in question.fields and {"hold_at", "rolls"} & request.args.keys():
        limit = form.limit()
        if form.are_sound(question.fields):
            fields["rolls" if limit.counts_rolls else "hold_at"] = limit.target
    return url_for(f"lab.{question.key}", **fields)


def _download(question: Question, sections: list[Section]) -> Response:
    sets = [figures for each in sections if each.answer for figures in each.answer.all_figures]
    number = typed.leading_number(request.args["csv"])
    if number is None or not 1 <= number <= len(sets):
        abort(400, _("This page has no such table."))
    name = f"pig-{'hold' if question.key == 'show' else question.key}-{number}.csv"
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(figures_csv(sets[number - 1]), mimetype="text/csv", headers=headers)
