from collections import Counter

import pytest

from app.game.dice import Dice

DICE = Dice("a fixed key")
# Fair dice exceed these one time in a thousand, by degrees of freedom.
CRITICAL = {2: 13.82, 5: 20.52, 35: 66.62}


def assert_even(samples, kinds):
    counts = Counter(samples)
    expected = counts.total() / kinds
    assert len(counts) == kinds
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < CRITICAL[kinds - 1]


def test_faces_are_even():
    assert_even((DICE.roll("game", move, 1) for move in range(36_000)), 6)


def test_pairs_are_even():
    assert_even((DICE.roll("game", move, 2) for move in range(36_000)), 36)


def test_one_roll_says_nothing_of_the_next():
    rolls = [DICE.roll("game", move, 1) for move in range(36_000)]
    assert_even(zip(rolls[::2], rolls[1::2], strict=True), 36)


def test_first_rolls_and_starters_are_even_across_games():
    games = [DICE.game_id(str(number)) for number in range(6000)]
    assert_even((DICE.roll(game, 0, 1) for game in games), 6)
    assert_even((DICE.starter(game, 3) for game in games), 3)


def test_the_bytes_that_would_favour_low_faces_are_passed_over(monkeypatch):
    dice = Dice("key")
    monkeypatch.setattr(dice, "_digest", lambda label: bytes([252, 253, 254, 255, 251]))
    assert dice.roll("game", 0, 1) == (6,)


@pytest.mark.parametrize(
    ("key", "game", "same"),
    [("a fixed key", "game", True), ("another", "game", False), ("a fixed key", "other", False)],
)
def test_rolls_follow_from_the_key_and_the_game_alone(key, game, same):
    rolls = [Dice(key).roll(game, move, 2) for move in range(20)]
    assert (rolls == [DICE.roll("game", move, 2) for move in range(20)]) == same
