import pytest

SIX = {f"seat{n}": "human" for n in range(1, 7)}


def test_a_first_visit_is_one_press_from_a_game(player):
    page = player.open()
    assert page.select_one("dialog[open]")
    assert page.words(".menu__line").startswith("Roll for points.")
    assert [(box["value"], box["placeholder"]) for box in page.select("#name1, #name2")] == [
        ("", "Player 1"),
        ("", "Player 2"),
    ]
    assert not page.select("details[open]")
    assert page.texts(".mode__name")[:3] == [
        "People on this phone",
        "Someone on another phone",
        "Gentle",
    ]
    board = player.press("/setup")
    assert (board.names, board.totals, board.active) == (["Player 1", "Player 2"], [0, 0], 1)
    assert board.words(".goal") == "Classic · Goal 100"


@pytest.mark.parametrize(
    ("typed", "goal"), [("50", 50), ("73", 73), ("250", 250), (" 75 ", 75), ("٧٥", 75), ("075", 75)]
)
def test_any_whole_goal_in_range_is_taken(player, typed, goal):
    assert player.start(goal=typed).words(".goal b") == str(goal)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name1": " "}, "Player 1’s name: Enter a name."),
        ({"name2": "x" * 25}, "Player 2’s name: Use at most 24 characters. This name has 25."),
        ({"name2": " a DA"}, "Player 2’s name: This is the same as Player 1’s name."),
        ({"name2": "\u200b", "seat2": "easy"}, "Player 2’s name: This name is invisible."),
        ({"seat2": "empty"}, "Seat 2: A game needs at least two players."),
        ({"seat1": "easy", "seat2": "perfect"}, "Seat 1: At least one player must be human."),
        ({"seat3": "wizard"}, "Seat 3: Not a valid choice."),
        ({"rules": "chess"}, "Rules: Not a valid choice."),
        ({"first": "me"}, "Who starts: Not a valid choice."),
        ({"start2": "100"}, "Player 2 starts on: Use a whole number from 0 to 99."),
        ({"bust": "7"}, "The face that busts: Use a whole number from 1 to 6."),
        ({"coach": "maybe"}, "Coach: Send “y”"),
        ({"rules": "doubles", "penalties": "custom", "double6": "251"}, "Double 6 costs: Use a"),
        *(
            ({"goal": goal}, "Goal: Use a whole number from 20 to 250.")
            for goal in ("19", "251", "1e2", "1_00", "99.5", "-60", "²", "9" * 5000)
        ),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_refusal_names_the_field_and_the_cause_and_leaves_the_game_alone(player, fields, message):
    player.start()
    player.roll(4)
    cookie = player.cookie
    page = player.start(**fields)
    assert page.status == 422
    assert message in page.words(".error-summary")
    assert page.select_one(page.select_one(".error-summary a")["href"])
    assert player.cookie == cookie


FULL = {
    "name1": "<i>Ada</i> & co",
    "name2": "שרה",
    "name3": "",
    "seat3": "easy",
    "rules": "doubles",
    "goal": "123",
    "penalties": "custom",
    "double1": "7",
    "double6": "0",
    "single1": "y",
    "first": "rotate",
    "coach": "y",
}


def test_a_refusal_keeps_all_that_was_typed(player):
    typed = FULL | {"name2": "  " + "x" * 30, "double1": "999"}
    page = player.start(**typed)
    assert page.menu_fields().items() >= typed.items()
    assert page.select_one("details").get("open") is not None


def test_settings_shows_the_current_values_and_cancel_returns_to_the_game(player):
    player.start(**FULL)
    player.roll((2, 3))
    page = player.open("/setup")
    assert page.menu_fields().items() >= FULL.items()
    assert player.open(page.select_one("#cancel")["href"]).turn_totals == [5, 0, 0]


def test_complete_starts_afresh_and_keeps_the_tally(player):
    player.start(goal="50")
    player.win()
    page = player.start(goal="60")
    assert (page.totals, page.numbers("data-wins")) == ([0, 0], [1])


def test_hidden_options_cannot_block_the_form(player):
    assert (
        player.start(rules="big", penalties="custom", double1="999", bust="9", start5="x").status
        == 200
    )


def test_six_play_and_empty_seats_close_up(player):
    assert len(player.start(**SIX).names) == 6
    assert player.start(seat2="empty", seat5="human", name5="Eve").names == ["Ada", "Eve"]


def test_a_computer_needs_no_name(player):
    assert player.start(seat2="easy", name2=" ", seat3="easy").names[1:] == [
        "Easy Pig",
        "Easy Pig 2",
    ]


def test_names_stay_text_on_every_page(player):
    player.start(name1="<script>{{7*7}}\"'&", seat2="easy")
    player.roll(3)
    player.hold()
    for path in ("/", "/setup", "/history", "/review", "/review?move=1"):
        page = player.open(path)
        assert "<script>{{7*7}}\"'&" in page.words()
        assert not page.select("body script")


def test_the_start_rotates_or_falls_at_random(player):
    player.start(first="rotate", seat3="human")
    assert [player.page.active] + [player.press("/new").active for _ in range(3)] == [1, 2, 3, 1]
    player.start(first="random")
    assert {player.press("/new").active for _ in range(40)} == {1, 2}


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({}, ["Classic", "Player 1 starts"]),
        ({"bust": "6", "first": "random"}, ["Classic", "A 6 busts", "A random player starts"]),
        ({"start2": "9", "coach": "y"}, ["Classic", "Player 1 starts", "Head starts"]),
        (
            {"rules": "doubles", "single1": "y", "first": "rotate"},
            ["Doubles", "Penalties: Standard", "A single 1 busts too", "Take turns to start"],
        ),
    ],
)
def test_the_folded_house_rules_are_summed_up_in_a_line(player, fields, line):
    player.start(**fields)
    page = player.open("/setup")
    assert page.texts(".house:not([open]) .house__line > :not([hidden])") == line


def test_the_menu_warns_of_the_starters_edge_in_doubles(player):
    assert "the starter wins 63.7% of games" in player.open().words(".choices__more")
