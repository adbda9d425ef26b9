"""The board's words and pictures, in worked cases."""

import pytest


def test_each_box_shows_its_own_players_figures(player):
    player.start(goal="50", seat3="easy", name3="")
    player.win()
    player.press("/new")
    player.score(6, 5)
    page = player.roll(4, 3)
    assert page.texts(".seat") == [
        "Ada Total 11 1 win",
        "Bo Total 0 Turn total +7",
        "Easy Pig Total 0 Computer: easy",
    ]
    bars = [(each.get("x"), each["width"]) for each in page.select(".seat__bar rect")]
    assert bars[:4] == [(None, "11"), ("11", "0"), (None, "0"), ("0", "7")]
    assert page.words("#announcer") == "Bo rolls a 3: turn total 7. Bo’s turn."


def test_a_hold_sends_its_points_flying_and_only_a_bust_stings(player):
    player.start()
    player.score(6)
    player.hold()
    page = player.score(5)
    assert (page.texts(".seat__change--banked"), page.texts(".seat--stung")) == (["+5"], [])
    page = player.roll(1)
    assert (page.texts(".seat__change--banked"), page.texts(".seat--stung bdi")) == ([], ["Bo"])


@pytest.mark.parametrize(
    ("rolls", "sentence", "row"),
    [
        ([(2, 3)], "Ada rolls 2 and 3: turn total 5.", "Ada is still rolling"),
        ([(2, 3), (4, 4)], "Ada rolls double 4 for 16: turn total 21.", "Ada is still rolling"),
        (
            [(2, 3), (4, 1)],
            "Rolled 4 and 1: Ada loses 5 from this turn.",
            "Ada loses 5 from this turn",
        ),
    ],
)
def test_a_roll_is_told_with_its_own_faces_and_points(player, rolls, sentence, row):
    player.start(rules="big")
    assert sentence in player.roll(*rolls).texts(".stage p")
    page = player.open("/history")
    assert page.words(".turns p") == row
    assert page.texts(".turns ol li") == [f"{one}+{other}" for one, other in rolls]


def test_a_turn_with_a_penalty_names_both_losses(player):
    player.start(rules="doubles")
    player.score(*[(5, 5)] * 5)
    player.hold()
    page = player.roll((1, 2), (6, 6))
    row = "Ada loses 3 from this turn and 40 from the total, which leaves 10"
    assert page.words(".turns p") == row


def test_the_history_names_the_rules_and_the_winner(player):
    player.start(goal="50")
    player.win()
    page = player.open("/history")
    assert page.words(".lead").startswith("Ada won with 50")
    assert page.words(".review__title p").startswith("Classic to 50")
    assert page.words("details[open] .turns p") == "Ada holds 50 and wins with 50"


def test_the_coachs_button_says_what_it_will_do(player):
    assert player.start().words("[action='/coach']") == "Show coach"
    assert player.press("/coach").words("[action='/coach']") == "Hide coach"


@pytest.mark.parametrize(
    ("third", "regret"),
    [
        ("empty", "From there, rolling wins 53.1% of games and holding wins 46.9%."),
        ("human", "By our estimate, rolling wins 37% of games from there and holding wins 30%."),
    ],
)
def test_the_coach_gives_decimals_only_where_they_are_exact(player, third, regret):
    player.start(coach="y", seat3=third)
    assert player.hold().words(".coach__regret") == (
        "One for next time, Ada: at 0 it was better to roll. "
        f"A pass gives the whole turn away. {regret}"
    )


def test_how_to_play_gives_each_rule_sets_own_figures(player):
    page = player.open("/rules")
    assert page.rows(".outcomes")[1] == ["Result", "Bust", "+2", "+3", "+4", "+5", "+6"]
    assert page.rows(".panel:last-child")[2] == ["2", "+3", "+4", "+5", "+6", "+7", "Bust"]
    best_holds = [each.split()[-1] for each in page.texts("main .hint")]
    assert best_holds == ["20.", "119.", "19.", "27.", "14."]
    assert page.texts(".hint + ul li")[:3] == [
        "Light: Double 1 costs 40, double 6 costs 20.",
        "Standard: Double 1 costs the whole total, double 6 costs 40.",
        "Strict: Double 1 costs the whole total, double 6 costs the whole total.",
    ]
