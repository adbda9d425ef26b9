"""One kind of thing never crowds out another, and a game apart goes only when its player says."""

import random

import pytest

from tests.support.frozen import FROZEN
from tests.support.full import fill_with_games, long_names
from tests.support.old_formats import full_old_shelf
from tests.support.player import Player


def listed(player):
    page = player.open("/games")
    return page.texts("a[data-game]"), page.texts(".apart__list .games__game")


def cookie_bytes(player):
    return sum(len(each.key + each.value) + 3 for each in player.client._cookies.values())


def start_apart_until_it_asks(player, draw):
    for count in range(12):
        if player.start(**long_names(draw), apart="y").words("h1") == "Which game can go?":
            return count
        player.hold()
    raise AssertionError("It never asked.")


@pytest.mark.parametrize("is_released", [False, True])
def test_games_apart_cost_no_earlier_game_and_none_goes_unasked(player, is_released):
    draw = random.Random(1)
    if is_released:
        player.client.set_cookie("pig_games", full_old_shelf("two-dice", 2, 250)[1])
    else:
        fill_with_games(player, long_names(draw))
    earlier, _ = listed(player)
    count = start_apart_until_it_asks(player, draw)
    question = player.page
    assert listed(player)[0] == earlier
    assert len(listed(player)[1]) == count == len(question.select("main form")) > 0

    board = player.send("/play/away", question.hidden_fields("/play/away"))
    assert board.hidden_fields("/roll")
    player.hold()
    assert (listed(player)[0], len(listed(player)[1])) == (earlier, count)
    assert cookie_bytes(player) < 6500


def test_a_link_that_finds_no_room_asks_too(app):
    sender, full = Player(app), Player(app)
    start_apart_until_it_asks(full, random.Random(1))
    sender.start(**long_names(random.Random(2)), apart="y")
    link = sender.hold().select_one("a[data-send]")["href"]
    full.open(link)
    assert full.take_seat(2).words("h1") == "Which game can go?"


def test_a_first_move_that_finds_no_room_asks_and_is_not_lost(player):
    link = player.start(**long_names(random.Random(2)), apart="y").link
    form = player.page.hidden_fields("/roll")
    start_apart_until_it_asks(player, random.Random(1))
    player.open(link)
    player.dice.will_show(4)
    assert player.send("/roll", form).words("h1") == "Which game can go?"
    while player.page.words("h1") == "Which game can go?":
        player.press("/play/away")
    assert player.page.turn_totals[0] == 4


def test_the_list_says_what_will_go_next(player):
    for goal in 50, 60:
        player.start(goal=goal, start2=goal // 10)
        player.hold()
    player.press("/new")
    assert "The next to go will be the oldest, from" in player.open("/games").words()
    assert "Ada: 0, Bo: 5." in player.page.words(".games__question")


def test_all_that_the_release_could_store_stays_whole_through_more_play(make_app):
    sample, player = FROZEN["full"], Player(make_app(SECRET_KEY="frozen sample"))
    for name, value in sample["cookies"].items():
        player.client.set_cookie(name, value)
    earlier, apart = listed(player)
    assert (len(earlier), len(apart)) == (sample["earlier"], sample["apart"])
    player.follow(".apart__list .games__game")
    player.take_seat(2)
    player.roll(2)
    player.open()
    player.roll((2, 3))
    assert (listed(player)[0], len(listed(player)[1])) == (earlier, len(apart))
