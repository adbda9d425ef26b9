import pytest


def test_a_whole_classic_game(player):
    player.start(goal="50")
    page = player.roll(6, 5)
    assert (page.turn_totals, page.active) == ([11, 0], 1)
    assert [each["alt"] for each in page.select('[data-last-roll="5"] img')] == ["5"]
    assert page.words("title") == "Ada rolls a 5: turn total 11. Ada’s turn. · Pig"

    page = player.hold()
    assert (page.totals, page.words("h1")) == ([11, 0], "Bo’s turn")
    assert not page.select("[data-last-roll]")

    page = player.roll(4, 1)
    assert "Rolled a 1: Bo loses 4 from this turn." in page.words('[data-last-roll="1"]')

    assert player.roll(6, 6, 6, 6, 6, 6).words("[action='/hold']") == "Hold"
    assert player.roll(3).words("[action='/hold']") == "Hold and win"
    page = player.hold()
    assert (page.totals, page.winner, page.active) == ([50, 0], 1, None)
    assert [form["action"] for form in page.select(".moves form")] == ["/new"]
    assert page.select_one('a.offer[href="/review"]')


@pytest.mark.parametrize(
    ("rules", "rolls", "total"),
    [
        ("doubles", [(1, 6), (1, 2), (5, 5), (5, 5), (5, 5), (6, 5)], 51),
        ("two-dice", [(6, 6)] * 4 + [(2, 2)], 52),
        ("big", [(1, 1), (5, 5), (2, 3)], 50),
    ],
)
def test_a_whole_game_with_two_dice(player, rules, rolls, total):
    player.start(rules=rules, goal="50")
    assert player.hold().active == 2
    page = player.score(*rolls)
    assert (page.totals, page.winner) == ([0, total], 2)


@pytest.mark.parametrize(
    ("held", "rolls", "message", "total"),
    [
        (
            5,
            [(6, 5), (4, 3), (2, 3), (6, 6)],
            "Double 6: Ada loses 23 from this turn and 40 from the total.",
            10,
        ),
        (1, [(2, 3), (6, 6)], "Double 6: Ada loses 5 from this turn and 10 from the total.", 0),
        (5, [(1, 1)], "Double 1: Ada loses 50 from the total.", 0),
        (0, [(1, 1)], "Double 1: Ada loses only the turn.", 0),
    ],
)
def test_a_bust_says_exactly_what_was_lost_until_the_next_move(player, held, rolls, message, total):
    player.start(rules="doubles")
    player.score(*[(5, 5)] * held)
    player.hold()
    player.roll(*rolls)
    page = player.open()
    assert message in page.words(".stage")
    assert page.totals == [total, 0]
    assert message not in player.roll((2, 2)).words(".stage")


@pytest.mark.parametrize("action", ["/roll", "/hold"])
def test_the_server_refuses_moves_after_a_win(player, action):
    player.start(goal="50")
    page = player.send(action, player.win().hidden_fields("/new"))
    assert (page.totals, page.numbers("data-wins")) == ([50, 0], [1])
    assert "This game is over" in page.words(".notice")


def test_new_game_keeps_names_settings_and_tally_and_clears_the_rest(player):
    player.start(goal="50")
    for _ in range(2):
        player.win()
        player.press("/new")
    player.roll(3)
    page = player.press("/new")
    assert (page.names, page.totals, page.turn_totals) == (["Ada", "Bo"], [0, 0], [0, 0])
    assert (page.words(".goal b"), page.numbers("data-wins")) == ("50", [2])
    assert not page.select(".turns, [data-last-roll]")


def test_the_board_shows_the_latest_turns_and_the_history_shows_all(player):
    player.start()
    for face in range(2, 7):
        player.score(face)
    player.roll(2)
    latest = [each.text for each in player.page.select(".turns > li > p")]
    assert latest[0] == "Ada holds 6, for a total of 12"
    history = [each.text for each in player.open("/history").select(".turns > li > p")]
    assert history[2:] == [*reversed(latest), "Bo is still rolling"]


def test_a_right_to_left_name_cannot_reorder_a_sentence(player):
    player.start(name1="שרה")
    assert player.roll(4).words(".stake .unseen").startswith("\u2068שרה\u2069 rolls a 4")


def test_the_rules_page_is_written_from_the_rule_data(player):
    player.start(
        rules="doubles", penalties="custom", double1="13", double6="0", single1="y", goal="77"
    )
    page = player.open("/rules")
    assert "77 points" in page.words(".steps")
    assert [each.text for each in page.select("main > .panel li")] == [
        "Rolling a single 1 or double 6 is a bust: you lose the turn total. "
        "The chance is 11 in 36.",
        "Rolling double 1 is a bust: you lose the turn total, and 13 from your total. "
        "The chance is 1 in 36.",
        "Any other roll adds the sum of the dice.",
    ]
    assert "Double 1 adds 25. Double 2 adds 8." in page.words()


@pytest.mark.parametrize("path", ["/history", "/review", "/review/moves.csv"])
def test_pages_about_a_game_lead_to_the_menu_when_there_is_none(player, path):
    assert player.open(path).words("h1") == "Let’s play Pig"
