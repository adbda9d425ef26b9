"""Puts the question that was typed before a class which is to guess."""

from app.web.pages.lab import questions
from app.web.pages.lab.earnings import title_of
from app.web.pages.lab.form import LabForm
from app.web.pages.lab.questions import Question
from app.web.pages.lab.strategy_words import name_of_strategy
from app.web.text.words import _, listed, sentences


def setting_of(question: Question, form: LabForm) -> str:
    choice = form.choice()
    lines = [_("The game is %(rules)s to %(goal)s.", rules=choice.title, goal=choice.goal)]
    if question is questions.CALCULATOR:
        lines.append(
            _(
                "You have %(score)s and your rival has %(rival)s. Your turn total is %(turn)s.",
                score=form.score.number,
                rival=form.opponent.number,
                turn=form.turn.number,
            )
        )
    elif question is questions.DUEL:
        one, other = map(name_of_strategy, form.strategies())
        lines.append(_("“%(one)s” plays against “%(other)s”.", one=one, other=other))
    elif question is questions.TOURNAMENT:
        strategies = dict.fromkeys(each.strategy for each in form.reading.entrants)
        lines.append(_("The entries are %(all)s.", all=listed(map(name_of_strategy, strategies))))
    elif "by" in question.fields:
        lines.append(_("The strategy is “%(strategy)s”.", strategy=title_of(form.limit())))
    return sentences(lines)
