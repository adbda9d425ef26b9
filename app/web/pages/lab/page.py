"""Renders a question of the lab with its answer, or some of the answer's figures as a file."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.analysis.solver.fixed_point import NotConvergedError
from app.storage.entries import pack
from app.web.components.links import rule_fields
from app.web.components.rules_form import RulesForm
from app.web.components.spreadsheet import figures_csv, figures_xlsx
from app.web.http.downloads import download
from app.web.pages.lab.answer import Answer
from app.web.pages.lab.experiment import THROWS
from app.web.pages.lab.form import SEEDS, LabForm
from app.web.pages.lab.guessing import setting_of
from app.web.pages.lab.questions import GROUPS, QUESTIONS, Question
from app.web.text import typed
from app.web.text.words import _
from app.work.line import StillWorkingError

PAGE_FIELDS = *RulesForm.field_names(), "guess", "show", "run", "class"
_RETRY_SECONDS = 2


Answerer = Callable[[LabForm], Answer | None]


class Section(NamedTuple):
    question: Question
    answer: Answer | None
    first_figures: int
    """The number on the page of its first set of figures. `csv` asks for one by its number."""


def is_hidden(form: LabForm) -> bool:
    """Whether the class is still guessing."""
    return bool(form.guess.data) and "show" not in request.values


def wants_a_file() -> bool:
    return "csv" in request.args or "xlsx" in request.args


def render_lab(
    answerers: Mapping[Question, Answerer], trial: Answerer | None = None
) -> ResponseReturnValue:
    """The first question is the page's own. `trial` gives what may be seen of it while guessing."""
    own = next(iter(answerers))
    query = _given([*PAGE_FIELDS, *(name for each in answerers for name in each.all_fields)])
    if "switch" in request.args:
        return _with_guessing_switched(query)
    if any("seed" in each.all_fields for each in answerers) and not typed.tidy(
        query.get("seed", "")
    ):
        query["seed"] = str(secrets.choice(SEEDS))
        if _is_a_browser() and not wants_a_file():
            return redirect(url_for(f"lab.{own.key}", **query), 303)
    # Another question's fields are not read, so they cannot be wrong.
    form = LabForm(MultiDict(query))
    form.validate()
    if "entries" in query and not form.errors:
        query |= {"entries": None, "column": None, "packed": pack(form.reading.lines)}
    sections, progress = _answered(form, answerers, trial)
    if wants_a_file() and not form.errors and progress is None:
        return _download(own, sections)
    page = render_template(
        "pages/lab/lab.html",
        form=form,
        choice=form.choice() if form.are_sound() else None,
        sections=sections,
        hidden=is_hidden(form),
        setting=is_hidden(form) and not form.errors and setting_of(own, form),
        progress=progress,
        wants_a_file=wants_a_file(),
        throws=THROWS,
        groups=GROUPS,
        links={each: _address_of(each, answerers, form, query) for each in QUESTIONS},
        query=query,
    )
    if progress is not None:
        return page, 202, _asking_again(own, query)
    return page, 422 if form.errors else 200


def _with_guessing_switched(query: Mapping[str, Any]) -> ResponseReturnValue:
    """The switch is a submit button, so that nothing typed is lost."""
    switched = {**query, "guess": "y" if request.args["switch"] == "on" else None}
    return redirect(url_for(str(request.endpoint), **switched), 303)


def _answered(
    form: LabForm, answerers: Mapping[Question, Answerer], trial: Answerer | None
) -> tuple[list[Section], float | None]:
    """A section for each question, and the progress of an answer that is not ready, if any."""
    sections: list[Section] = []
    progress = None
    for question, answerer in answerers.items():
        answer = None
        # Once one answer has kept the page waiting, the others are left for the next look.
        if progress is None and form.are_sound(question.fields):
            try:
                answer = _answer(form, trial if is_hidden(form) else answerer)
            except StillWorkingError as error:
                progress = error.done
        before = sum(len(each.answer.all_figures) for each in sections if each.answer)
        sections.append(Section(question, answer, before + 1))
    return sections, progress


def _answer(form: LabForm, answerer: Answerer | None) -> Answer | None:
    try:
        return answerer(form) if answerer else None
    except NotConvergedError:
        return Answer(_("These games all but never end, so there is no answer to give."))


def _asking_again(question: Question, query: Mapping[str, Any]) -> dict[str, str]:
    """The headers for that. In a browser a refresh would wipe what is typed, so its script asks."""
    if _is_a_browser():
        return {}
    return {"Refresh": f"{_RETRY_SECONDS}; url={url_for(f'lab.{question.key}', **query)}"}


def _is_a_browser() -> bool:
    return "text/html" in request.accept_mimetypes.values()


def _given(names: Iterable[str]) -> dict[str, Any]:
    fields = request.values.to_dict()
    # `thrown` repeats the last experiment's size, unless a button has sent `throws`.
    if "thrown" in fields:
        fields.setdefault("throws", fields["thrown"])
    return {name: fields[name] for name in names if name in fields}


def _address_of(
    question: Question, on_show: Iterable[Question], form: LabForm, query: Mapping[str, Any]
) -> str:
    """The rules and the guessing carry over, and so does what both pages ask for."""
    fields = rule_fields(form.choice()) if form.are_sound() else {}
    if form.guess.data:
        fields["guess"] = "y"
    if question in on_show:
        carried = (name for name in question.all_fields if name not in {"entries", "seed"})
        fields |= {name: query.get(name) for name in carried}
    elif "by" in question.fields and {"hold_at", "rolls"} & request.args.keys():
        limit = form.limit()
        if form.are_sound(question.fields):
            fields["rolls" if limit.counts_rolls else "hold_at"] = limit.target
    return url_for(f"lab.{question.key}", **fields)


def _download(question: Question, sections: list[Section]) -> Response:
    sets = [figures for each in sections if each.answer for figures in each.answer.all_figures]
    kind = "xlsx" if "xlsx" in request.args else "csv"
    number = typed.leading_number(request.args[kind])
    if number is None or not 1 <= number <= len(sets):
        abort(400, _("This page has no such table."))
    write = figures_xlsx if kind == "xlsx" else figures_csv
    name = f"pig-{'hold' if question.key == 'show' else question.key}-{number}.{kind}"
    return download(name, write(sets[number - 1]))
