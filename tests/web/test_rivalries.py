"""Each person's wins and losses against each computer."""

from unittest.mock import patch

import pytest

from app.analysis.cache import WorkCache
from app.work.line import BusyError
from tests.support.frozen import FROZEN
from tests.support.player import Player


def start(player, level="easy", **fields):
    """One roll and a hold win it for either side."""
    player.start(**{"seat2": level, "name2": "", "goal": 50, "start1": 45, "start2": 45} | fields)


def play(player, results):
    for result in results:
        player.score(5) if result == "w" else player.roll(1, then=[5])
        player.press("/new")


def records(player):
    cards = player.open("/games").select("[data-record]")
    player.open()
    return [
        (each["data-record"], each["data-won"], each["data-lost"], *each.texts("h3, p")[:2])
        for each in cards
    ]


def remarks(player):
    return player.open("/games").texts("[data-record] > p + p, [data-record] a")


def test_each_person_has_a_record_against_each_level(player):
    start(player)
    play(player, "wlw")
    start(player, "steady")
    play(player, "l")
    start(player, name1="Cy")
    play(player, "w")
    assert records(player) == [
        ("easy", "1", "0", "Cy against Easy Pig", "1 won, 0 lost"),
        ("steady", "0", "1", "Ada against Steady Pig", "0 won, 1 lost"),
        ("easy", "2", "1", "Ada against Easy Pig", "2 won, 1 lost"),
    ]


def test_it_outlives_the_list_a_reset_and_a_rename_until_everything_is_forgotten(player):
    start(player)
    play(player, "wl" * 11)
    player.from_the_menu("/players", name1="Ann", reset="y")
    player.start(name1="Cy", name2="Di")
    player.open("/forget?only=earlier")
    player.press("/forget")
    assert records(player) == [("easy", "11", "11", "Ann against Easy Pig", "11 won, 11 lost")]
    start(player, name1="Ann")
    play(player, "w")
    assert [each[1:3] for each in records(player)] == [("12", "11")]
    player.open("/forget")
    player.press("/forget")
    start(player, name1="Ann")
    assert records(player) == []


def test_taking_back_a_winning_hold_takes_back_the_win_and_restores_the_run(player):
    start(player)
    play(player, "wll")
    player.score(5)
    player.press("/undo")
    assert remarks(player)[0].startswith("Lost the last 2 games.")
    player.open()
    player.hold()
    assert [each[1:3] for each in records(player)] == [("2", "2")]


@pytest.mark.parametrize("reply", [1, 5], ids=["a bust", "the computer's win"])
def test_a_game_in_which_a_reply_was_taken_back_is_left_out_even_through_its_link(player, reply):
    start(player)
    player.roll(2)
    link = player.link()
    player.hold(then=[reply])
    player.press("/undo")
    player.press("/new")
    player.carry_on(link)
    assert player.score(5).winner == 1
    assert records(player) == []


def test_practice_three_seats_and_a_game_that_changed_hands_are_left_out(player):
    start(player, seat3="human")
    play(player, "w")
    start(player, seat3="human")
    player.roll(2)
    player.from_the_menu("/players", seat3="empty")
    player.score(5)
    start(player, "human")
    player.roll(2)
    player.from_the_menu("/players", seat2="perfect")
    player.score(5)
    start(player)
    player.roll(5)
    player.open("/review", move=1)
    player.press("/practice/play")
    assert player.press("/practice/game/hold").winner == 1
    assert records(player) == []


def test_a_game_that_is_won_again_from_its_link_counts_once_in_each_browser(app, player):
    start(player)
    player.roll(5)
    link, other = player.link(), Player(app)
    player.hold()
    for browser in (player, other):
        browser.carry_on(link)
        browser.hold()
        assert [each[1:3] for each in records(browser)] == [("1", "0")]


def test_perfect_plays_expectation_allows_for_the_level_the_head_starts_and_the_starter(player):
    # Between perfect players to 50, the starter wins 54.6% of games and the other 45.4%.
    start(player, "perfect", start1=0, start2=0)
    player.win()
    assert remarks(player) == ["Won the last game. Even perfect play loses 45% of games like it."]
    player.dice.will_show(1)
    player.start(seat1="perfect", name1="", name2="Ada", goal=50)
    player.win()
    assert remarks(player)[0].endswith("would expect to win about 1.0 of 2 games like these.")
    # On 49 each, whoever first rolls no 1 wins, and the starter does so 6 times in 7.
    start(player, "easy", start1=49, start2=49)
    play(player, "wlwlwll")
    assert remarks(player)[0].endswith("about 6.0 of 7 games like these.")
    # On 49 every level plays alike, and the plain solver gives its rival 11% from 0.
    start(player, "steady", start1=0, start2=49)
    player.win()
    assert remarks(player)[0].endswith("loses 89% of games like it.")


@pytest.mark.parametrize(
    ("level", "results", "harder"),
    [
        ("easy", "lwww", "Steady"),
        ("steady", "www", "Perfect"),
        ("easy", "wwwlww", None),
        ("perfect", "www", None),
    ],
)
def test_three_wins_in_a_row_suggest_the_next_level(player, level, results, harder):
    start(player, level)
    play(player, results)
    assert remarks(player)[1:] == ([f"Ready for {harder} Pig?"] if harder else [])
    if harder:
        page = player.send("/setup", player.follow("[data-record] a").menu_fields())
        assert (page.names, page.wins, page.totals) == (["Ada", f"{harder} Pig"], [3, 0], [45, 45])
        play(player, "l")
        assert "Ready" not in " ".join(remarks(player))


def test_a_nearly_sure_win_is_not_made_to_sound_hard(player):
    start(player, start1=49, start2=0)
    play(player, "ww")
    assert remarks(player)[0].startswith("Won the last 2 games. Perfect play would expect")


def test_a_busy_server_still_shows_the_wins_and_losses(player):
    start(player)
    play(player, "l")
    with patch.object(WorkCache, "get", side_effect=BusyError):
        assert remarks(player) == ["Lost the last game."]


def test_a_large_family_with_many_records_fits_its_cookie(player):
    for number in range(24):
        for level, head_start in zip(("easy", "steady"), (45 + number % 5, 49), strict=True):
            start(player, level, name1=f"{number} {hash((number, 1))}"[:24], start1=head_start)
            player.score(5)
    assert len(player.cookie) <= 2000
    assert len(records(player)) >= 2 * 17


def test_a_stored_record_still_opens(player):
    player.load(FROZEN["rivalries"]["game"])
    assert remarks(player) == FROZEN["rivalries"]["remarks"]
