"""Head starts, skills, wins and records go where their player goes."""

import pytest

from app.game.names import is_a_slip

AGAINST_EASY = {"goal": "20", "start1": "19", "seat2": "easy", "name2": ""}


def in_the_menu(player):
    fields = player.open("/setup").menu_fields()
    rows = (n for n in range(1, 7) if fields[f"seat{n}"] != "empty")
    return {fields[f"name{n}"]: (fields[f"start{n}"], fields[f"plays{n}"]) for n in rows}


def records(player):
    return [card.texts("h3, h3 + p") for card in player.open("/games").select("[data-record]")]


@pytest.mark.parametrize("button", ["/players", "/setup"])
def test_a_head_start_and_a_skill_follow_their_player(player, button):
    child, usual = ("30", "beginner"), ("0", "steady")
    player.start(start2="30", plays2="beginner", seat3="human", name3="Cy")
    player.score(2)
    player.from_the_menu(button, name1="Bo", name2="Ada")
    assert in_the_menu(player) == {"Bo": child, "Ada": usual, "Cy": usual}
    player.open()
    player.score(2)
    player.from_the_menu(button, new1="y", name1="Dee", start1="0")
    assert in_the_menu(player) == {"Dee": usual, "Ada": usual, "Cy": usual}
    player.from_the_menu(button, seat4="human", name4="Bo", seat2="empty")
    assert in_the_menu(player) == {"Dee": usual, "Cy": usual, "Bo": child}
    player.open()
    assert player.press("/new").totals == [0, 0, 30]


@pytest.mark.parametrize("button", ["/players", "/setup"])
def test_a_computer_does_not_inherit_a_childs_head_start(player, button):
    player.start(start2="30")
    player.from_the_menu(button, seat2="perfect")
    assert player.press("/new").totals == [0, 0]


def test_make_it_even_takes_each_skill_from_its_player(player):
    player.start(plays2="beginner", goal="50")
    page = player.from_the_menu("/setup/even", name1="Bo", name2="Ada")
    assert page.words("#evened").startswith("Bo gets a head start")
    assert player.send("/setup", page.menu_fields()).totals[0] > 0


@pytest.mark.parametrize(
    ("sat_as", "button"), [("Adda", "/players"), ("", "/players"), ("", "/setup")]
)
def test_a_record_is_joined_when_a_name_is_put_right(player, sat_as, button):
    for name in "Ada", sat_as:
        player.start(**AGAINST_EASY, name1=name, new1="y")
        player.score(2)
    assert player.from_the_menu(button, name1="Ada").wins == [2, 0]
    assert records(player) == [["Ada against Easy Pig", "2 won, 0 lost"]]


@pytest.mark.parametrize(("other", "button"), [("Cy", "/players"), ("Ava", "/setup")])
def test_two_people_who_take_turns_at_one_seat_keep_their_own_wins(player, other, button):
    for name in "Ada", other:
        player.start(**AGAINST_EASY, name1=name)
        player.score(2)
    assert player.from_the_menu(button, name1="Ada").wins == [1, 0]
    assert len(records(player)) == 2


def test_people_with_like_names_who_have_played_each_other_are_never_joined(player):
    player.start(goal="20", start1="19", name2="Ava")
    player.score(2)
    player.start(**AGAINST_EASY, name1="Ava")
    player.score(2)
    assert player.from_the_menu("/players", name1="Ada").wins == [1, 0]


def test_a_player_with_a_default_name_keeps_their_wins_when_they_type_their_own(player):
    player.start(**AGAINST_EASY, name1="")
    player.score(2)
    assert player.from_the_menu("/setup", name1="Ada").wins == [1, 0]


def test_a_player_with_a_default_name_comes_back_to_their_wins(player):
    player.start(goal="20", start2="19", name1="", name2="")
    player.hold()
    player.score(2)
    player.from_the_menu("/setup", seat2="easy")
    page = player.from_the_menu("/setup", seat2="human")
    assert (page.names, page.wins, page.totals) == (["Player 1", "Player 2"], [0, 1], [0, 19])


@pytest.mark.parametrize("pair", ["Adda Ada", "Aad Ada", "Nia Mia", "小名 小明", "Katrin Cathrin"])
def test_a_slip_of_the_finger_is_told_from_another_name(pair):
    typed, meant = pair.split()
    assert is_a_slip(typed, meant) == (typed != "Katrin")
    assert not is_a_slip(typed, "Dan")


def test_the_next_computer_is_offered_with_all_the_games_options(player):
    options = {"dice": "own", "coach": "y", "first": "rotate", "ending": "goal", "bust": "6"}
    player.start(**AGAINST_EASY, **options)
    for computers_roll in [6], [], [6]:
        player.enter(2)
        player.hold()
        player.dice.will_show(*computers_roll)
        player.press("/new")
    player.open("/games")
    fields = player.follow(".rivalry a").menu_fields()
    assert fields.items() >= (AGAINST_EASY | options | {"seat2": "steady", "name1": "Ada"}).items()
