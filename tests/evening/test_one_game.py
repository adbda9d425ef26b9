"""A game is one game, whoever joins or leaves, and through any link or device."""

import csv

import pytest

from app.game.record import Record
from app.game.rules import Position
from app.game.variants import RuleChoice
from tests.support.games import humans, token_of
from tests.support.old_formats import old_token
from tests.support.player import Player


@pytest.fixture
def other(app):
    return Player(app)


@pytest.fixture
def busy_table(player):
    """Cy joins on 8, Bo leaves in the middle of a turn, and the computer takes over from Cy."""
    player.start(goal="50")
    player.score(6)
    player.from_the_menu("/players", seat3="human", name3="Cy", start3="8")
    player.roll(6, 6, 6, 6, 6)
    player.from_the_menu("/players", seat2="empty")
    player.score(2)
    player.from_the_menu("/players", seat2="easy")
    player.win()
    return player


STORY = [
    "Ada holds 6, for a total of 6",
    "Cy joins with a total of 8",
    "Bo has a turn total of 30 so far",
    "Bo leaves with a total of 0",
    "Cy holds 2, for a total of 10",
    "Easy Pig takes over from Cy with a total of 10",
    "Ada holds 50 and wins with 56",
]


def test_a_game_whose_players_change_has_one_entry_one_win_and_one_history(busy_table):
    assert busy_table.page.wins == [1, 0]
    assert busy_table.open("/history").texts(".turns > li > p") == STORY
    assert busy_table.open("/games").texts("a[data-game] > b") == ["Ada wins!"]
    assert busy_table.follow("a[data-game]").texts(".turns > li > p") == STORY


def test_its_review_has_everyone_who_played_and_their_books_add_up(busy_table):
    page = busy_table.open("/review")
    assert [row[:2] for row in page.rows(".standings")[1:]] == [
        ["Ada", "56"],
        ["Easy Pig", "10"],
        ["Cy (left)", "10"],
        ["Bo (left)", "0"],
    ]
    assert page.words(".lead").startswith("Ada won with 56. Cy joined after move")
    books = zip(
        *(page.numbers(f"data-{x}") for x in ("start", "luck", "cost", "others")), strict=True
    )
    ends = [start + luck - cost + others for start, luck, cost, others in books]
    assert ends == pytest.approx([1, 0, 0, 0], abs=1e-6)
    assert "Changes of players" in page.words(".books")


def test_its_spreadsheet_has_a_row_for_each_change(busy_table):
    text = busy_table.client.get("/review/moves.csv").text.lstrip("\ufeff")
    rows = list(csv.DictReader(text.splitlines()))
    assert [(row["player"], row["action"], row["total"]) for row in rows if not row["move"]] == [
        ("Cy", "join", "8"),
        ("Bo", "leave", "0"),
        ("Easy Pig", "takeover", "10"),
    ]
    assert [int(row["move"]) for row in rows if row["move"]] == list(range(1, 21))


def test_each_move_is_replayed_and_practised_with_whoever_sat_there_then(busy_table):
    assert busy_table.open("/review", move=1).names == ["Ada", "Bo"]
    assert busy_table.open("/review", move=4).names == ["Ada", "Bo", "Cy"]
    assert busy_table.press("/practice/play").turn_totals == [0, 12, 0]
    busy_table.open("/review")
    assert busy_table.follow("[data-review-seat='3'] .button").names == ["Ada", "Cy"]


def test_the_board_shows_a_change_among_the_latest_turns(player):
    player.start()
    page = player.from_the_menu("/players", name1="Bo", name2="Ada")
    assert page.texts(".turns > li") == ["Ada moves to seat 2", "Bo moves to seat 1"]


def test_a_game_with_endless_changes_keeps_its_latest_ones(player):
    player.start()
    for number in range(25):
        player.score(2)
        player.from_the_menu("/players", name2=f"Guest {number}", new2="y")
    assert (player.page.names, player.page.totals) == (["Ada", "Guest 24"], [26, 0])
    assert len(player.open("/review").rows(".standings")[1:]) == 12
    assert "Earlier moves are not counted" in player.page.words(".notice")


def test_there_is_a_way_back_to_another_game_that_happened_to_go_the_same_way(player):
    player.start()
    player.score(6)
    link = player.link()
    player.press("/new")
    player.score(6)
    assert "Go back to the last game" in player.carry_on(link).words("main")


def test_going_back_after_carrying_on_loses_neither_game(player):
    player.start()
    player.score(4)
    link = player.link()
    player.press("/new")
    player.score(6)
    assert player.carry_on(link).totals == [4, 0]
    for on_the_board, listed in ([6, 0], "Ada: 4, Bo: 0"), ([4, 0], "Ada: 6, Bo: 0"):
        player.open()
        assert player.press("/resume").totals == on_the_board
        assert player.open("/games").texts("a[data-game] > span:not(.hint)") == [listed]


@pytest.mark.parametrize("version", ["current", "released"])
def test_a_game_won_again_from_its_link_after_a_reset_counts_once(player, version):
    player.start(goal="50")
    player.roll(*[5] * 10)
    link = player.link() if version == "current" else f"/games/{old_token(player.game.record)}"
    player.hold()
    player.from_the_menu("/setup", reset="y")
    assert "adds no win" in player.carry_on(link).words()
    player.roll(1)
    assert (player.win().winner, player.page.wins) == (2, [0, 0])
    page = player.open("/games")
    assert page.texts("a[data-game] > b") == ["Ada wins!"]
    assert page.words(".games__other") == "It also went another way: Ada: 0, Bo: 50"


@pytest.mark.parametrize("goes_another_way", [False, True])
def test_going_back_to_a_games_ending_offers_only_what_it_lacks(player, other, goes_another_way):
    player.start(goal="50")
    player.roll(4)
    other.carry_on(player.link())
    if goes_another_way:
        other.score(2)
    player.win()
    player.from_the_menu("/setup", reset="y")
    player.carry_on(other.link())
    page = player.press("/resume")
    assert (page.words("h1"), page.wins) == ("Ada wins!", [1, 0])
    assert page.texts("[action='/resume']") == ["Go back to the last game"] * goes_another_way
    assert not goes_another_way or player.press("/resume").totals == [6, 0]


def test_an_ordinary_game_is_never_said_to_add_no_win(player):
    player.start(goal="50")
    pages = player.roll(4), player.win(), player.press("/undo")
    assert not any("adds no win" in page.words() for page in pages)


def test_the_graph_follows_each_player_only_while_they_are_seated(busy_table):
    paths = busy_table.open("/review").select(".summary .chart__plot path.chart__line")
    corners = [[float(x.split()[0]) for x in each["d"][1:].split("L")] for each in paths]
    # Ada, the computer, Cy and Bo, in a game of 20 moves with changes after 2, 7 and 9.
    assert [(line[0], line[-1]) for line in corners] == [(0, 100), (45, 100), (10, 45), (0, 35)]


def test_a_change_of_seats_before_the_first_move_travels_too(player, other):
    player.start()
    player.from_the_menu("/players", name1="Bo", name2="Ada")
    other.carry_on(player.link())
    other.from_the_menu("/players", name1="Ada", name2="Bo")
    assert player.carry_on(other.link()).names == ["Ada", "Bo"]


def test_an_old_link_never_rewinds_the_game(player):
    player.start()
    player.roll(4)
    link = player.link()
    player.score(5)
    page = player.carry_on(link)
    assert (page.totals, "has gone further" in page.words(".notice")) == ([9, 0], True)


def test_a_game_travels_with_its_tally_its_names_and_its_order_of_starting(player, other):
    player.start(goal="50", first="rotate", seat3="human", name3="Cy")
    player.win()
    player.press("/new")
    player.score(4)
    assert other.carry_on(player.link()).wins == [1, 0, 0]
    assert other.win().wins == [1, 0, 1]
    other.from_the_menu("/players", name3="Cyrus")
    other.press("/new")
    other.roll(2)
    page = player.carry_on(other.link())
    assert (page.words("h1"), page.wins) == ("Cyrus’s turn", [1, 0, 1])
    assert player.press("/new").words("h1") == "Ada’s turn"


def test_wins_from_two_devices_are_each_counted_once(player, other):
    for each in player, other:
        each.start(goal="50")
        each.win()
        each.press("/new")
        each.roll(2)
    for _ in range(2):
        assert other.carry_on(player.link()).wins == [2, 0]
        other.roll(2)
        assert player.carry_on(other.link()).wins == [2, 0]
        player.roll(2)


@pytest.mark.parametrize("action", ["/resume", "/practice/play"])
@pytest.mark.parametrize(("turn_total", "folded"), [(999_999_999, 0), (0, 999_999_999)])
def test_a_link_with_numbers_that_no_game_reaches_costs_nothing(player, action, turn_total, folded):
    player.start(goal="50")
    player.win()
    record = Record(humans(RuleChoice()), Position((1, 0), 0, turn_total), "", folded)
    fields = {"token": token_of(record), "move": folded}
    page = player.press("/new").hidden_fields("/roll")
    assert "No real game reaches" in player.send(action, page | fields).words(".notice")
    assert player.open("/games").texts("a[data-game] > b") == ["Ada wins!"]
