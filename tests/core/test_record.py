import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.evening.evening import Evening
from app.game.record import MAX_MOVES, Record
from app.game.rules import opening
from app.game.variants import RuleChoice
from app.storage.running import read_running, write_running
from tests.support.games import endless, game_of, humans
from tests.support.strategies import records


@given(records())
def test_turns_divide_the_moves_where_the_dice_change_hands(record):
    assert len(record.moves) == len(record.codes)
    for turn in record.turns:
        assert not any(move.ends_turn for move in turn[:-1])
    assert all(turn[-1].ends_turn for turn in record.turns[:-1])


@given(records(), st.integers(0, 600))
def test_folding_changes_neither_the_position_nor_the_later_moves(record, count):
    count = min(count, len(record.codes))
    folded = record.without_first(count)
    assert (folded.position, folded.move_count) == (record.position, record.move_count)
    assert folded.moves == record.moves[count:]


def stored(game):
    return read_running(write_running(Evening(game))).game


def play_through(whole):
    game = game_of(Record(whole.setup, whole.start))
    for move in whole.moves:
        game = stored(game.after([move]))
        assert game.position == move.after
        yield game


@given(records())
def test_a_game_stored_after_every_move_keeps_its_whole_record(record):
    for count, game in enumerate(play_through(record), 1):
        assert game.record.codes == record.codes[:count]


@pytest.mark.parametrize("seats", [2, 6])
def test_a_long_game_keeps_1400_moves_and_is_cut_between_turns(seats):
    whole = endless(humans(RuleChoice("two-dice"), seats), 3000, random.Random(1))
    for count, game in enumerate(play_through(whole), 1):
        assert min(count, 1400) <= len(game.record.codes) <= MAX_MOVES
        assert game.record.start.turn_total == 0
        assert len(game.recent.turns) <= 7
    assert game.record.folded > 0
    assert game.record.moves == whole.moves[game.record.folded :]


def test_even_one_endless_turn_is_cut():
    whole = Record(humans(RuleChoice()), opening(2), "2" * (MAX_MOVES + 1))
    game = stored(game_of(Record(whole.setup, whole.start)).after(whole.moves))
    assert len(game.record.codes) == 2001
    assert game.position.turn_total == 2 * (MAX_MOVES + 1)
