"""Each button does the same at every venue."""

import pytest


def hot_seat(player):
    player.start(goal="20")
    return ""


def apart(player):
    player.start(goal="20", apart="y")
    return ""


def practice(player):
    player.start(goal="20")
    player.roll(2)
    player.open(player.link(), move=0)
    player.press("/practice/play")
    return "/practice/game"


@pytest.fixture(params=[hot_seat, apart, practice])
def press(request, player):
    prefix = request.param(player)

    def press(button, *rolls, form=None):
        player.dice.will_show(*rolls)
        return player.send(prefix + button, form or player.page.hidden_fields(prefix + button))

    press.form = lambda button: player.page.hidden_fields(prefix + button)
    return press


def test_the_coach_is_shown_made_quiet_and_hidden_by_separate_switches(press):
    def coach(page):
        return page.texts(".coach h2")

    assert coach(press("/coach")) == ["Coach: roll"]
    assert coach(press("/coach/quiet")) == ["The coach is watching quietly"]
    assert coach(press("/coach")) == []
    assert coach(press("/coach")) == ["The coach is watching quietly"]
    assert coach(press("/coach/quiet")) == ["Coach: roll"]


def test_a_win_is_taken_back_made_again_and_followed_by_another_game(press):
    for _ in range(4):
        press("/roll", 5)
    assert press("/hold").winner == 1
    page = press("/undo")
    assert (page.winner, page.totals, page.turn_totals) == (None, [0, 0], [20, 0])
    assert press("/hold").winner == 1
    page = press("/new")
    assert (page.winner, page.totals, page.turn_totals) == (None, [0, 0], [0, 0])


def test_a_form_from_an_earlier_moment_changes_nothing_and_says_so(press):
    old = press.form("/hold")
    press("/roll", 4)
    page = press("/hold", form=old)
    assert (page.turn_totals, "out of date" in page.words(".notice")) == ([4, 0], True)
