"""A practice game has a board of its own, and never touches the running game."""

import pytest

from tests.support.old_formats import SHELF_LENGTH, full_old_shelf
from tests.support.player import BY_SCRIPT, COOKIE, Player

BOARD = "/practice/game"


def play_from(player, move, game="/review"):
    player.open(game, move=move)
    return player.press("/practice/play")


def practise(player, *rolls):
    player.dice.will_show(*rolls)
    for _ in rolls:
        player.press(f"{BOARD}/roll")
    return player.page


@pytest.fixture
def midway(player):
    """Ada has won once, and now has 11. Bo is on a turn total of 4."""
    player.start(goal="50")
    player.win()
    player.press("/new")
    player.score(6, 5)
    player.roll(4)
    return player


def test_a_whole_practice_game_leaves_the_running_one_and_its_open_form_alone(midway):
    board, cookie = midway.page, midway.cookie
    page = play_from(midway, 2)
    assert (page.totals, page.turn_totals, page.wins) == ([0, 0], [11, 0], [0, 0])
    practise(midway, *[6] * 7)
    page = midway.press(f"{BOARD}/hold")
    assert (page.words("h1"), page.wins) == ("Ada wins!", [0, 0])
    assert "This is a practice game" in page.words()
    assert midway.follow(".tools a:contains('Leave practice')").words("main") == board.words("main")
    assert midway.cookie == cookie
    midway.page = board
    assert midway.score(*[6] * 8).wins == [1, 1]
    rows = midway.open("/games").texts("a[data-game]")
    assert ["Practice from a chosen position" in row for row in rows] == [False, True, False]


@pytest.mark.parametrize("headers", [{}, BY_SCRIPT], ids=["form", "script"])
def test_no_button_of_the_practice_board_writes_the_running_games_cookie(midway, headers):
    play_from(midway, 1)
    midway.dice.will_show(3)
    for button in ("roll", "hold", "undo", "coach", "coach/quiet", "new"):
        form = midway.open(BOARD).hidden_fields(f"{BOARD}/{button}")
        response = midway.client.post(f"{BOARD}/{button}", data=form, headers=headers)
        written = [each.partition("=")[0] for each in response.headers.getlist("Set-Cookie")]
        assert (written, response.location) == (["pig_games"], None if headers else BOARD)
    assert all(form["action"].startswith(BOARD) for form in midway.open(BOARD).select("form"))


def test_both_games_can_be_played_by_turns(midway):
    play_from(midway, 1)
    practise(midway, 2)
    midway.open()
    assert midway.roll(5).turn_totals == [0, 9]
    midway.press("/new")
    midway.open(BOARD)
    assert practise(midway, 3).turn_totals == [11, 0]


def test_a_form_from_one_board_does_nothing_on_the_other(midway):
    real, practice = midway.page.hidden_fields("/hold"), play_from(midway, 1)
    page = midway.send(f"{BOARD}/hold", real)
    assert ("out of date" in page.words(".notice"), page.turn_totals) == (True, [6, 0])
    page = midway.send("/hold", practice.hidden_fields(f"{BOARD}/hold"))
    assert ("out of date" in page.words(".notice"), page.turn_totals) == (True, [0, 4])


def test_try_again_goes_back_to_the_position_with_other_dice(midway):
    stamps = {midway.page.stamp, play_from(midway, 2).stamp}
    for _ in range(25):
        assert practise(midway, 3).texts(".tools button")[0] == "Try again"
        page = midway.press(f"{BOARD}/new")
        assert (page.turn_totals, page.stamp in stamps) == ([11, 0], False)
        stamps.add(page.stamp)
    rows = midway.open("/games").texts("a[data-game]")
    assert ["Practice" in row for row in rows] == [True, True, False]


def test_a_double_press_starts_one_game_which_is_listed_once_somebody_has_moved(midway):
    form = midway.open("/review", move=1).hidden_fields("/practice/play")
    for _ in range(2):
        midway.send("/practice/play", form)
    assert len(midway.open("/games").select("a[data-game]")) == 1
    midway.open(BOARD)
    practise(midway, 2)
    assert len(midway.open("/games").select("a[data-game]")) == 2


def test_its_rules_its_review_and_its_language_switch_lead_back_to_it(app, midway):
    other = Player(app)
    other.start(rules="two-dice", goal="77", name1="Cy")
    other.roll((2, 3))
    play_from(midway, 1, other.open("/review").select_one("a[data-share]")["href"])
    assert midway.follow(".tools a[href*=rules]").texts(".steps__points")[-1] == "77"
    assert midway.follow("#play").names == ["Cy", "Bo"]
    assert midway.follow(".tools a:contains('History and review')").words("h1") == "Game review"
    assert midway.follow("#play").names == ["Cy", "Bo"]
    link = midway.page.select_one("a[lang=es]")["href"]
    assert (midway.open(link)["lang"], midway.page.names) == ("es", ["Cy", "Bo"])


def test_its_history_is_its_own_and_each_of_its_pages_says_practice(midway):
    assert "Practice" not in midway.page.words("#top")
    play_from(midway, 1)
    assert "Practice" in midway.press(f"{BOARD}/hold").words("#top")
    page = midway.open(f"{BOARD}/history")
    assert page.texts(".turns > li p") == ["Ada holds 6, for a total of 6"]
    assert "Practice" in page.words("#top")
    assert page.rows(".standings")[1][:2] == ["Ada", "6"]


def test_carrying_on_an_earlier_try_happens_on_the_practice_board(midway):
    cookie = midway.cookie
    play_from(midway, 1)
    practise(midway, 2)
    link = midway.client.get(f"{BOARD}/review").location
    practise(midway, 3)
    midway.press(f"{BOARD}/new")
    assert "your own is kept" not in midway.open(link).words()
    assert midway.press("/resume").turn_totals == [11, 0]
    assert (practise(midway, 4).turn_totals, midway.cookie) == ([15, 0], cookie)


def test_a_visitor_with_no_game_can_practise_against_a_computer(app, player):
    player.start(seat2="easy")
    player.roll(5)
    link, visitor = player.open("/review").select_one("a[data-share]")["href"], Player(app)
    play_from(visitor, 1, link)
    visitor.dice.will_show(6, 4)
    page = visitor.press_by_script(f"{BOARD}/hold")
    assert (page.totals, len(page.select("template[data-ms]"))) == ([5, 10], 3)
    assert visitor.client.get_cookie(COOKIE) is None


def test_a_forgotten_practice_game_says_so_and_no_press_reaches_the_running_one(midway):
    form = play_from(midway, 1).hidden_fields(f"{BOARD}/roll")
    midway.open("/forget?only=earlier")
    midway.press("/forget")
    page = midway.send(f"{BOARD}/roll", form)
    assert (page.status, page.words("h1")) == (404, "No practice game is open")
    assert midway.follow("#play").turn_totals == [0, 4]


def test_practice_goes_on_within_the_budget_when_the_earlier_games_are_full(midway):
    full, cookie = full_old_shelf("two-dice", 2, 250)
    assert len(full) < 20
    midway.client.set_cookie("pig_games", cookie)
    play_from(midway, 1)
    assert practise(midway, 2, 3, 4, 5).turn_totals == [20, 0]
    assert len(midway.client.get_cookie("pig_games").value) <= SHELF_LENGTH
    assert len(midway.open("/games").select("a[data-game]")) >= len(full)


def test_earlier_games_show_each_persons_accuracy_and_leave_practice_out(player):
    player.start(seat3="easy")
    player.roll(6, 6, 1)
    player.hold(then=[1])
    player.press("/new")
    player.hold()
    player.press("/new")
    expected = [["Ada", "50", "100, 0"], ["Bo", "0", "0"]]
    assert player.open("/games").rows(".accuracy")[1:] == expected
    play_from(player, 0, player.page.select_one("a[data-game]")["href"])
    player.press("/practice/game/hold")
    assert player.open("/games").rows(".accuracy")[1:] == expected
    assert len(player.page.select("a[data-game]")) == 3
