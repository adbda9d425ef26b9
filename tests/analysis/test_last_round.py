"""The analysis of a game in which the round is finished."""

import csv
import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from app.analysis.computers import POLICIES
from app.analysis.review.books import review
from app.analysis.solver.round_table import table_for
from app.game import rules
from app.game.record import Record
from app.game.rules import Action, Position
from app.game.variants import VARIANTS, Penalties, RuleChoice
from tests.support.games import casual, humans, played
from tests.support.plain_round_solver import Solved

REFERENCE = Path(__file__).parents[1] / "data" / "more-reference-values.csv"


def round_of(variant="classic", goal=20, **options):
    return RuleChoice(variant, goal, ending="round", **options)


def test_the_lab_gives_every_further_reference_value(player):
    rows = list(csv.DictReader(REFERENCE.read_text().splitlines()))
    assert len(rows) == 96
    for row in rows:
        expected = [float(row.pop("win_roll")), float(row.pop("win_hold"))]
        page = player.open("/strategy", **row | {"friendly": "y" * int(row["friendly"])})
        found = page.numbers("data-win-roll") + page.numbers("data-win-hold")
        assert found == pytest.approx(expected, abs=2e-8), row


@pytest.mark.parametrize(
    "choice",
    [
        round_of(bust=6),
        round_of("big"),
        round_of("sixes"),
        round_of("doubles", penalties="custom", custom=Penalties(3, 11), single1=True),
    ],
    ids=lambda choice: choice.title,
)
def test_a_small_game_agrees_with_plain_value_iteration_whoever_starts(work, choice):
    plain = Solved(choice.rules)
    for starter in (0, 1):
        table = table_for(work.table, replace(choice.rules, starter=starter))
        rivals = range(0, 45 if starter else 20, 3)
        for total, rival, turn in product(range(0, 20, 2), rivals, range(0, 50, 3)):
            found = table.chances_at(Position((total, rival), 0, turn))
            assert found == pytest.approx(plain.chances(not starter, total, rival, turn), abs=1e-7)


@pytest.mark.parametrize(("variant", "seats"), list(product(VARIANTS, (2, 3, 6))))
def test_the_books_balance_whoever_starts(work, variant, seats):
    dice = random.Random(seats)
    for starter in range(seats):
        setup = replace(humans(round_of(variant, 30), seats), starter=starter)
        record = played(setup, casual(setup, dice), dice)
        judged = review(record, table_for(work.table, setup.rules))
        assert judged.shares[-1][record.position.winner] == 1
        assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in judged.shares)
        for seat in range(seats):
            start, luck, cost, now = judged.account(seat)
            assert start + luck - cost + judged.others(seat) == pytest.approx(now, abs=1e-9)


@pytest.mark.parametrize(("kind", "seats"), list(product(POLICIES, (2, 3, 5))))
def test_no_computer_holds_on_a_losing_total_or_rolls_away_a_won_game(work, kind, seats):
    dice, last_turns = random.Random(seats), 0
    for variant in [*VARIANTS] * 8:
        setup = replace(humans(round_of(variant, 30), seats), starter=dice.randrange(seats))

        def choose(position, setup=setup):
            return POLICIES[kind].choose(setup.rules, position, work.table)

        for move in played(setup, choose, dice).moves:
            lead, reach = move.before.rival_total, move.before.total + move.before.turn_total
            is_last_seat = (move.seat + 1) % seats == setup.starter
            if lead >= 30 and reach <= lead:
                assert move.action is Action.ROLL
                last_turns += 1
            elif is_last_seat and reach >= 30:
                assert move.after.winner == move.seat
    assert last_turns > 20


def test_a_starter_who_has_only_just_reached_the_goal_rolls_on_if_the_rival_is_close(work):
    game = round_of(goal=100).rules
    for policy in POLICIES.values():
        assert policy.choose(game, Position((98, 99), 0, 2), work.table) is Action.ROLL
        assert policy.choose(game, Position((98, 5), 0, 9), work.table) is Action.HOLD


@pytest.mark.parametrize(
    ("starter", "codes", "winner"),
    [
        (0, "5-11", 0),
        (0, "5-6-1", 1),
        (0, "5-5-5-", 0),
        (0, "15-5-", 1),
        (0, "115-", 2),
        (1, "5-5-5-", 1),
        (2, "5-16-", 1),
        (0, "5-1", None),
        (2, "15-", None),
    ],
)
def test_all_get_as_many_turns_and_a_tie_goes_to_who_got_there_first(starter, codes, winner):
    setup = replace(humans(round_of(), 3), starter=starter)
    position = Record(setup, Position((15, 15, 15), starter), codes).position
    assert position.winner == winner
    assert bool(rules.legal_actions(position)) == (winner is None)
