"""What a review says first. tests/sentences checks each of its sentences in thousands of games."""

import csv
import random
import re

import pytest

from app.game.record import Record
from app.game.rules import Position
from app.game.variants import RuleChoice
from tests.support.games import casual, holding_at, humans, played, token_of

NAMES = "Ada", "Bo", "Cy", "Di", "Ed", "Flo"


def review_of(player, record):
    return player.open(f"/games/{token_of(record)}")


def test_the_story_tells_of_a_head_start(player):
    player.start(goal="50", start2="45")
    player.roll(1)
    player.score(5)
    assert player.open("/review").words(".lead") == (
        "Bo won with 50, in 1 turn. With a head start of 45, Bo’s chance began at 87.4%. "
        "The dice were kindest to Bo. Nobody had a real choice to make."
    )


def test_praise_is_marked_and_goes_to_nobody_who_is_faulted_or_had_no_real_choice(player):
    setup, dice, praised = humans(RuleChoice(goal=40), names=NAMES[:2]), random.Random(2), 0
    for _ in range(40):
        page = review_of(player, played(setup, casual(setup, dice), dice))
        costs = page.numbers("data-cost")
        cheapest = costs.index(min(costs))
        for sentence in page.select("[data-praised]"):
            assert sentence.text == f"{NAMES[cheapest]} made the best choices."
            assert sentence["data-praised"] == str(cheapest + 1)
            card = page.words(f"[data-review-seat='{cheapest + 1}']")
            assert ("Try your mistakes" in card, "no real choice" in card) == (False, False)
            assert NAMES[cheapest] not in " ".join(page.texts(".habit"))
            praised += 1
    assert praised > 3


def test_what_is_shown_first_has_no_hard_word(player):
    setup, dice = humans(RuleChoice(), names=NAMES[:2]), random.Random(1)
    page = review_of(player, played(setup, holding_at(setup, 3), dice))
    assert "Blunder" in page.words()
    assert not re.search("(?i)blunder|inaccuracy", "".join(page.strings(outside="details")))


def test_a_swing_that_was_undone_did_not_decide_the_game(player):
    # Bo throws away 42 on move 9, and later comes back to a better chance than he had before it.
    codes = "1" + "66666661" + "1" + "66666666-" + "666666666-"
    record = Record(humans(RuleChoice(goal=50), names=NAMES[:2]), Position((0, 0)), codes)
    story = review_of(player, record).words(".summary")
    assert story.startswith("Ada won")
    assert int(re.search(r"on move (\d+)", story)[1]) > 19


def test_every_mention_of_a_move_links_to_it(player):
    setup, dice = humans(RuleChoice(), names=NAMES[:3]), random.Random(4)
    page = review_of(player, played(setup, casual(setup, dice), dice).without_first(5))
    mentions = [link for link in page.select("a") if re.search(r"move \d", link.text)]
    assert len(mentions) > 4
    for link in [*mentions, *page.select(".summary [scope=row] a")]:
        assert re.search(r"move=(\d+)", link["href"])[1] == link.text.split()[-1]
    page.clear("a")
    assert not re.search(r"move \d", page.text)


@pytest.mark.parametrize(
    ("start", "codes", "tip"),
    [
        ((0, 0), "-1-1", "rolling instead of passing"),
        ((0, 0), "3-14-1", "rolling for longer. On move 2 you held at 3"),
        ((0, 90), "6666-16666-1", "rolling on when a rival is near the goal"),
        ((0, 0), "6666666116666666-1", "holding sooner"),
        ((95, 80), "611621", "holding as soon as that wins"),
        ((0, 0), "6666-", "today’s five"),
        # It is about the costliest slip, though another was made more often.
        ((0, 0), "-166-166-1", "rolling instead of passing"),
    ],
)
def test_each_person_gets_one_thing_to_try_and_a_button_to_try_it(player, start, codes, tip):
    page = review_of(player, Record(humans(RuleChoice()), Position(start), codes))
    assert page.words('[data-review-seat="1"] .tip').startswith(f"Try {tip}")
    assert player.follow('[data-review-seat="1"] > .button').select("[data-puzzle]")


def test_the_costliest_decision_is_asked_again_though_it_was_not_its_turns_first_slip(player):
    page = review_of(player, Record(humans(RuleChoice()), Position((0, 0)), "6" * 9 + "1"))
    assert "with 54 at stake" in page.words(".decision")
    asked, page = [], player.follow("a[href*=mistakes]")
    while page.select("[data-puzzle]"):
        asked.append(page.select_one("[data-puzzle]")["data-turn"])
        player.answer("hold")
        page = player.follow("[rel=next]")
    assert "54" in asked


@pytest.mark.parametrize(
    ("start", "codes", "credit"),
    [
        ((0, 0), "1", "There was no real choice to make."),
        ((0, 0), "6666-", "Every choice was the best one."),
        ((0, 0), "6666-13-", "Well played in 1 of 2 turns with a choice."),
        ((0, 90), "-1666661", "Rolling on at 30 on move 8 was right, and just unlucky."),
        ((0, 90), "-1666662", "Rolling on at 30 on move 8 was brave, and right."),
        ((60, 35), "-16553-", "Holding at just 19 on move 7 was well judged."),
        ((0, 0), "64-13-", "Rolling on at 6 on move 2 was right."),
        ((0, 0), "3-15-", "The hold on move 5 added 5 to the total."),
    ],
)
def test_good_play_gets_credit_even_when_it_busts(player, start, codes, credit):
    record = Record(humans(RuleChoice()), Position(start), codes)
    assert review_of(player, record).words(".credit") == credit


def accuracy(player, codes):
    record = Record(humans(RuleChoice()), Position((0, 0)), codes)
    return {name: each for name, _, each in review_of(player, record).rows(".standings")}[
        "Player 1"
    ]


def test_accuracy_does_not_depend_on_the_dice_or_on_the_games_length(player):
    assert accuracy(player, "666666") == accuracy(player, "666661") != "100"
    assert accuracy(player, "66-1") == accuracy(player, "66-111111111")
    assert abs(int(accuracy(player, "66-1")) - int(accuracy(player, "66-66-" * 3))) < 8
    assert (accuracy(player, "-"), accuracy(player, "661"), accuracy(player, "1")) == (
        "0",
        "100",
        "–",
    )


def test_the_spreadsheet_grades_a_table_of_three(player):
    setup = humans(RuleChoice(), 3)
    token = token_of(played(setup, holding_at(setup, 2), random.Random(1), 12))
    rows = csv.DictReader(player.client.get(f"/games/{token}/moves.csv").text.splitlines())
    assert {row["grade"] for row in rows if row["action"] == "hold"} <= {"blunder", "mistake"}


@pytest.mark.parametrize("slip", ["66-", "6666666-"], ids=["timid", "bold"])
def test_turns_that_bust_before_they_can_go_wrong_do_not_flatter_a_player(player, slip):
    assert accuracy(player, "611" * 5 + slip) == accuracy(player, slip) != "100"
