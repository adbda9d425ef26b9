"""Chances with three or more players."""

import csv
import random
from pathlib import Path
from statistics import fmean

import pytest

from app.analysis.computers import POLICIES
from app.analysis.review.books import review
from app.game.rules import Position, opening
from app.game.variants import VARIANTS, RuleChoice
from tests.support.games import casual, humans, played

EXACT = Path(__file__).parents[1] / "data" / "three-player-values.csv"
tables = pytest.mark.parametrize(
    ("variant", "seats"), [(variant, seats) for variant in VARIANTS for seats in (3, 6)]
)


def test_the_estimate_is_close_to_exact_values_for_three(work):
    table, errors = work.table(RuleChoice().rules.odds), []
    for row in csv.DictReader(EXACT.read_text().splitlines()):
        shares = table.shares(Position(tuple(int(row[f"total{n}"]) for n in (1, 2, 3))))
        errors += [abs(each - float(row[f"chance{n}"])) for n, each in enumerate(shares, 1)]
    print(f"Points out: {100 * fmean(errors):.2f} on average, {100 * max(errors):.2f} at worst")
    assert (len(errors), fmean(errors) < 0.004, max(errors) < 0.016) == (600, True, True)


def test_where_nobody_should_hold_the_order_of_the_seats_is_what_counts(work):
    # Each seat in turn has the same chance of going all the way, which the starter's edge gives.
    busts = 1 / 0.637388 - 1
    exact = [busts**seat * (1 - busts) / (1 - busts**6) for seat in range(6)]
    shares = work.table(RuleChoice("doubles").rules.odds).shares(opening(6))
    assert shares == pytest.approx(exact, abs=0.01)


def test_turning_the_table_turns_the_chances(work):
    table, totals = work.table(RuleChoice("big").rules.odds), (10, 55, 30, 80)
    shares = table.shares(Position(totals, 0, 12))
    for n in range(1, 4):
        turned = table.shares(Position(totals[-n:] + totals[:-n], n, 12))
        assert turned == shares[-n:] + shares[:-n]


@tables
def test_every_seats_books_balance_and_the_chances_sum_to_one(work, variant, seats):
    setup, dice = humans(RuleChoice(variant, 60), seats), random.Random(seats)
    for _ in range(5):
        judged = review(played(setup, casual(setup, dice), dice), work.table(setup.rules.odds))
        assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in judged.shares)
        for seat in range(seats):
            start, luck, cost, now = judged.account(seat)
            assert start + luck - cost + judged.others(seat) == pytest.approx(now, abs=1e-9)


@tables
def test_the_perfect_seat_is_never_blamed(work, variant, seats):
    setup, dice = humans(RuleChoice(variant, 60), seats), random.Random(seats)

    def choose(position):
        return POLICIES["perfect"].choose(setup.rules, position, work.table)

    for _ in range(10):
        judged = review(played(setup, choose, dice), work.table(setup.rules.odds))
        assert {step.cost for step in judged.steps} == {0}
