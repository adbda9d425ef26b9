import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.analysis.computers import POLICIES
from app.analysis.review.books import Grade, review
from app.analysis.review.fairness import DiceCount, count_dice
from app.game.record import Record
from app.game.rules import Position, opening
from app.game.variants import VARIANTS, Penalties, RuleChoice
from tests.support.games import capped, endless, humans, played
from tests.support.strategies import records

CLASSIC = humans(RuleChoice())
every_rule_set = pytest.mark.parametrize(
    "choice",
    [
        *map(RuleChoice, VARIANTS),
        RuleChoice("doubles", 60, "light"),
        RuleChoice("doubles", 60, "strict", single1=True),
        RuleChoice("doubles", 60, "custom", Penalties(3, 17), single1=True),
    ],
    ids=lambda choice: choice.title,
)


def assert_balanced(record, work):
    table, position = work.table(record.setup.rules.odds), record.position
    result = review(record, table)
    for seat in (0, 1):
        own, rival = result.account(seat), result.account(1 - seat)
        mover = table.value(position) if position.winner is None else 1
        now = mover if position.active == seat else 1 - mover
        assert own.start + own.luck - own.cost + rival.cost == pytest.approx(now, abs=1e-9)
    assert all(step.cost >= 0 for step in result.steps)


@every_rule_set
@settings(max_examples=30)
@given(data=st.data())
def test_the_books_balance(choice, work, data):
    assert_balanced(data.draw(records(st.just(choice), seats=2)), work)


def test_the_books_balance_in_a_long_trimmed_game(work):
    assert_balanced(capped(endless(humans(RuleChoice("two-dice")), 3000, random.Random(1))), work)


@every_rule_set
def test_perfect_play_costs_nothing(choice, work):
    def choose(position):
        return POLICIES["perfect"].choose(choice.rules, position, work.table)

    result = review(played(humans(choice), choose, random.Random(2)), work.table(choice.rules.odds))
    assert (result.account(0).cost, result.account(1).cost) == (0, 0)


def first_step(work, position, code):
    return review(Record(CLASSIC, position, code), work.table(CLASSIC.rules.odds)).steps[0]


def test_a_right_roll_that_busts_is_still_right(work):
    step = first_step(work, Position((0, 0), 0, 15), "1")
    assert (step.cost, step.grade) == (0, None)
    assert step.luck < -0.1


def test_luck_averages_to_nothing(work):
    lucks = [first_step(work, Position((30, 55), 0, 9), face).luck for face in "123456"]
    assert sum(lucks) == pytest.approx(0, abs=1e-8)


def test_passing_and_rolling_past_a_win_are_graded(work):
    passed = first_step(work, opening(2), "-")
    assert (passed.cost, passed.grade) == (pytest.approx(0.53059273 - 0.46940727), Grade.BLUNDER)
    greedy = first_step(work, Position((90, 50), 0, 12), "6")
    assert (greedy.cost, greedy.grade) == (pytest.approx(1 - 0.97431974), Grade.MISTAKE)


def test_dice_are_counted_for_the_seat_that_threw_them():
    record = Record(CLASSIC, opening(2), "661" + "23-" + "6")
    assert count_dice(record, 0) == DiceCount((1, 0, 0, 0, 0, 3), 4, 1, pytest.approx(4 / 6))


def test_unevenness_follows_the_chi_squared_table():
    # A statistic of 10.8 with five degrees of freedom leaves 5.55% in the tail.
    assert DiceCount((17, 3, 12, 8, 11, 9), 60, 0, 0).as_uneven == pytest.approx(0.0555, abs=1e-4)
    assert DiceCount((10,) * 6, 60, 0, 0).as_uneven == 1
    assert DiceCount((4,) * 6, 24, 0, 0).as_uneven is None
