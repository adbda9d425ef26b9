import re
from datetime import date, timedelta
from functools import partial

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.analysis.lab.thumbs import stages
from app.analysis.review import puzzles
from app.analysis.solver.round_table import key_for
from app.game.thumb import Rule, Thumb
from app.game.variants import RuleChoice
from app.storage.streaks import read_streak, write_streak
from app.web.components.links import rule_fields
from app.web.http import clock, origin, services, visit
from app.web.http.cookies import STREAK
from app.web.http.links import link_in, token_in
from app.web.http.security import reads
from app.web.pages.puzzles.form import SETS, MoreForm
from app.web.pages.puzzles.page import QUIZ_FIELDS, answers_kept, keep, render_quiz, with_new_answer
from app.web.pages.puzzles.view import Quiz, you_and_a_rival
from app.web.text import typed
from app.web.text.numbers import long_date
from app.web.text.thumb_words import title_of
from app.web.text.words import _
from app.work.line import Rank

DRAWING_SECONDS = 0.2
THUMB_SECONDS = 3
"""After this long, a verdict is given without the rule of thumb."""

blueprint = Blueprint("puzzles", __name__)


@blueprint.route("/practice", methods=["GET", "POST"])
@reads("day", "late", *QUIZ_FIELDS)
def daily() -> ResponseReturnValue:
    now, choice, streak = clock.now(), RuleChoice(), read_streak(STREAK.read())
    today = now.date()
    day = _day() or today
    five = puzzles.drawn(services.work().table, choice, day.isoformat())
    title = _("Today’s five") if day == today else _("The five for %(day)s", day=long_date(day))
    quiz = Quiz(title, [you_and_a_rival(choice)] * len(five), five, {"day": day}, _thumb(choice))
    standing = max(streak.progress.answers_on(day), answers_kept(quiz), key=len)

    if request.method == "POST":
        answers = with_new_answer(quiz)
        # Yesterday's set still counts, unless its form says that it was opened after midnight.
        is_open = today - timedelta(days=1) <= day <= max(today, streak.progress.day)
        if is_open and "late" not in request.form:
            all_so_far = standing + answers[len(standing) :]
            STREAK.write(write_streak(streak.with_answers(day, all_so_far, now)))
        return keep(quiz, answers, standing)
    return render_quiz(
        quiz,
        "daily_score",
        standing,
        day=day,
        is_late=day not in {today, streak.progress.day},
        streak=streak.length(now),
        link=origin.public_origin() + url_for("puzzles.daily", day=day),
        form=MoreForm(None, seed=day.toordinal() % len(SETS)),
    )


@blueprint.route("/practice/more", methods=["GET", "POST"])
@reads(*MoreForm.field_names(), *QUIZ_FIELDS)
def more() -> ResponseReturnValue:
    form = MoreForm(request.form if request.method == "POST" else request.args)
    if not form.validate():
        return render_template("pages/puzzles/choose.html", form=form), 422
    choice, seed, work = form.choice(), form.seed.number, services.work()
    work.table_to_study(key_for(choice.rules))
    fields, title = rule_fields(choice) | {"seed": seed}, _("Practice")
    draw = partial(puzzles.drawn, work.table, choice, f"set {seed}")
    if form.rule.data:
        rule = Rule(form.rule.data)
        thumb = work.get(stages, work.table, choice.rules.odds)[-1].thumb
        fields, title = fields | {"rule": rule}, title_of(rule, thumb)
        draw = partial(puzzles.drawn_for, work.table, choice, f"set {seed}", rule, thumb)
    with work.line.turn(Rank.PAGE, DRAWING_SECONDS):
        five = draw()
    quiz = Quiz(title, [you_and_a_rival(choice)] * len(five), five, fields, _thumb(choice))
    if request.method == "POST":
        return keep(quiz, with_new_answer(quiz))
    form.seed.data = (seed + 1) % len(SETS)
    return render_quiz(quiz, "score", form=form)


@blueprint.route("/practice/mistakes", methods=["GET", "POST"])
@reads("game", "seat", *QUIZ_FIELDS)
def mistakes() -> ResponseReturnValue:
    token = token_in(request.values.get("game", ""))
    game = link_in(token).game
    seat = typed.leading_number(request.values.get("seat", "1"))
    if seat is None or not 1 <= seat <= len(game.cast):
        abort(400, _("That game has no such seat."))
    with visit.reviewing(game) as (review, _table):
        chosen = puzzles.from_game(review, seat - 1, f"{game.record.codes} {seat}")
    stretches = (game.stretch_after(each.played.number - 1) for each in chosen if each.played)
    setups = [stretch.record.setup for stretch in stretches]
    fields = {"game": token, "seat": seat}
    quiz = Quiz(_("Mistakes again"), setups, chosen, fields, _thumb(game.setup.choice))
    if request.method == "POST":
        return keep(quiz, with_new_answer(quiz))
    return render_quiz(
        quiz,
        "score",
        form=MoreForm(None, data=rule_fields(game.setup.choice)),
        review=url_for("review.show", token=token),
    )


def _thumb(choice: RuleChoice) -> Thumb | None:
    return services.work().thumb(choice.rules.odds, THUMB_SECONDS)


def _day() -> date | None:
    text = typed.tidy(request.values.get("day", ""))
    try:
        if match := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text):
            return date(*map(int, match.groups()))
    except ValueError:
        pass
    if text:
        abort(400, _("Write the day as year, month and day, such as 2026-03-14."))
    return None
