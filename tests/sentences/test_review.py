"""Every sentence of the review is true, as docs/review.md states it, in 2,700 games."""

import math
import random
import re
from collections import Counter

import pytest

from app.analysis.review import puzzles
from app.analysis.review.habits import costliest_habit
from app.analysis.review.skill import skill_of
from app.analysis.solver.round_table import key_for
from app.evening.review import review_of
from app.web.pages.review import remarks, story
from tests.sentences.arithmetic import RULES, TINY, Books, by_thumb, points_from_a_roll
from tests.sentences.claims import Claims
from tests.sentences.seeded import any_game

GAMES = 300
SLIP = 0.005


def is_top(figures, name, least=-math.inf):
    return figures[name] >= max(least, *figures.values()) - TINY


def negated(figures):
    return {name: -value for name, value in figures.items()}


def began_best(books, name, chance):
    return is_top(books.start, name) and abs(books.start[name] - chance) <= 0.01


def had_head_starts(books):
    return {name: points for name, points in books.head_starts.items() if points}


def chose_best(books, *names):
    others = [books.cost[name] for name in books.tested.keys() - names]
    return all(
        name in books.tested
        and not Card(books, name).spoilt
        and is_top(negated(books.tested), name)
        and min(others) >= books.cost[name] + SLIP - TINY
        for name in names
    )


def spread(figures):
    return max(figures.values()) - min(figures.values())


def turns_of(books, name):
    return len({each.turn for each in books.moves.values() if each.name == name})


def decided(books, number):
    winner, rises, lowest = books.winner, {}, 1
    for at, each in reversed(books.moves.items()):
        if (lowest := min(lowest, each.after[winner])) > each.before[winner] + TINY:
            rises[at] = each.after[winner] - each.before[winner]
    return is_top(rises, number)


def swung_most(books, number):
    swings = {
        at: max(abs(each.after[name] - each.before[name]) for name in books.names)
        for at, each in books.moves.items()
    }
    return not books.winner and is_top(swings, number)


STORY = {
    "{name} won with {n}, in {n} turns?.": lambda b, name, total, turns: (
        name == b.winner and b.totals[name] == total and b.is_whole and turns == turns_of(b, name)
    ),
    "{name} won with {n}.": lambda b, name, total: name == b.winner and b.totals[name] == total,
    "{name} leads with {n}.": lambda b, name, total: (
        not b.winner and b.totals[name] == total > sorted(b.totals.values())[-2]
    ),
    "The lead is shared, on {n}.": lambda b, total: sorted(b.totals.values())[-2:] == [total] * 2,
    "With a head start of {n}, {name}’s chance began at {chance}.": lambda b, n, name, chance: (
        b.is_whole and had_head_starts(b) == {name: n} and abs(b.start[name] - chance) <= 0.01
    ),
    "After the head starts, {name} had the best chance, at {chance}.": lambda b, *said: (
        b.is_whole and len(had_head_starts(b)) > 1 and began_best(b, *said)
    ),
    "Going first, {name} began with the best chance, at {chance}.": lambda b, name, chance: (
        b.is_whole and not had_head_starts(b) and b.starter == name and began_best(b, name, chance)
    ),
    "Where this record starts, {name} had the best chance, at {chance}.": lambda b, *said: (
        not b.is_whole and began_best(b, *said)
    ),
    "{names} tied on {n}, and {name} wins for getting there first.": lambda b, names, n, name: (
        name == b.winner and {*names} == {each for each in b.totals if b.totals[each] == n}
    ),
    "{name} joined after move {n}, on a total of {n}.": lambda b, name, at, _total: (
        name in b.names and b.moves[at].name != name
    ),
    "The changes of players added to {name}’s chance.": lambda b, name: (
        b.changes[name] >= 0.05 and b.start[name] > 0
    ),
    "Nobody had a real choice to make.": lambda b: not b.tested,
    "The dice were kindest to {name}.": lambda b, name: is_top(b.luck, name, 0.05),
    "The dice were hardest on {name}.": lambda b, name: is_top(negated(b.luck), name, 0.05),
    "The luck was about even.": lambda b: max(map(abs, b.luck.values())) < 0.05,
    "Nobody made a wrong choice.": lambda b: max(b.cost.values()) < TINY,
    "The choices of {names} cost about the same.": lambda b, names: (
        {*names} == {*b.tested} and spread(b.tested) < 0.02
    ),
    "{name} made the best choices.": chose_best,
    "{names} made the best choices.": lambda b, names: chose_best(b, *names),
    "{name} had the most to gain from better choices.": lambda b, name: is_top(b.cost, name, SLIP),
    "The game turned on move {n}.": lambda b, at: (
        decided(b, at) and max(b.moves[at].before, key=b.moves[at].before.get) != b.winner
    ),
    "{name} pulled further ahead on move {n}.": lambda b, name, at: (
        decided(b, at) and name == b.winner and is_top(b.moves[at].before, name)
    ),
    "The biggest swing so far came on move {n}.": swung_most,
}


class Card:
    """One player's moves."""

    def __init__(self, books, name):
        self.rules = books.rules
        self.moves = {at: each for at, each in books.moves.items() if each.name == name}
        self.turns = {each.turn for each in self.moves.values() if each.stake or not each.move.roll}
        self.spoilt = {each.turn for each in self.moves.values() if each.cost >= SLIP}

    @property
    def had_a_real_choice(self):
        return any(
            each.cost > TINY
            or (0 < each.hold < 1 and each.stake and not (each.move.roll and self.pays(each.stake)))
            for each in self.moves.values()
        )

    def did(self, action, stake, number):
        return (self.moves[number].move.action, self.moves[number].stake) == (action, stake)

    def rightly(self, *what):
        return self.did(*what) and self.moves[what[-1]].was_best

    def wrongly(self, *what):
        return self.did(*what) and self.moves[what[-1]].cost >= SLIP - TINY

    def pays(self, stake):
        """The rule of thumb, which leaves penalties out."""
        return points_from_a_roll(self.rules, 0, stake) > 0

    def hold_wins(self, number):
        return self.moves[number].hold == 1


HELD = "On move {n} you held at {n}, and rolling was better."
REMARKS = {
    "There was no real choice to make.": lambda c: not c.had_a_real_choice,
    "Every choice was the best one.": lambda c: all(each.was_best for each in c.moves.values()),
    "Every choice was the best, or close to it.": lambda c: c.turns and not c.spoilt,
    "Well played in {n} of {n} turns? with a choice.": lambda c, well, turns: (
        (well, turns) == (len(c.turns - c.spoilt), len(c.turns)) and 2 * well >= turns
    ),
    "Rolling on at {n} on move {n} was brave, and right.": lambda c, stake, at: (
        c.rightly("roll", stake, at) and not c.pays(stake)
    ),
    "Rolling on at {n} on move {n} was right, and just unlucky.": lambda c, stake, at: (
        c.rightly("roll", stake, at) and c.moves[at].move.bust
    ),
    "Holding at just {n} on move {n} was well judged.": lambda c, stake, at: (
        c.rightly("hold", stake, at) and c.pays(stake) and not c.hold_wins(at)
    ),
    "Rolling on at {n} on move {n} was right.": lambda c, stake, at: c.rightly("roll", stake, at),
    "The hold on move {n} added {n} to the total.": lambda c, at, stake: c.did("hold", stake, at),
    "Try rolling instead of passing. That was the better choice on move {n}.": lambda c, at: (
        c.wrongly("hold", 0, at)
    ),
    "Try holding as soon as that wins. It would have won the game on move {n}.": lambda c, at: (
        c.moves[at].move.roll and c.hold_wins(at)
    ),
    "Try holding sooner. On move {n} you rolled at {n}, and holding was better.": (
        lambda c, at, stake: c.wrongly("roll", stake, at)
    ),
    f"Try rolling for longer. {HELD}": lambda c, at, stake: c.wrongly("hold", stake, at),
    f"Try rolling on when a rival is near the goal. {HELD}": lambda c, at, stake: (
        c.wrongly("hold", stake, at) and c.moves[at].move.before.rival_total >= 0.7 * c.rules.goal
    ),
}


def check_the_story(claims, game, review, skills, books):
    told = story.story_of(game, review, skills)
    said = " ".join(claims.check(told, books))
    claims.check(story.result_of(game, review), books)
    pointer, end, _ = str(story.turning_point_of(game, review, "")).partition("</a>.")
    claims.check(pointer + end, books)

    praised = {books.names[int(seat) - 1] for seat in re.findall(r'data-praised="(\d)"', told)}
    assert ("made the best choices" in said) == bool(praised)
    assert chose_best(books, *praised)
    # Nothing that weighs in the books is left out.
    assert ("head start" in said) == (books.is_whole and bool(had_head_starts(books)))
    gains = (gain for name, gain in books.changes.items() if books.start[name])
    assert ("changes" in said) == (max(gains) >= 0.05)
    assert "dice" in said or "luck" in said
    *_, second, most = sorted(books.cost.values())
    assert most - second < 0.02 or "choices" in said


def check_the_mistakes(review, seat, card):
    asked = {each.played.number: each for each in puzzles.from_game(review, seat, "seed")}
    costs = {at: card.moves[at].cost for at in asked}
    assert bool(asked) == bool(card.spoilt)
    if asked:
        assert review.errors(seat)[0].move.before in [each.position for each in asked.values()]
        assert max(costs.values()) >= max(each.cost for each in card.moves.values()) - TINY
    for at, puzzle in asked.items():
        assert costs[at] >= SLIP - TINY if puzzle.played.grade else card.moves[at].was_best


def check_the_habit(errors, thumb, card):
    goal, costs = card.rules.goal, Counter()
    for each in card.moves.values():
        before = each.move.before
        holds = by_thumb(thumb, goal, before.total, before.rival_total, each.stake)
        if each.cost >= SLIP and max(before.totals) < goal and holds == bool(each.move.roll):
            is_plain = holds == by_thumb((thumb.base, 0, 0), goal, before.total, 0, each.stake)
            is_a_race = max(before.totals) >= goal - thumb.race
            costs["hold" if is_plain else "race" if is_a_race else "pace"] += each.cost
    habit = costliest_habit(errors, thumb, goal)
    assert bool(habit) == bool(costs)
    assert not habit or (is_top(costs, habit.rule) and abs(costs[habit.rule] - habit.cost) < 1e-6)


@pytest.mark.heavy
def test_every_sentence_is_true_and_is_said_in_some_game(work):
    stories, remarked, draw = Claims(STORY), Claims(REMARKS), random.Random(1)
    for choice in RULES * GAMES:
        table = work.table(key_for(choice.rules))
        game = any_game(draw, choice, table)
        review, books = review_of(game, table), Books(game, table)
        skills = [skill_of(review, table, seat) for seat in range(len(game.cast))]
        cards = {name: Card(books, name) for name in books.names}
        books.tested = {x: books.cost[x] for x, card in cards.items() if card.had_a_real_choice}
        books.winner, books.is_whole = game.winner and game.winner.name, game.starts_at_opening
        check_the_story(stories, game, review, skills, books)
        for seat, skill in enumerate(skills):
            card = Card(books, books.names[seat])
            remarked.check(remarks.credit_for(skill, review.steps_of(seat), ""), card)
            for costliest in review.errors(seat)[:1]:
                remarked.check(remarks.tip_for(costliest, table.odds, ""), card)
            check_the_mistakes(review, seat, card)
            check_the_habit(review.errors(seat), work.thumb(table.odds, 60), card)
    assert stories.never_said() | remarked.never_said() == set()
