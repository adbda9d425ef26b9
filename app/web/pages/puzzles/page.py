"""Shows a set of puzzles and takes its answers. They travel in the address, a letter each."""

import re
from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.web.pages.puzzles.view import ANSWERS, Quiz
from app.web.text.words import _

QUIZ_FIELDS = "answers", "answer", "told"


def answers_so_far(quiz: Quiz) -> str:
    answers = request.values.get("answers", "")
    if not re.fullmatch(f"[{''.join(ANSWERS)}]*", answers) or len(answers) > len(quiz.puzzles):
        abort(400, _("Those are not answers to these puzzles."))
    return answers


def with_new_answer(quiz: Quiz) -> str:
    answers = answers_so_far(quiz)
    letters = {action.value: letter for letter, action in ANSWERS.items()}
    if request.form.get("answer") not in letters or len(answers) == len(quiz.puzzles):
        abort(400, _("Those are not answers to these puzzles."))
    return answers + letters[request.form["answer"]]


def to_verdict(quiz: Quiz, answers: str) -> ResponseReturnValue:
    return redirect(_address(quiz, told="y", answers=answers), 303)


def render_quiz(quiz: Quiz, answers: str, ending: str, **more: object) -> str:
    """The last answer's verdict, or the next question, or else the template `ending`."""
    if answers and "told" in request.args:
        question = quiz.question(len(answers) - 1, answers[-1])
    elif len(answers) < len(quiz.puzzles):
        question = quiz.question(len(answers))
    else:
        question = None
    return render_template(
        f"pages/puzzles/{'question' if question else ending}.html",
        quiz=quiz,
        question=question,
        answers=answers,
        marks=quiz.marks(answers),
        onward=_address(quiz, answers=answers),
        **more,
    )


def _address(quiz: Quiz, **more: str) -> str:
    fields: dict[str, Any] = {**quiz.fields, **more}
    return url_for(str(request.endpoint), **fields)
