"""Hold at N and roll N times, each against a slower way to the same figure."""

import random
from itertools import islice
from statistics import fmean, pstdev

import numpy as np
import pytest

from app.analysis.lab.duel import duel, duel_length, exact_chances
from app.analysis.lab.experiment import thrown_turns
from app.analysis.lab.league import league
from app.analysis.lab.limits import length_alone, mean_points, turn_ends
from app.analysis.lab.strategies import Limit, Strategy
from app.analysis.lab.turns import hold_at
from app.game import rules
from app.game.variants import VARIANTS, RuleChoice

CLASSIC = RuleChoice().rules
every_rule_set = pytest.mark.parametrize(
    "choice", [RuleChoice(key, 50) for key in VARIANTS], ids=VARIANTS
)
both_kinds = pytest.mark.parametrize("limit", [Limit(14), Limit(3, counts_rolls=True)], ids=str)


def test_hold_at_20_takes_12_637_turns_and_five_rolls_earn_what_the_formula_says():
    assert length_alone(CLASSIC.odds, Limit(20)).mean == pytest.approx(12.637, abs=5e-4)
    ends = turn_ends(CLASSIC.odds, Limit(5, counts_rolls=True))
    assert (1 - ends.bust, ends.expected_points) == pytest.approx(((5 / 6) ** 5, 20 * (5 / 6) ** 5))


@every_rule_set
def test_the_curve_of_averages_agrees_with_each_turn_worked_out_in_full(choice):
    odds = choice.rules.odds
    by_points, by_rolls = (mean_points(odds, counts_rolls, 130) for counts_rolls in (False, True))
    for target in (1, 2, 19, 119):
        assert by_points[target] == pytest.approx(hold_at(odds, target).expected_points)
        assert by_rolls[target] == pytest.approx(
            turn_ends(odds, Limit(target, True)).expected_points
        )
        assert turn_ends(odds, Limit(target)).held == pytest.approx(hold_at(odds, target).held)


def turns_taken(game_rules, limits, dice):
    """A game through the rules themselves. With one limit, the other seat always passes."""
    position, turns, rolls = rules.opening(2), 0, list(game_rules.outcomes)
    while position.winner is None:
        if position.active == len(limits):
            position = rules.hold(game_rules, position).after
        limit, made, move = limits[position.active], 0, None
        while move is None or not move.ends_turn:
            count = made if limit.counts_rolls else position.turn_total
            if count >= limit.target or rules.hold_wins(game_rules, position):
                move = rules.hold(game_rules, position)
            else:
                move = rules.roll(game_rules, position, dice.choice(rolls))
            position, made = move.after, made + 1
        turns += 1
    return turns


@both_kinds
@every_rule_set
def test_lengths_agree_with_games_played_through_the_rules(work, choice, limit):
    dice, odds = random.Random(1), choice.rules.odds
    alone = [turns_taken(choice.rules, [limit], dice) for _ in range(1500)]
    length = length_alone(odds, limit)
    assert (length.mean, length.deviation) == pytest.approx((fmean(alone), pstdev(alone)), rel=0.09)
    assert length.chances[2] == pytest.approx(alone.count(3) / 1500, abs=0.03)

    pair = [limit, Limit(25)]
    duels = [turns_taken(choice.rules, pair[:: 1 - 2 * (n % 2)], dice) for n in range(1500)]
    listed = Strategy("rolls" if limit.counts_rolls else "hold", limit.target)
    exact = duel_length(work.table, odds, listed, Strategy("hold", 25))
    assert exact == pytest.approx(fmean(duels), rel=0.06)


@every_rule_set
def test_the_quick_way_for_a_limit_gives_the_same_duel_as_the_general_way(choice):
    general = (lambda own, rival, turn, n=n: turn >= n for n in (12, 30))
    quick = exact_chances(choice.rules.odds, Limit(12), Limit(30))
    assert quick == pytest.approx(exact_chances(choice.rules.odds, *general), abs=1e-9)


@every_rule_set
def test_a_duel_of_rolls_agrees_with_its_simulation_and_with_the_league(work, choice):
    pair = Strategy("rolls", 2), Strategy("perfect")
    result = duel(work.table, choice.rules.odds, *pair, 10_000, 1)
    assert result.won.mean(axis=1) == pytest.approx(result.exact, abs=0.017)
    share = sum(result.exact) / 2
    grid = league(work.table, choice.rules.odds, pair)
    assert grid == pytest.approx(np.array([[0.5, share], [1 - share, 0.5]]))


@both_kinds
def test_thrown_turns_follow_the_rules_and_close_in_on_the_exact_figures(limit):
    turns = list(islice(thrown_turns(CLASSIC, limit, 1), 20_000))
    assert all(
        turn.points == (turn.rolls[-1] != (1,)) * sum(map(sum, turn.rolls)) for turn in turns
    )
    exact = turn_ends(CLASSIC.odds, limit).expected_points
    assert fmean(turn.points for turn in turns) == pytest.approx(exact, abs=0.2)
