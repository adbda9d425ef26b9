"""Finishing the round, as the pages show it."""

import pytest

from tests.support.frozen import FROZEN
from tests.support.player import Player


@pytest.fixture
def last_round(player):
    """Ada has held on 21. Bo is on 15, and Cy on 0."""
    player.start(ending="round", goal="20", seat3="human", name3="Cy", start1="15", start2="15")
    assert player.roll(6).words("#hold") == "Hold"
    return player.hold()


def test_the_board_announces_it_and_shows_who_has_what_to_beat(last_round):
    assert last_round.winner is None
    assert "Last round!" in last_round.words("#stage")
    assert "Bo has to beat 21" in last_round.words("#announcer")
    seats = last_round.select("[data-seat]")
    assert [seat.texts(".seat__to-beat") for seat in seats] == [[], *[["To beat: 21"]] * 2]


def test_hold_says_when_it_would_lose_and_when_it_would_win(player, last_round):
    assert last_round.words("#hold") == "Pass and lose"
    assert player.roll(6).words("#hold") == "Hold and lose"
    assert player.roll(2).words("#hold") == "Hold"
    assert player.hold().texts(".seat__to-beat") == ["To beat: 23"]
    assert player.roll(6, 6, 6, 6).words("#hold") == "Hold and win"


@pytest.mark.usefixtures("last_round")
def test_the_win_is_the_leaders_though_another_made_the_last_move(player):
    player.score(6)
    page = player.roll(1)
    assert (page.totals, page.winner, page.wins) == ([21, 21, 0], 1, [1, 0, 0])
    assert page.texts(".podium__name")[0] == "Ada"
    assert "Ada wins for getting there first" in player.open("/review").words("main")


@pytest.mark.usefixtures("last_round")
def test_the_players_cannot_change_in_it_but_their_names_can(player):
    page = player.from_the_menu("/players", seat4="human", name4="Di")
    assert "cannot change during the last round" in page.words("#notice")
    assert page.menu_fields()["name4"] == "Di"
    assert player.from_the_menu("/players", name3="Cyril").names == ["Ada", "Bo", "Cyril"]


def test_the_round_is_counted_from_the_starter_even_through_a_link(player):
    player.start(ending="round", goal="20", first="rotate", start2="15")
    assert player.press("/new").active == 2
    player.score(6)
    link = player.link()
    player.start()
    assert "Last round!" in player.carry_on(link).words("#stage")
    assert player.roll(1).winner == 2


@pytest.mark.parametrize("ending", ["goal", "round"])
def test_the_page_on_going_first_shows_both_endings(player, ending):
    words = player.open("/strategy/start", ending=ending).words("main")
    assert "first to the goal 53.1%" in words
    assert "finishing the round 45.6%" in words
    assert "fairer" not in words


@pytest.mark.parametrize("question", ["duel", "tournament", "length"])
def test_a_question_with_no_exact_answer_says_so(player, question):
    page = player.open(f"/strategy/{question}", ending="round", goal=20)
    assert "no exact answer for two strategies" in page.words("main")


def test_the_calculator_knows_that_a_hold_would_lose(player):
    page = player.open("/strategy", ending="round", starter="rival", opponent=104, score=95, turn=9)
    assert "Roll: holding loses the game." in page.words("main")
    assert player.open("/strategy", ending="round", opponent=104).status == 422


def test_a_stored_last_round_with_real_dice_still_opens(player):
    sample = FROZEN["last_round"]
    for page in (
        player.load(sample["game"]),
        Player(player.client.application).carry_on(f"/games/{sample['token']}"),
    ):
        assert (page.names, page.totals) == (["Ada", "Bo", "Gentle Pig"], [9, 20, 0])
        assert (page.active, page.texts(".seat__to-beat")) == (1, ["To beat: 20"])
    page = player.enter((6, 6))
    assert (page.winner, page.totals) == (2, [9, 20, 0])
