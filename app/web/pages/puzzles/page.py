"""Shows a set of puzzles and takes its answers.

The answers are kept in a cookie, so that an address gives none away. It says only which puzzle it
is `at`, and one that has been answered is shown with its verdict.
"""

import re
from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.storage.games import id_from
from app.storage.learning import read_learning, write_learning
from app.web.http.cookies import LEARNING
from app.web.pages.puzzles.view import ANSWERS, Quiz
from app.web.text import typed
from app.web.text.words import _

QUIZ_FIELDS = "answers", "answer", "told", "at"


def answers_kept(quiz: Quiz) -> str:
    return read_learning(LEARNING.read()).answers.get(_key_of(quiz), "")[: len(quiz.puzzles)]


def answers_sent(quiz: Quiz) -> str:
    answers = request.values.get("answers", "")
    if not re.fullmatch(f"[{''.join(ANSWERS)}]*", answers) or len(answers) > len(quiz.puzzles):
        abort(400, _("Those are not answers to these puzzles."))
    return answers


def with_new_answer(quiz: Quiz) -> str:
    answers = answers_sent(quiz)
    letters = {action.value: letter for letter, action in ANSWERS.items()}
    if request.form.get("answer") not in letters or len(answers) == len(quiz.puzzles):
        abort(400, _("Those are not answers to these puzzles."))
    return answers + letters[request.form["answer"]]


def keep(quiz: Quiz, answers: str, standing: str = "") -> ResponseReturnValue:
    """Leads to the verdict on the last of `answers`. The `standing` ones cannot change."""
    learning, at = read_learning(LEARNING.read()), len(answers)
    answers = standing + answers[len(standing) :]
    is_new = at > len(standing) and answers != answers_kept(quiz)
    if is_new and (rule := quiz.rule_of(at - 1)):
        learning = learning.with_result(rule, quiz.marks(answers)[at - 1])
    LEARNING.write(write_learning(learning.with_answers(_key_of(quiz), answers)))
    return redirect(_address(quiz, at), 303)


def render_quiz(quiz: Quiz, ending: str, standing: str = "", **more: object) -> str:
    """A verdict, or the next question, or else the template `ending`."""
    at = typed.leading_number(request.args.get("at", "")) or 0
    answers = answers_sent(quiz) or standing or (answers_kept(quiz) if at else "")
    if "told" in request.args and not at:
        at = len(answers)
    if 0 < at <= len(answers):
        question = quiz.question(at - 1, answers[at - 1])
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
        onward=_address(quiz, at + 1, answers=answers_sent(quiz) or None),
        **more,
    )


def _key_of(quiz: Quiz) -> str:
    return id_from(str(quiz.fields))[:6]


def _address(quiz: Quiz, at: int, **more: str | None) -> str:
    fields: dict[str, Any] = {**quiz.fields, "at": at, **more}
    return url_for(str(request.endpoint), **fields)
