import csv
import re

import pytest

from tests.support.player import Player


@pytest.fixture
def finished(player):
    """Ada holds far too early, Bo busts on a right roll, and Ada wins."""
    player.start(goal="50")
    player.score(2)
    player.roll(6, 6, 6, 1)
    player.score(*[6] * 8)
    return player


def test_the_review_tells_the_story_and_balances(finished):
    page = finished.open("/review")
    story = page.words(".lead")
    assert story.startswith("Ada won with 50, in 2 turns. The dice were kindest to Ada.")
    assert "The game turned on move 6. Rolled a 1: Bo loses 18" in page.words(".summary")
    start, luck, cost = (page.numbers(f"data-{name}") for name in ("start", "luck", "cost"))
    assert start == [0.54615084, 0.45384916]
    assert start[0] + luck[0] - cost[0] + cost[1] == pytest.approx(1, abs=1e-7)
    assert (luck[1], cost[1]) == (-luck[0], 0)
    assert len(page.select(".chart__plot .chart__cross svg")) == 1
    assert page.select(".chart__plot .chart__triangle svg")
    assert "Busts: 1 in 4 rolls, where fair dice average 0.7" in page.words()


def test_a_costly_decision_opens_in_the_lab_and_on_the_board(finished):
    decision = finished.open("/review").select_one(".decision")
    assert "Blunder. Ada held with 2 at stake" in decision.text
    board, lab = (link["href"] for link in decision.select("a"))
    assert lab == "/strategy?rules=classic&goal=50&score=0&opponent=0&turn=2"
    assert finished.open(board).turn_totals == [2, 0]


def test_stepping_through_visits_every_move(finished):
    page, seen = finished.open("/review", move=0), []
    while link := page.select_one("a[rel=next]"):
        page = finished.open(link["href"])
        seen.append(page.turn_totals)
    assert seen[:4] == [[2, 0], [0, 0], [0, 6], [0, 12]]
    assert (len(seen), page.winner) == (15, 1)
    assert "Choose a move from 0 to 15" in finished.open("/review", move=16).words()


def test_a_game_with_no_moves_offers_none_to_choose_from(player):
    player.start()
    words = player.open("/review", move=3).words()
    assert "Nobody has moved yet." in words
    assert "Choose a move" not in words


@pytest.mark.parametrize("third", ["empty", "human"])
def test_a_game_with_no_moves_has_a_review(player, third):
    player.start(seat3=third)
    assert "Nobody has moved yet" in player.open("/review").words(".lead")


def test_three_players_get_estimates_that_are_called_so_and_have_no_decimals(player):
    player.start(seat3="human")
    player.score(5)
    player.roll(1)
    page = player.open("/review")
    assert "all chances here are estimates" in page.words(".lead + .hint")
    assert page.texts("[data-review-seat] h3") == ["Ada", "Bo", "Player 3"]
    assert len(page.select(".summary .chart__plot .chart__line")) == 3
    assert "By our estimate" in page.words(".decision")
    figures = " ".join(page.texts("[data-review-seat], .summary .chart"))
    assert not re.search(r"\d\.\d+(%| |$)", figures)


def test_a_link_opens_under_any_key_and_leaves_the_visitors_game_alone(finished, make_app):
    own = finished.open("/review")
    link = own.select_one("a[data-share]")["href"]
    assert "names" in own.words(".share")
    visitor = Player(make_app(SECRET_KEY="another deployment"))
    assert "pig_game" not in str(visitor.client.get(link).headers)
    visitor.start(name1="Cy")
    cookie = visitor.cookie
    assert visitor.open(link).numbers("data-luck") == own.numbers("data-luck")
    assert visitor.cookie == cookie


def download(player):
    response = player.client.get("/review/moves.csv")
    assert response.data.startswith(b"\xef\xbb\xbf")
    assert response.content_type == "text/csv; charset=utf-8"
    return list(csv.DictReader(response.data.decode("utf-8-sig").splitlines()))


def test_the_spreadsheet_has_a_row_for_each_move(finished):
    rows = download(finished)
    assert len(rows) == 15
    assert list(rows[5].values())[:11] == [
        "6",
        "2",
        "Bo",
        "roll",
        "1",
        "",
        "bust",
        "0",
        "18",
        "0",
        "0",
    ]
    assert (rows[1]["grade"], rows[-1]["total"]) == ("blunder", "50")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+1", "-A1", "@SUM(A1)", "\uff1d1", "007", "true")
        ),
        *((name, name) for name in ('Ann, "the" pig', "שרה", "🐷")),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(player, name, cell):
    player.start(name1=name, seat3="human")
    player.hold()
    assert download(player)[0]["player"] == cell


@pytest.mark.parametrize("name", ["Bob ;)", "a;=1+1", "a =1+1", 'a";=1+1'])
def test_every_text_cell_is_quoted_and_no_number_is(player, name):
    player.start(name1=name)
    player.hold()
    lines = player.client.get("/review/moves.csv").data.decode("utf-8-sig").splitlines()
    headings, row = csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC)  # Unquoted text raises.
    assert row[:7] == [1, 1, name, "hold", "", "", "hold"]
    assert (len(row), row[-1]) == (len(headings), "blunder")
