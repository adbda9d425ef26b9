from itertools import product

import numpy as np
import pytest

from app.analysis.computers import POLICIES
from app.analysis.lab.duel import exact_chances
from app.analysis.lab.strategies import Strategy
from app.game.rules import Action, Position
from app.game.strategies import COMPUTERS
from app.game.variants import RuleChoice

CLASSIC = RuleChoice().rules


def test_every_kind_of_computer_has_a_policy():
    assert set(POLICIES) == set(COMPUTERS)


@pytest.mark.parametrize(
    ("kind", "variant", "target"),
    [
        ("easy", "classic", 10),
        ("steady", "classic", 20),  # 20 points for each busting roll
        ("steady", "two-dice", 19),  # 200 / 11
        ("steady", "big", 27),  # 265 / 10
        ("steady", "doubles", 119),  # 238 / 2
    ],
)
def test_threshold_players_hold_at_their_target_with_no_table(kind, variant, target):
    rules = RuleChoice(variant, 250).rules
    choices = [
        POLICIES[kind].choose(rules, Position((0, 0), 0, n), None) for n in range(target + 1)
    ]
    assert choices == [Action.ROLL] * target + [Action.HOLD]


@pytest.mark.parametrize("policy", POLICIES.values(), ids=list(POLICIES))
def test_all_hold_to_win_and_none_passes(policy, work):
    assert policy.choose(CLASSIC, Position((98, 0), 0, 2), work.table) is Action.HOLD
    assert policy.choose(CLASSIC, Position((99, 0), 0, 0), work.table) is Action.ROLL


def test_perfect_is_no_simple_threshold(work):
    choose = POLICIES["perfect"].choose
    assert choose(CLASSIC, Position((41, 49), 0, 22), work.table) is Action.HOLD
    assert choose(CLASSIC, Position((41, 49), 0, 27), work.table) is Action.ROLL


@pytest.mark.parametrize(("totals", "first_hold"), [((41, 3, 49), 23), ((41, 49, 0, 7), 29)])
def test_perfect_dares_more_against_more_rivals(totals, first_hold, work):
    choose = POLICIES["perfect"].choose
    choices = [choose(CLASSIC, Position(totals, 0, each), work.table) for each in range(40)]
    assert choices.index(Action.HOLD) == first_hold


def test_the_perfect_seat_itself_beats_hold_at_20_by_the_reference_figures(work):
    table, choose = work.table(CLASSIC.odds), POLICIES["perfect"].choose
    holds = np.ones((100, 100, 100), dtype=bool)
    # The seat is asked wherever the game can go. Each of its rival's holds adds 20 to 25.
    rival_totals = [total for n in range(5) for total in range(20 * n, min(25 * n + 1, 100))]
    for own, rival in product(range(100), rival_totals):
        last_roll = 0
        for turn_total in range(100 - own):
            if turn_total > last_roll + 6:
                break
            if (
                choose(CLASSIC, Position((own, rival), 0, turn_total), lambda _: table)
                is Action.ROLL
            ):
                holds[own, rival, turn_total], last_roll = False, turn_total
    rival = Strategy("hold", 20).holds(table)
    starting, second = exact_chances(CLASSIC.odds, lambda *where: holds[where], rival)
    assert (starting, 1 - second) == pytest.approx((0.57150, 0.49166), abs=5e-6)
