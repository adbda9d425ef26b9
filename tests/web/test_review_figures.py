"""What a review shows, in one game whose figures can be followed by hand.

Classic to 50. Ada holds at 2, which gives up 55.5 - 47.4 = 8.1 points. Bo rolls on at 24, 30 and
36, giving up 1.6, 2.8 and 4.0, and busts. Ada rolls on at 24, 30, 36 and 42, and wins.
"""

import csv
import random

import pytest

from app.formats import write_token
from app.variants import RuleChoice
from tests.support.games import endless, humans


@pytest.fixture
def played(player):
    player.start(goal="50")
    player.score(2)
    player.roll(6, 6, 6, 6, 6, 6, 1)
    player.score(*[6] * 8)
    return player


def test_the_story_names_who_was_lucky_who_played_better_and_the_deciding_move(played):
    assert played.open("/review").texts(".lead, .lead + .hint") == [
        "Ada was the lucky one. Bo played better, giving up 8.4 percentage points against 19.1. "
        "The game turned on move 9. Rolled a 1: Bo loses 36 from this turn.",
        "Ada wins! · Classic to 50 · 18 moves",
    ]


@pytest.mark.parametrize(
    ("seat", "name", "figures"),
    [
        (1, "Ada", ["54.6%", "+56.1", "−19.1", "+8.4", "100.0%"]),
        (2, "Bo", ["45.4%", "−56.1", "−8.4", "+19.1", "0.0%"]),
    ],
)
def test_each_players_books_are_their_own(played, seat, name, figures):
    page, card = played.open("/review"), f'[data-review-seat="{seat}"]'
    headings = "Starting chance|Luck of all the dice|Own choices|Opponent’s choices|Chance now"
    assert page.words(f"{card} h3") == name
    assert dict(page.rows(card)) == dict(zip(headings.split("|"), figures, strict=True))


def test_the_costliest_decisions_come_first_with_both_chances(played):
    assert played.open("/review").texts('[data-review-seat="2"] .decision') == [
        f"{grade}. Rolled at {turn}, on 0 against 2 (roll {roll}%, hold {hold}%). That gave up "
        f"{cost} percentage points. See move {move} Open in the lab"
        for grade, turn, roll, hold, cost, move in [
            ("Mistake", 36, 76.5, 80.5, 4.0, 9),
            ("Mistake", 30, 73.1, 75.9, 2.8, 8),
            ("Inaccuracy", 24, 69.1, 70.7, 1.6, 7),
        ]
    ]


def test_the_table_of_moves_keeps_cost_and_luck_apart(played):
    rows = played.open("/review").rows(".chart")
    assert [rows[0], rows[2], rows[9]] == [
        ["Move", "What happened", "Grade", "Cost", "Luck", "Ada"],
        ["2", "Ada holds 2, for a total of 2.", "Blunder", "8.1", "0.0", "47.4%"],
        ["9", "Rolled a 1: Bo loses 36 from this turn.", "Mistake", "4.0", "−33.3", "56.7%"],
    ]


def test_the_graph_marks_the_bust_where_it_happened(played):
    page = played.open("/review")
    assert page.words("figcaption") == "Ada’s chance of winning, move by move. The rest is Bo’s."
    cross = page.select_one(".chart__plot .chart__cross svg")
    assert (cross["x"], cross["y"]) == ("50.0%", "43.28%")  # Move 9 of 18, 56.72% up.


def spreadsheet(player, path):
    return list(csv.DictReader(player.client.get(path).data.decode("utf-8-sig").splitlines()))


def test_the_spreadsheet_keeps_cost_and_luck_apart(played):
    bust = spreadsheet(played, "/review/moves.csv")[8]
    figures = [round(float(bust[name]), 3) for name in ("win_roll", "win_hold", "cost", "luck")]
    assert figures == [0.765, 0.805, 0.04, -0.333]


def test_the_replay_judges_the_move_that_it_shows(played):
    assert played.open("/review", move=2).texts(".result__words, .panel h2, .panel p") == [
        "Ada holds 2, for a total of 2.",
        "Move 2 of 18",
        "Blunder. Held at 2, on 0 against 0 (roll 55.5%, hold 47.4%). "
        "That gave up 8.1 percentage points.",
    ]
    assert played.open("/review", move=3).words(".panel p").startswith("Best. Rolled at 0, on 0")


def test_the_replays_links_lead_to_the_moves_that_they_name(played):
    links = played.open("/review", move=5).select("main a[href*='?move']")
    assert {link.text.strip(): link["href"][link["href"].index("?") :] for link in links} == {
        "Back": "?move=4",
        "Next": "?move=6",
        "To the start": "?move=0",
        "To the end": "?move=18",
    }


def test_with_three_players_each_total_stands_under_its_name(player):
    player.start(seat3="human", name3="Cy")
    for face in (2, 3, 4):
        player.score(face)
    rows = player.open("/review").rows(".chart")
    assert (rows[0], rows[-1]) == (["After move", "Ada", "Bo", "Cy"], ["6", "2", "3", "4"])


def test_the_dice_are_counted_for_the_player_who_threw_them(played):
    page, card = played.open("/review"), ".seat-2:has(.chart)"
    assert page.texts(f"{card} > p") == [
        "A total of 0 from 1 turn. Busts: 1 in 7 rolls, where fair dice average 1.2.",
        "7 dice thrown. That is too few dice to judge.",
    ]
    assert [row[1] for row in page.rows(card)] == ["Rolled", "1", "0", "0", "0", "0", "6"]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([2, 3, 4, 5, 6, 1] * 5, "Nothing unusual: fair dice look at least this uneven in 100.0%"),
        ([2] * 30, "Unusual, but it happens: fair dice look at least this uneven in <0.1%"),
    ],
)
def test_only_uneven_dice_are_called_unusual(player, faces, verdict):
    player.start()
    for face in faces:
        if player.roll(face).active == 2:
            player.hold()
    assert verdict in player.open("/review").words(".seat-1:has(.chart) .hint")


def test_a_folded_games_moves_keep_their_true_numbers(player):
    whole = endless(humans(RuleChoice()), 60, random.Random(1))
    links = [f"/games/{write_token(each)}" for each in (whole, whole.without_first(25))]
    tables = [player.open(link).rows(".chart")[1:] for link in links]
    assert (tables[1][0][0], tables[1]) == ("26", tables[0][25:])
    sheets = [spreadsheet(player, f"{link}/moves.csv") for link in links]
    assert (sheets[1][0]["move"], sheets[1]) == ("26", sheets[0][25:])
    replays = [player.open(link, move=40).texts(".table, .panel") for link in links]
    assert replays[0] == replays[1]
    totals = player.open(links[0], move=25).texts(".seat__total b")
    notice = player.open(links[1]).words(".notice")
    assert f"starts after move 25, with totals of {', '.join(totals)}." in notice
