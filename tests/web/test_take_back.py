import pytest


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
    assert player.start().words(".moves__button--passing") == "Pass"
    player.score(4)
    for _ in range(8):
        player.hold()
    assert player.page.words("[action='/undo']") == "Take back Ada’s Pass"
    for _ in range(9):
        page = player.press("/undo")
    assert (page.turn_totals, page.words("[action='/hold']")) == ([4, 0], "Hold 4")


@pytest.mark.parametrize("second", ["human", "easy"])
def test_once_a_die_is_thrown_the_hold_stands(player, second):
    player.start(seat2=second)
    player.roll(4)
    page = player.hold(then=[6, 6])
    page = player.press("/roll") if second == "human" else page
    assert not page.select("[action='/undo']")
    page = player.send("/undo", page.hidden_fields("/roll"))
    assert (page.totals[0], page.words(".notice")) == (4, "There is no Hold to take back now.")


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
