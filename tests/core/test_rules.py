import pytest
from hypothesis import given

from app.game import rules
from app.game.rules import IllegalMoveError, Position
from app.game.variants import Penalties, RuleChoice
from tests.support.strategies import records

CLASSIC = RuleChoice().rules
BEFORE = Position((60, 5), 0, 10)

# A row for each face of the first die. A number is a gain. "x" is a bust, followed by what it
# takes from a total of 60.
DOUBLES = """
    {one}  3  4  5  6  7
    3      4  5  6  7  8
    4      5  6  7  8  9
    5      6  7  8  9 10
    6      7  8  9 10 11
    7      8  9 10 11 {six}
"""
SINGLE_ONE_BUSTS = """
    {one} x0 x0 x0 x0 x0
    x0     4  5  6  7  8
    x0     5  6  7  8  9
    x0     6  7  8  9 10
    x0     7  8  9 10 11
    x0     8  9 10 11 {six}
"""
BIG = """
    25 x0 x0 x0 x0 x0
    x0  8  5  6  7  8
    x0  5 12  7  8  9
    x0  6  7 16  9 10
    x0  7  8  9 20 11
    x0  8  9 10 11 24
"""
EXPECTED = {
    RuleChoice("classic"): "x0 2 3 4 5 6",
    RuleChoice("two-dice"): SINGLE_ONE_BUSTS.format(one="x60", six=12),
    RuleChoice("big"): BIG,
} | {
    RuleChoice("doubles", 100, name, Penalties(7, 0), single1): grid.format(one=one, six=six)
    for single1, grid in [(False, DOUBLES), (True, SINGLE_ONE_BUSTS)]
    for name, one, six in [
        ("light", "x40", "x20"),
        ("standard", "x60", "x40"),
        ("strict", "x60", "x60"),
        ("custom", "x7", "x0"),
    ]
}


@pytest.mark.parametrize("choice", EXPECTED, ids=lambda choice: choice.title)
def test_every_roll_does_what_the_rules_say(choice):
    for roll, cell in zip(sorted(choice.rules.outcomes), EXPECTED[choice].split(), strict=True):
        move = rules.roll(choice.rules, BEFORE, roll)
        if cell.startswith("x"):
            assert (move.bust, move.after) == (True, Position((60 - int(cell[1:]), 5), 1, 0)), roll
        else:
            assert (move.bust, move.after) == (False, Position((60, 5), 0, 10 + int(cell))), roll


def test_one_and_six_is_harmless_in_doubles():
    assert rules.roll(RuleChoice("doubles").rules, BEFORE, (1, 6)).after.turn_total == 17


def test_a_penalty_stops_at_zero():
    move = rules.roll(RuleChoice("doubles").rules, Position((15, 5), 0, 9), (6, 6))
    assert (move.after.totals, move.penalty) == ((0, 5), 15)


def test_the_whole_total_goes_even_just_short_of_the_largest_goal():
    move = rules.roll(RuleChoice("two-dice", 250).rules, Position((249, 5)), (1, 1))
    assert move.after.totals == (0, 5)


def test_a_hold_exactly_on_the_goal_wins_and_one_short_does_not():
    assert rules.hold(CLASSIC, Position((90, 5), 0, 10)).after == Position((100, 5), winner=0)
    assert rules.hold(CLASSIC, Position((90, 5), 0, 9)).after == Position((99, 5), 1)


def test_reaching_the_goal_without_holding_is_not_a_win():
    reached = rules.roll(CLASSIC, Position((99, 5)), (6,)).after
    assert reached.winner is None
    assert rules.roll(CLASSIC, reached, (1,)).after == Position((99, 5), 1)


def test_a_hold_at_zero_passes_round_the_table():
    assert rules.hold(CLASSIC, Position((1, 2, 3), 2)).after == Position((1, 2, 3), 0)


def test_nobody_moves_after_a_win():
    won = Position((100, 5), winner=0)
    with pytest.raises(IllegalMoveError):
        rules.hold(CLASSIC, won)
    with pytest.raises(IllegalMoveError):
        rules.roll(CLASSIC, won, (2,))


@pytest.mark.parametrize("faces", [(), (0,), (7,), (2, 2)])
def test_an_impossible_roll_is_refused(faces):
    with pytest.raises(IllegalMoveError):
        rules.roll(CLASSIC, BEFORE, faces)


@given(records())
def test_a_move_touches_only_the_mover_and_only_a_winner_reaches_the_goal(record):
    for move in record.moves:
        for seat, total in enumerate(move.after.totals):
            assert seat == move.seat or total == move.before.totals[seat]
            assert total >= 0
            assert (total >= record.setup.choice.goal) == (seat == move.after.winner)
        passed = move.ends_turn and move.after.winner is None
        assert move.after.active == (move.seat + passed) % len(move.after.totals)
        assert (move.after.turn_total == 0) == move.ends_turn
