"""Deleting one earlier game, and forgetting everything."""

import pytest


@pytest.fixture
def evening(player):
    """Ada has won, then Bo has, and a third game is under way beside a practice game."""
    player.start(goal="50", first="rotate")
    for _ in range(2):
        player.win()
        player.press("/new")
    player.score(4)
    player.open("/review", move=1)
    player.press("/practice/play")
    player.press("/practice/game/hold")
    return player


def listed(player):
    return player.open("/games").texts("a[data-game] > b")


def delete(player, result):
    row = player.open("/games").select_one(f".games > li:contains('{result}')")
    return player.send(
        "/games/delete", {each["name"]: each["value"] for each in row.select("input")}
    )


@pytest.mark.parametrize("result", ["Ada wins!", "Bo wins!", "Not finished"])
def test_one_game_is_deleted_and_one_press_brings_it_back(evening, result):
    before = listed(evening)
    assert "You deleted a game." in delete(evening, result).words()
    assert listed(evening) == [each for each in before if each != result]
    assert evening.open().wins == [1, 1]
    evening.roll(2)
    evening.open("/games")
    assert "You deleted" not in evening.press("/games/restore").words()
    assert listed(evening) == before


def test_only_the_game_that_was_deleted_last_can_be_brought_back(evening):
    old_form = delete(evening, "Ada wins!").hidden_fields("/games/restore")
    delete(evening, "Bo wins!")
    assert "no longer kept" in evening.send("/games/restore", old_form).words(".notice")
    evening.press("/games/restore")
    assert listed(evening) == ["Not finished", "Bo wins!"]


def test_the_board_offers_no_way_back_to_a_deleted_game(player):
    player.start()
    player.score(4)
    form = player.press("/new").hidden_fields("/resume")
    delete(player, "Not finished")
    assert player.open().select("[action='/resume']") == []
    assert "no longer kept" in player.send("/resume", form).words(".notice")


def test_forget_everything_asks_first_and_then_leaves_nothing(evening):
    evening.open("/practice?lang=en")
    evening.answer("roll")
    evening.open("/games")
    cookie = evening.cookie
    assert evening.follow("a[href='/forget']").words("h1") == "Forget everything?"
    assert (evening.cookie, len(listed(evening))) == (cookie, 3)

    evening.open("/forget")
    assert "has forgotten" in evening.press("/forget").words(".notice")
    assert {cookie.key for cookie in evening.client._cookies.values()} == {
        "pig_form",
        "pig_language",
    }
    for path in "/", "/setup", "/review", "/history", "/games", "/practice/game", "/practice":
        assert "Ada" not in str(evening.open(path))
    assert evening.start().wins == [0, 0]
