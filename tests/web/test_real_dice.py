"""The people throw their own dice, and enter the faces."""

import pytest

from app.game.dice import Dice
from tests.support.player import Player


def test_six_faces_stand_in_for_roll_and_each_enters_a_die(player):
    page = player.start(dice="own")
    assert [each["aria-label"] for each in page.select("#roll button")] == list("123456")
    assert "Roll" not in page.texts("button")
    assert player.enter(4, 4, 6).turn_totals == [14, 0]
    assert "Bust!" in player.enter(1).words("#stage")


@pytest.mark.parametrize(
    ("rules", "fields", "cause"),
    [
        ("classic", {}, "A die was missing"),
        ("classic", {"die1": " "}, "A die was missing"),
        ("classic", {"die2": "3"}, "A die was missing"),
        ("sixes", {"die1": "3"}, "A die was missing"),
        ("sixes", {"die2": "3"}, "A die was missing"),
        *(("classic", {"die1": bad}, "cannot show that") for bad in ("0", "7", "-1", "x", "2.5")),
        ("classic", {"die1": "3", "die2": "3"}, "cannot show that"),
        ("sixes", {"die1": "3", "die2": "9"}, "cannot show that"),
    ],
)
def test_a_missing_or_impossible_face_changes_nothing_and_says_why(player, rules, fields, cause):
    stamp = player.start(dice="own", rules=rules).stamp
    page = player.press("/roll", **fields)
    assert cause in page.words("#notice")
    assert page.stamp == stamp


def test_a_face_is_read_in_any_digits(player):
    player.start(dice="own")
    assert player.enter("٤", " ５ ").turn_totals == [9, 0]


def test_with_the_apps_dice_nobody_chooses_a_face(player):
    player.start()
    player.dice.will_show(2)
    assert player.press("/roll", die1=6).turn_totals == [2, 0]


def test_entries_are_taken_back_one_by_one_across_turns(player):
    def board(page):
        return page.totals, page.turn_totals, page.active

    seen = [board(player.start(dice="own", rules="two-dice"))]
    for roll in (2, 3), None, (4, 4), (1, 2), (1, 1), (5, 6), None, (1, 4), (1, 4), (3, 3):
        seen.append(board(player.enter(roll) if roll else player.hold()))
    for before in reversed(seen[:-1]):
        assert board(player.press("/undo")) == before
    assert player.page.select("#take-back[disabled]")


def test_a_computer_throws_the_apps_dice_and_its_reply_goes_with_a_wrong_entry(player):
    player.start(dice="own", seat2="gentle")
    player.dice.will_show(3, 3)
    assert player.enter(5, 1).totals == [0, 6]
    page = player.press("/undo")
    assert (page.totals, page.turn_totals) == ([0, 0], [5, 0])


def test_the_review_tests_the_tables_dice_and_not_the_computers(player):
    player.start(dice="own", seat2="gentle")
    player.dice.will_show(3, 3)
    player.enter(5, 1)
    page = player.open(player.link())
    assert "The people played with their own, real dice." in page.words()
    (fairness,) = (x for x in page.select("details") if "tests only the real dice" in x.text)
    assert ("Ada" in fairness.text, "Bo" in fairness.text) == (True, False)


def test_the_dice_stay_real_in_a_rematch_and_a_link_but_not_in_practice(player):
    player.start(dice="own")
    player.enter(3)
    link = player.link()
    assert player.press("/new").select(".pad")
    assert player.carry_on(link).select(".pad")
    player.open(link, move=1)
    assert "Roll" in player.press("/practice/play").texts("button")


def test_save_cannot_change_the_dice(player):
    player.start(dice="own")
    page = player.from_the_menu("/players", dice="app")
    assert (page.status, "needs a new game" in page.words(".error-summary")) == (422, True)


def test_taking_an_entry_back_does_not_make_the_computer_throw_again(player):
    player.start(dice="own", seat2="steady", rules="doubles")
    first = player.enter((1, 1)).texts(".turns__rolls li")
    player.press("/undo")
    assert player.enter((1, 1)).texts(".turns__rolls li") == first


def test_correcting_an_entry_does_not_roll_the_computers_turn_again(make_app):
    player = Player(make_app(DICE=Dice("real")))
    for _ in range(10):
        player.start(dice="own", seat2="steady", name2="")
        player.enter(4)
        player.press("/hold")
        reply = player.game.record.codes[2:]
        player.press("/undo")
        player.press("/undo")
        player.enter(4, 3)
        player.press("/hold")
        assert player.game.record.codes == f"43-{reply}"
