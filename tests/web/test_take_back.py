import pytest

from app.storage.links import read_link
from tests.support.player import Player


def test_a_hold_is_offered_back_by_name_and_restores_the_turn(player):
    player.start()
    assert player.score(6, 5).words("[action='/undo']") == "Take back Ada’s Hold"
    page = player.press("/undo")
    assert (page.texts(".seat"), page.words("h1")) == (
        ["Ada Total 0 Turn total +11", "Bo Total 0"],
        "Ada’s turn",
    )
    assert not page.select("[action='/undo']")


def test_at_zero_the_button_passes_and_each_pass_can_be_taken_back(player):
    assert player.start().words(".moves__pass") == "Pass"
    player.score(4)
    for _ in range(8):
        player.hold()
    assert player.page.words("[action='/undo']") == "Take back Ada’s Pass"
    for _ in range(9):
        page = player.press("/undo")
    assert (page.turn_totals, page.words("[action='/hold']")) == ([4, 0], "Hold")


@pytest.mark.parametrize("second", ["human", "easy"])
def test_once_a_person_has_thrown_a_die_the_hold_stands(player, second):
    player.start(seat2=second)
    player.roll(4)
    player.hold(then=[6, 6] * (second == "easy"))
    page = player.roll(3)
    assert not page.select("[action='/undo']")
    page = player.send("/undo", page.hidden_fields("/roll"))
    assert (page.totals[0], page.words(".notice")) == (4, "There is no Hold to take back now.")


@pytest.mark.parametrize("computers", range(1, 6))
def test_a_hold_is_taken_back_with_every_computers_reply(player, computers):
    player.start(**{f"seat{number + 2}": "easy" for number in range(computers)})
    player.roll(4, 5)
    assert player.hold(then=[6, 6] * computers).totals == [9, *[12] * computers]
    assert player.page.words("[action='/undo']") == "Take back Ada’s Hold"
    page = player.press("/undo")
    assert (page.words("h1"), page.turn_totals[0], sum(page.totals)) == ("Ada’s turn", 9, 0)
    assert player.open("/history").texts(".turns__rolls li") == ["4", "5"]


def test_a_bust_is_never_taken_back_whatever_the_computer_replied(player):
    player.start(seat2="easy")
    page = player.roll(4, 1, then=[6, 6])
    assert not page.select("[action='/undo']")
    assert player.send("/undo", page.hidden_fields("/roll")).totals == [0, 12]


def test_a_computers_win_goes_with_the_hold_that_let_it_in(player):
    player.start(seat2="easy", goal="50", start2="45")
    player.roll(4)
    assert player.hold(then=[6]).wins == [0, 1]
    page = player.press("/undo")
    assert (page.wins, page.totals, page.turn_totals) == ([0, 0], [0, 45], [4, 0])
    assert not player.open("/games").select("a[data-game]")


def test_the_computers_reply_tells_nothing_of_the_dice_that_follow_a_take_back(player):
    def first_roll(page):
        return page.texts(".turns__turn.seat-2 .turns__rolls li")[0]

    player.start(seat2="easy", rules="doubles", goal="250")
    replies = []
    for _ in range(8):
        replies.append(first_roll(player.hold()))
        player.press("/undo")
    assert len(set(replies)) > 2


def test_a_game_remembers_that_a_reply_was_undone_in_its_link_and_through_an_older_one(app, player):
    def remembers(link):
        return read_link(link.rpartition("/")[2]).game.reply_undone

    player.start(seat2="easy")
    player.roll(4)
    player.hold(then=[6, 6])
    older = player.link()
    player.press("/undo")
    friend = Player(app)
    friend.carry_on(player.link())
    assert (remembers(older), remembers(friend.link())) == (False, True)
    assert player.carry_on(older).totals == [4, 12]
    assert remembers(player.link())
    player.press("/new")
    assert not remembers(player.link())


def test_a_take_back_between_people_is_not_held_against_the_game(player):
    player.start(seat3="easy")
    player.score(4)
    player.press("/undo")
    assert not read_link(player.link().rpartition("/")[2]).game.reply_undone


def test_taking_back_never_changes_the_next_roll(player):
    player.start(rules="doubles")
    for _ in range(6):
        cookie, board = player.cookie, player.page
        straight = player.press("/roll").words(".stage")
        player.cookie, player.page = cookie, board
        player.hold()
        player.press("/undo")
        assert player.press("/roll").words(".stage") == straight


def test_forms_from_before_stay_stale_though_the_move_count_repeats(player):
    player.start()
    before_the_hold = player.roll(4).hidden_fields("/roll")
    after_the_hold = player.hold().hidden_fields("/undo")
    player.press("/undo")
    assert "out of date" in player.send("/roll", before_the_hold).words(".notice")
    player.hold()
    assert player.send("/undo", after_the_hold).totals == [4, 0]


def test_a_winning_hold_takes_its_win_back_with_it(player):
    player.start(goal="50")
    player.win()
    assert player.press("/undo").wins == [0, 0]
    assert player.hold().wins == [1, 0]
