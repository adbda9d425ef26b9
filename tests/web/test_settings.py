"""Save keeps the game, and Complete keeps the wins."""

import pytest


@pytest.fixture
def table(player):
    """Ada has won once. Now she has 11, Bo has 5, and Cy is on a turn total of 4."""
    player.start(goal="50", seat3="human", name3="Cy")
    player.win()
    player.press("/new")
    player.score(6, 5)
    player.score(5)
    player.roll(4)
    return player


def standing(page):
    return list(zip(page.names, page.totals, page.turn_totals, page.wins, strict=True))


ADA, BO, CY = ("Ada", 11, 0, 1), ("Bo", 5, 0, 0), ("Cy", 0, 4, 0)


def test_enter_presses_save_and_complete_says_what_it_does(table):
    page = table.open("/setup")
    assert page.select_one("dialog button")["formaction"] == "/players"
    assert page.texts(".menu__actions button") == ["Save", "Complete Starts a new game"]


@pytest.mark.parametrize(
    ("changes", "after", "turn"),
    [
        ({"name1": "Adah", "coach": "y"}, [("Adah", 11, 0, 1), BO, CY], "Cy"),
        ({"seat2": "easy", "start2": "30"}, [ADA, ("Easy Pig", 5, 0, 0), CY], "Cy"),
        ({"name1": "Bo", "name2": "Ada"}, [BO, ADA, CY], "Cy"),
        ({"name1": "Cy", "name3": "Di"}, [CY, BO, ("Di", 0, 0, 0)], "Cy"),
        ({"name2": "Di", "new2": "y"}, [ADA, ("Di", 0, 0, 0), CY], "Cy"),
        ({"name1": "Di", "new1": "y"}, [("Di", 0, 0, 0), BO, CY], "Cy"),
        ({"new1": "y"}, [ADA, BO, CY], "Cy"),
        ({"seat5": "human", "name5": "Di", "start5": "8"}, [ADA, BO, CY, ("Di", 8, 0, 0)], "Cy"),
        ({"seat2": "empty"}, [ADA, CY], "Cy"),
        ({"seat1": "empty"}, [BO, CY], "Cy"),
        ({"seat3": "empty"}, [ADA, BO], "Ada"),
        ({"seat3": "empty", "seat4": "human"}, [ADA, BO, ("Player 4", 0, 0, 0)], "Player 4"),
        ({"reset": "y"}, [("Ada", 11, 0, 0), BO, CY], "Cy"),
    ],
    ids=str,
)
def test_save_keeps_totals_the_turn_and_wins(table, changes, after, turn):
    page = table.from_the_menu("/players", **changes)
    assert (standing(page), page.words("h1")) == (after, f"{turn}’s turn")
    assert bool(page.select(".coach")) == ("coach" in changes)
    assert table.open("/review").status == 200


def test_a_computer_that_takes_over_finishes_the_turn_and_can_hand_it_back(table):
    table.dice.will_show(6)
    assert table.from_the_menu("/players", seat3="easy").totals == [11, 5, 10]
    assert table.from_the_menu("/players", seat3="human", name3="Cy").totals == [11, 5, 10]
    table.hold()
    assert table.hold().words("h1") == "Cy’s turn"


def test_a_computer_keeps_the_seats_total_but_not_the_name_or_the_wins(table):
    assert standing(table.from_the_menu("/players", seat1="easy"))[0] == ("Easy Pig", 11, 0, 0)
    assert standing(table.from_the_menu("/players", seat1="human", name1="Ada"))[0] == ADA


def test_each_level_of_computer_has_wins_of_its_own(player):
    player.start(goal="50", seat2="easy", name2="", start2="45")
    assert player.hold(then=[6]).wins == [0, 1]
    assert player.from_the_menu("/setup", seat2="steady").wins == [0, 0]
    assert player.from_the_menu("/setup", seat2="human", seat3="easy").wins == [0, 0, 1]


def test_a_rename_reaches_the_earlier_games(table):
    table.from_the_menu("/players", name1="Adah")
    assert table.open("/games").texts("a[data-game] > b") == ["Adah wins!"]


def test_a_player_who_comes_back_has_their_total_and_their_wins(table):
    table.from_the_menu("/players", seat1="empty")
    table.roll(2)
    assert standing(table.from_the_menu("/players", seat3="human", name3="ada"))[2][1:] == ADA[1:]


@pytest.mark.parametrize("action", ["/players", "/setup"])
def test_an_empty_name_is_a_default_that_nobody_else_has(player, action):
    player.start(name1="", name2="", seat3="human")
    assert player.from_the_menu(action, seat1="empty").names == ["Player 2", "Player 3"]
    promised = [each["placeholder"] for each in player.open("/setup").select("[placeholder]")]
    assert player.page.words("[for=start3]") == f"{promised[2]} starts on"
    names = player.from_the_menu(action, seat3="human").names
    assert (names, len(set(names))) == (promised[:3], 3)


@pytest.mark.parametrize("typed", ["Easy Pig", "Easy Pig 2", "Player 2"])
def test_a_name_that_nobody_typed_never_clashes(player, typed):
    player.start(name2="", seat3="easy", seat4="easy")
    page = player.from_the_menu("/players", seat5="human", name5=typed)
    assert (len(set(page.names)), page.names[4]) == (5, typed)


def test_a_late_arrivals_total_is_no_head_start(table):
    table.from_the_menu("/players", seat4="human", start4="20")
    assert table.press("/new").totals == [0, 0, 0, 0]


def test_a_head_start_follows_its_player_to_another_seat_unless_another_is_typed(player):
    player.start(seat3="human", name3="Cy", start1="5", start2="9")
    player.from_the_menu("/players", name1="Bo", name2="Ada", start3="7")
    assert player.press("/new").totals == [9, 5, 7]


def test_a_mistaken_leave_is_offered_back_and_leaves_no_trace(table):
    assert table.from_the_menu("/players", seat1="empty").words(".stake__caption") == (
        "The game goes on."
    )
    assert table.page.words("[action='/resume']") == "Undo the change of players"
    assert standing(table.press("/resume")) == [ADA, BO, CY]
    assert "leaves" not in table.open("/history").words()
    table.open()
    assert table.win().wins == [1, 0, 1]
    assert len(table.open("/games").select("a[data-game]")) == 2  # The two that were won.


@pytest.mark.parametrize("is_over", [False, True])
def test_wins_that_were_reset_come_back_with_one_press(table, is_over):
    wins = (table.win() if is_over else table.page).wins
    page = table.from_the_menu("/players", reset="y")
    assert (page.wins, page.words("[action='/resume']")) == ([0, 0, 0], "Bring the wins back")
    assert table.press("/resume").wins == wins


def test_a_join_after_a_win_starts_the_next_game(player):
    player.start(goal="50")
    player.win()
    page = player.from_the_menu("/players", seat3="human")
    assert (page.totals, page.wins) == ([0, 0, 0], [1, 0, 0])


def test_a_leave_that_is_sent_twice_removes_one_player(table):
    form = table.open("/setup").menu_fields() | {"seat1": "empty"}
    table.send("/players", form)
    assert standing(table.send("/players", form)) == [BO, CY]


@pytest.mark.parametrize("changes", [{"goal": "60"}, {"rules": "big"}, {"bust": "6"}], ids=str)
def test_save_refuses_other_rules_and_keeps_what_was_typed(table, changes):
    cookie = table.cookie
    page = table.from_the_menu("/players", name1="Adah", **changes)
    assert (page.status, table.cookie) == (422, cookie)
    assert "needs a new game" in page.words(".error-summary")
    assert page.menu_fields().items() >= (changes | {"name1": "Adah"}).items()


@pytest.mark.parametrize(
    ("changes", "wins"),
    [
        ({"name1": "Kim", "name2": "Lee"}, [0, 0, 0]),
        ({"name1": "Bo", "name2": "ada"}, [0, 1, 0]),
        ({"name1": "Di", "seat4": "human", "name4": "Ada"}, [0, 0, 0, 1]),
        ({"seat1": "empty"}, [0, 0]),
        ({"reset": "y"}, [0, 0, 0]),
    ],
    ids=str,
)
def test_wins_follow_the_player_through_complete(table, changes, wins):
    assert table.from_the_menu("/setup", goal="60", **changes).wins == wins


def test_rotate_keeps_rotating_through_complete(player):
    starters = [player.start(first="rotate", seat3="human").active]
    for _ in range(3):
        player.roll(2)
        starters.append(player.from_the_menu("/setup").active)
    assert starters == [1, 2, 3, 1]


@pytest.mark.parametrize("action", ["/setup", "/players"])
@pytest.mark.parametrize(
    "changes",
    [{"coach": "y"}, {"seat1": "empty"}, {"seat4": "human"}, {"name1": "Cy", "name3": "Ada"}],
)
def test_changing_the_settings_skips_nobodys_start(player, action, changes):
    player.start(goal="50", first="rotate", seat3="human", name3="Cy")
    player.win()
    assert player.press("/new").words("h1") == "Bo’s turn"
    assert player.from_the_menu(action, **changes).words("h1") == "Bo’s turn"


def test_someone_who_comes_back_does_not_take_the_shown_starters_turn(player):
    player.start(first="rotate", seat3="easy")
    player.from_the_menu("/setup", seat3="empty")
    player.press("/new")
    assert player.press("/new").words("h1") == "Ada’s turn"
    assert player.from_the_menu("/setup", seat3="easy").select(".turns") == []


def test_a_link_fills_the_menu_in_and_changes_nothing_until_complete(table):
    cookie = table.cookie
    page = table.open("/setup?rules=two-dice&goal=60&seat2=steady.")
    assert (page.status, table.cookie, page.select("#save")) == (200, cookie, [])
    page = table.send("/setup", page.menu_fields())
    assert (page.names, page.words(".goal")) == (["Ada", "Steady Pig"], "Two-Dice · Goal 60")
    assert "from 20 to 250" in table.open("/setup?goal=5").words(".error-summary")


@pytest.mark.parametrize(
    "settings",
    [
        {"bust": "6", "start2": "9", "first": "rotate", "coach": "y", "seat3": "easy"},
        {"rules": "doubles", "penalties": "custom", "double1": "0", "single1": "y", "goal": "70"},
    ],
)
def test_the_menus_link_carries_every_setting_and_no_name(player, settings):
    link = player.from_the_menu("/setup/link", name1="Ada", **settings).select_one("#link")["value"]
    assert "Ada" not in link
    assert player.open(link).menu_fields().items() >= settings.items()
