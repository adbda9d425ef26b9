"""What a review shows, in one game whose figures can be followed by hand.

Classic to 50. Ada holds at 2, which gives up 55.5 - 47.4 = 8.1 points. Bo rolls on at 24, 30 and
36, giving up 1.6, 2.8 and 4.0, and busts. Ada rolls on at 24, 30, 36 and 42, and wins.
"""

import csv
import random

import pytest

from app.game.variants import RuleChoice
from tests.support.games import endless, humans, token_of

GRAPH = ".summary .chart"


@pytest.fixture
def played(player):
    player.start(goal="50")
    player.score(2)
    player.roll(6, 6, 6, 6, 6, 6, 1)
    player.score(*[6] * 8)
    return player


def test_the_story_names_who_was_lucky_who_played_better_and_the_deciding_move(played):
    assert played.open("/review").texts("h1 + .hint, .lead, .scoreline li, .summary__turn") == [
        "Classic to 50 · 18 moves",
        "Ada won with 50, in 2 turns. The dice were kindest to Ada. "
        "Ada had the most to gain from better choices.",
        "Ada 50",
        "Bo 0",
        "The game turned on move 9. Rolled a 1: Bo loses 36 from this turn.",
    ]


def test_the_standings_and_luck_against_skill_are_folded_away(played):
    # Bo's turn was worth 52.6 - 43.3 = 9.3 points. Fair dice bring his three slips with chances
    # of 0.48, 0.40 and 0.33, so an average turn loses 0.77 + 1.14 + 1.34 = 3.25 of them, or 35%.
    page = played.open("/review")
    assert page.rows(".standings")[1:] == [["Ada", "50", "42"], ["Bo", "0", "65"]]
    assert page.rows(".standings-chart .chart")[1:] == [
        ["Ada", "+56.1", "42"],
        ["Bo", "−56.1", "65"],
    ]
    ada, bo = page.select(".chart__plot g:has(.chart__seat) svg")
    assert (ada["y"], bo["y"]) == ("58.0%", "35.0%")
    assert float(bo["x"][:-1]) < 50 < float(ada["x"][:-1])
    assert not page.select("details[open]")


@pytest.mark.parametrize(
    ("seat", "name", "figures"),
    [
        (1, "Ada", ["54.6%", "+56.1", "−19.1", "+8.4", "100.0%"]),
        (2, "Bo", ["45.4%", "−56.1", "−8.4", "+19.1", "0.0%"]),
    ],
)
def test_each_players_books_are_their_own(played, seat, name, figures):
    page, card = played.open("/review"), f'[data-review-seat="{seat}"]'
    headings = "Starting chance|Luck of all the dice|Own choices|Others’ choices|Chance now"
    assert page.words(f"{card} h3") == name
    assert dict(page.rows(card)) == dict(zip(headings.split("|"), figures, strict=True))


def test_the_costliest_decisions_come_first_with_both_chances(played):
    assert played.open("/review").texts('[data-review-seat="2"] .decision') == [
        f"{grade}. Bo rolled with {turn} at stake, and a total of 0 against the leading rival’s 2. "
        f"From there, rolling wins {roll}% of games "
        f"and holding wins {hold}%. See move {move} Open in the lab"
        for grade, turn, roll, hold, move in [
            ("Mistake", 36, 76.5, 80.5, 9),
            ("Mistake", 30, 73.1, 75.9, 8),
            ("Inaccuracy", 24, 69.1, 70.7, 7),
        ]
    ]


def test_the_table_of_moves_keeps_cost_and_luck_apart(played):
    rows = played.open("/review").rows(GRAPH)
    assert [rows[0], rows[2], rows[9]] == [
        [
            *("Move", "What happened", "Grade", "Cost to whoever moved", "Luck of whoever moved"),
            *("Ada’s chance after it", "Bo’s chance after it"),
        ],
        ["2", "Ada holds 2, for a total of 2.", "Blunder", "8.1", "0.0", "47.4%", "52.6%"],
        [
            "9",
            "Rolled a 1: Bo loses 36 from this turn.",
            "Mistake",
            "4.0",
            "−33.3",
            "56.7%",
            "43.3%",
        ],
    ]


def test_the_graph_marks_the_bust_and_the_deciding_move_where_they_happened(played):
    page = played.open("/review")
    marks = page.select(".chart__plot :is(.chart__cross, .chart__halo) svg")
    # Move 9 of 18, on Bo's line, 43.28% up.
    assert [(each["x"], each["y"]) for each in marks] == [("50.0%", "56.72%")] * 2
    assert page.texts(f"{GRAPH} li")[-1] == "The deciding move"


def spreadsheet(player, path):
    return list(csv.DictReader(player.client.get(path).data.decode("utf-8-sig").splitlines()))


def test_the_spreadsheet_keeps_cost_and_luck_apart(played):
    bust = spreadsheet(played, "/review/moves.csv")[8]
    figures = [round(float(bust[name]), 3) for name in ("win_roll", "win_hold", "cost", "luck")]
    assert figures == [0.765, 0.805, 0.04, -0.333]


def test_the_replay_judges_the_move_that_it_shows(played):
    assert played.open("/review", move=2).texts(".result__words, .panel h2, .panel p") == [
        "Ada holds 2, for a total of 2.",
        "After move 2 of 18",
        "Blunder. Ada held with 2 at stake, and a total of 0 against the leading rival’s 0. "
        "From there, rolling wins 55.5% of games and holding wins 47.4%.",
        "Best. Bo rolled with 0 at stake, and a total of 0 against the leading rival’s 2. "
        "From there, rolling wins 52.6% of games and holding wins 43.3%.",
    ]


def test_the_replay_shows_a_decision_before_it_was_made(played):
    page = played.open("/review", move=9, before="y")
    assert page.texts(".stake__points b, h1, h2") == ["36", "Bo’s turn", "Before move 9 of 18"]
    assert page.words(".commentary p").startswith("Mistake. Bo rolled with 36")


def test_the_replays_links_lead_to_the_moves_that_they_name(played):
    links = played.open("/review", move=5).select("main a[href*='?move']")
    assert {link.text.strip(): link["href"][link["href"].index("?") :] for link in links} == {
        "Back": "?move=4&back=y",
        "See the board before it": "?move=5&before=y",
        "Next": "?move=6",
        "To the start": "?move=0",
        "To the end": "?move=18",
    }


def test_with_three_players_each_chance_stands_under_its_name(player):
    player.start(seat3="human", name3="Cy")
    for face in (2, 3, 4):
        player.score(face)
    player.score(*[6] * 15)
    rows = player.open("/review").rows(GRAPH)
    assert rows[0][5:] == [f"{name}’s chance after it" for name in ("Ada", "Bo", "Cy")]
    ada, bo, cy = (int(each[:-1]) for each in rows[-1][5:])
    assert ada > 90 > 10 > bo >= cy


def test_the_dice_are_counted_for_the_player_who_threw_them(played):
    page, card = played.open("/review"), ".seat-2:has(.chart)"
    assert page.texts(f"{card} > p") == [
        "Busts: 1 in 7 rolls, where fair dice average 1.2.",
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
    links = [f"/games/{token_of(each)}" for each in (whole, whole.without_first(25))]
    tables = [player.open(link).rows(GRAPH)[1:] for link in links]
    assert (tables[1][0][0], tables[1]) == ("26", tables[0][25:])
    sheets = [spreadsheet(player, f"{link}/moves.csv") for link in links]
    assert (sheets[1][0]["move"], sheets[1]) == ("26", sheets[0][25:])
    replays = [player.open(link, move=40).texts(".scene, .panel") for link in links]
    assert replays[0] == replays[1]
    totals = player.open(links[0], move=25).texts(".seat__total b")
    notice = player.open(links[1]).words(".notice")
    assert f"starts after move 25, with totals of {', '.join(totals)}." in notice


def test_the_moves_luck_adds_up_to_each_players_own_with_three_seats(player):
    player.start(seat3="human")
    player.score(6, 5)
    luck = sum(float(row["luck"]) for row in spreadsheet(player, "/review/moves.csv"))
    assert luck == pytest.approx(player.open("/review").numbers("data-luck")[0], abs=1e-6)
