"""However many games are played, and whichever links pass, each game adds exactly one win."""

import random
from collections import Counter

import pytest

from app.evening.tally import REMEMBERED, Tally
from tests.support.player import Player

QUICK = {"goal": "20", "start1": "19", "start2": "19"}


def win_games(player, count):
    for _ in range(count):
        player.press("/new")
        player.score(2)
    return player.page.wins


@pytest.mark.parametrize("seed", range(10))
def test_two_tallies_that_swap_links_count_as_two_sets_of_games_would(seed):
    draw, tallies, sets, links = random.Random(seed), [Tally(), Tally()], [{}, {}], []
    for number in range(150):
        side = draw.randrange(2)
        game, winner = f"{seed}-{number}", draw.choice("ab")
        tallies[side], sets[side][game] = tallies[side].with_win(game, winner), winner
        links.append((tallies[side].among("ab"), dict(sets[side])))
        for sender in (side, 1 - side) if number % 8 == 0 else ():
            for link, games in (tallies[sender].among("ab"), sets[sender]), draw.choice(links):
                tallies[1 - sender] = tallies[1 - sender].merged(link)
                sets[1 - sender] |= games
        assert tallies[side].wins == Counter(sets[side].values())


@pytest.mark.parametrize("resets", [False, True])
def test_a_link_to_a_game_that_was_won_long_ago_counts_nothing(player, resets):
    player.start(**QUICK)
    player.roll(2)
    unfinished = player.link()
    player.hold()
    finished = player.link()
    wins = win_games(player, REMEMBERED + 6)
    if resets:
        wins = player.from_the_menu("/players", reset="y").wins
    player.carry_on(finished)
    assert player.open().wins == wins
    player.carry_on(unfinished)
    assert player.hold().wins == wins


def test_a_game_that_was_left_unfinished_long_ago_still_gives_its_win(player):
    player.start(**QUICK)
    player.roll(2)
    link = player.link()
    assert win_games(player, REMEMBERED + 6) == [30, 0]
    player.carry_on(link)
    assert player.hold().wins == [31, 0]


@pytest.mark.parametrize("meanwhile", [0, 1, REMEMBERED + 6])
def test_a_game_that_is_won_on_another_device_comes_home_and_counts_once(app, meanwhile):
    home, away = Player(app), Player(app)
    home.start(**QUICK, seat2="easy", name2="")
    home.roll(2)
    away.carry_on(home.link())
    away.hold()
    if meanwhile:
        win_games(home, meanwhile)
        home.press("/new")
        home.roll(3)
    result = away.link()
    form = home.open(result).hidden_fields("/resume")
    assert home.page.words("[action='/resume'] button") == "Keep this result"
    for _ in range(2):
        home.send("/resume", form)
        assert home.open().wins == [meanwhile + 1, 0]
    assert (home.page.turn_totals[0], home.page.winner) == ((3, None) if meanwhile else (0, 1))
    assert home.open("/games").words(".rivalry__score") == f"{meanwhile + 1} won, 0 lost"
    assert home.page.texts("a[data-game] > b").count("Ada wins!") == min(meanwhile + 1, 20)
    assert not home.open(result).hidden_fields("/resume")
