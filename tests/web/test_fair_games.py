import random

import numpy as np
import pytest

from app.analysis.lab.handicap import fairest
from app.analysis.lab.strategies import Strategy
from app.game import rules
from app.game.variants import RuleChoice


def test_a_head_start_is_kept_by_new_game_and_is_where_the_coach_and_the_review_begin(player):
    page = player.start(start2="4", coach="y")
    assert (page.totals, page.words(".coach header b")) == ([0, 4], "50.2%")
    player.score(5)
    assert player.open("/review").rows(".books")[0] == ["Starting chance", "50.2%"]
    player.open()
    assert player.press("/new").totals == [0, 4]


def test_make_it_even_fills_in_the_head_start_and_shows_the_chances(player):
    page = player.from_the_menu("/setup/even", name1="Ada", plays1="perfect", plays2="perfect")
    assert page.words("#evened") == (
        "Player 2 gets a head start of 4 points. Ada should win 50.2% of games, and Player 2 "
        "49.8%. Without it, Player 2 would win 46.9%."
    )
    assert player.send("/setup", page.menu_fields()).totals == [0, 4]


def test_a_beginner_loses_five_games_in_six_to_easy_without_one(player):
    fields = {"plays1": "beginner", "seat2": "easy", "first": "rotate"}
    page = player.from_the_menu("/setup/even", **fields)
    assert 15 < float(page.words("#evened").split()[-1][:-2]) < 19
    assert (int(page.menu_fields()["start1"]) > 20, page.menu_fields()["start2"]) == (True, "0")


@pytest.mark.parametrize("share", [1, 0.5])
def test_games_played_from_an_even_head_start_are_even(work, share):
    game, dice, targets = RuleChoice(goal=50).rules, random.Random(1), (20, 6)
    handicap = fairest(work.table, game.odds, Strategy("steady"), Strategy("hold", 6), share)

    def first_seat_wins():
        position = rules.Position(handicap.head_starts, int(dice.random() >= share))
        while position.winner is None:
            stop = position.turn_total >= targets[position.active] or rules.hold_wins(
                game, position
            )
            face = (dice.randint(1, 6),)
            position = (
                rules.hold(game, position) if stop else rules.roll(game, position, face)
            ).after
        return position.winner == 0

    assert handicap.chance == pytest.approx(0.5, abs=0.015)  # A point is worth about 0.025.
    assert np.mean([first_seat_wins() for _ in range(4000)]) == pytest.approx(0.5, abs=0.03)


def test_every_page_follows_the_chosen_bust_face(player):
    assert player.start(bust="6", seat2="steady", coach="y").words(".goal").startswith("Classic (6")
    assert "a 6 would lose this turn’s 1. The chance is 1 in 6." in player.roll(1).words(".coach")
    page = player.roll(6, then=[5, 5, 5])  # 15 is where Steady holds, with 1 to 5 to gain.
    assert (page.totals, "Rolled a 6: Ada loses 1" in page.words(".stage")) == ([0, 15], True)
    assert player.open("/rules").words("main > .panel li").startswith("Rolling a 6 is a bust")
    lab = player.open("/review", move=1).select_one("main a[href^='/strategy']")["href"]
    player.open(lab)
    assert "“Hold at 15” earns the most" in player.follow("[href^='/strategy/turn']").words("#earn")
