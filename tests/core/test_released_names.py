"""The app no longer plays with `Referee` and `Game`, but programs written against them still do."""

from dataclasses import replace
from datetime import date

import pytest

from app import formats, seating, shelf
from app.play import Referee, needs_table
from app.rules import Action, IllegalMoveError, Position
from app.setup import First, Kind, Seat, Setup
from app.variants import RuleChoice

ADA, BO, EASY = Seat("Ada"), Seat("Bo"), Seat("", Kind.EASY)
SETUP = Setup((ADA, BO), RuleChoice(goal=50), First.ROTATE, (45, 0))


@pytest.fixture
def referee(dice, work):
    return Referee(dice, work.table)


@pytest.fixture
def game(referee, dice):
    """Ada can win by holding."""
    dice.will_show(6)
    return referee.act(referee.start(SETUP, False, "origin"), Action.ROLL)


def test_a_game_is_won_taken_back_and_played_again(referee, game):
    won = referee.act(game, Action.HOLD)
    assert (won.is_over, won.wins, won.taken_back().wins) == (True, (1, 0), (0, 0))
    with pytest.raises(IllegalMoveError):
        referee.act(won, Action.ROLL)
    again = referee.rematch(won)
    assert (again.position, again.wins, again.is_untouched) == (Position((45, 0), 1), (1, 0), True)


def test_a_computer_replies_and_the_seats_can_change(referee, dice, game):
    dice.will_show(2, 1, 6, 6)
    amended = referee.amend(game, replace(SETUP, seats=(ADA, EASY)))
    amended = referee.act(referee.act(amended, Action.ROLL), Action.ROLL)
    assert (amended.position, needs_table(amended)) == (Position((45, 12)), False)
    three = Setup((BO, ADA, Seat("Cy")), SETUP.choice)
    origins = seating.recognise(three, SETUP)
    assert referee.reseat(game, three, origins, (0, 0, 8)).position.totals == (0, 45, 8)


def test_a_record_is_resumed_or_practised(referee, game):
    resumed = referee.resume(game.record, "elsewhere")
    assert (resumed.position, resumed.id != game.id) == (game.position, True)
    practice = referee.try_again(referee.play_from(SETUP, game.position, "practice"))
    assert referee.act(practice, Action.HOLD).wins == (0, 0)


def test_what_the_released_writers_give_is_read_back(game):
    entries = [shelf.Entry(date(2026, 1, 1), game)]
    assert formats.read_game(formats.write_game(game)) == game
    assert shelf.read_shelf(shelf.write_shelf(entries)) == entries


def test_the_released_readers_take_what_the_app_writes_now(player):
    player.start(goal="50")
    player.win()
    player.press("/new")
    player.roll(4)
    assert (player.game.wins, player.game.position) == ((1, 0), Position((0, 0), 0, 4))
    assert formats.read_token(player.link().rpartition("/")[2]) == player.game.record
    (entry,) = shelf.read_shelf(player.client.get_cookie("pig_games").value)
    assert (entry.day, entry.game.position.totals) == (date.today(), (50, 0))
