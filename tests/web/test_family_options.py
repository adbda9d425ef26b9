"""Quick games, the gentle rival, Sixes, and head starts for a whole family."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from app.analysis.computers import POLICIES
from app.game import rules
from app.game.rules import Action
from app.game.variants import VARIANTS, RuleChoice
from tests.support.games import humans


def test_quick_game_fills_in_the_lowest_goal_and_keeps_what_was_typed(player):
    page = player.from_the_menu("/setup/quick", name1="Ada")
    assert (page.menu_fields()["goal"], page.menu_fields()["name1"]) == ("20", "Ada")
    assert page.select_one("#slider")["min"] == "20"
    assert "Goal 20" in player.send("/setup", page.menu_fields()).words(".goal")


@pytest.mark.parametrize("ending", ["goal", "round"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_puzzles_and_the_lab_work_at_the_lowest_goal(player, variant, ending):
    fields = {"rules": variant, "ending": ending, "goal": 20}
    assert player.open("/practice/more", **fields).select("[data-puzzle]")
    for question in "", "/turn", "/experiment", "/length", "/duel", "/tournament", "/start":
        assert player.open(f"/strategy{question}", games=10, **fields).status == 200


def test_gentle_holds_at_six_and_the_menu_says_whom_each_level_suits(player):
    words = player.open("/setup").words()
    assert all(f"{level} suits" in words for level in ("Gentle", "Easy", "Steady", "Perfect"))
    player.start(seat2="gentle", name2="")
    page = player.hold(then=[2, 3, 2, 6])
    assert (page.names[1], page.totals) == ("Gentle Pig", [0, 7])


@pytest.mark.parametrize(("variant", "face"), [("sixes", 6), ("two-dice", 1)])
@pytest.mark.parametrize(("friendly", "left"), [("", 0), ("y", 9)])
def test_a_friendly_double_is_an_ordinary_bust(player, variant, face, friendly, left):
    player.start(rules=variant, friendly=friendly, start1="9")
    page = player.roll((2, 3), (face, face))
    assert (page.totals, page.active) == ([left, 0], 2)


def test_how_to_play_describes_the_game_that_the_menu_shows(player):
    player.from_the_menu("/setup/link", rules="sixes", ending="round", dice="own", goal="30")
    words = player.follow(".menu__help").words("main")
    assert "Once someone holds with 30 or more, finish the round." in words
    assert "Throw your own dice" in words
    player.start()
    words = player.open("/rules").words("main")
    assert "Be the first to hold with 100 points or more." in words
    assert "Throw your own dice" not in words


def winner_of(setup, kinds, starter, tables, dice):
    setup = replace(setup, starter=starter)
    position, rolls = setup.opening(starter), list(setup.rules.outcomes)
    while not position.is_over:
        if POLICIES[kinds[position.active]].choose(setup.rules, position, tables) is Action.HOLD:
            position = rules.hold(setup.rules, position).after
        else:
            position = rules.roll(setup.rules, position, dice.choice(rolls)).after
    return position.winner


@pytest.mark.parametrize(
    ("skills", "choice", "first"),
    [
        ("beginner steady", RuleChoice(goal=30, ending="round"), "rotate"),
        ("beginner steady perfect", RuleChoice(goal=40), "player1"),
        ("steady beginner beginner steady", RuleChoice("sixes", 40, ending="round"), "rotate"),
        ("beginner steady steady beginner steady steady", RuleChoice(goal=30), "rotate"),
    ],
)
def test_with_its_head_starts_every_seat_wins_about_an_equal_share(
    player, work, skills, choice, first
):
    """The games are played by the board's own computers. A beginner holds at 6, as Gentle does."""
    skills, games = skills.split(), 2400
    fields = {"rules": choice.variant, "goal": choice.goal, "ending": choice.ending, "first": first}
    for number, skill in enumerate(skills, 1):
        fields |= {f"seat{number}": "human", f"plays{number}": skill}
    page = player.from_the_menu("/setup/even", **fields)
    assert ("This is an estimate" in page.words()) == (len(skills) > 2)

    starts = tuple(int(page.menu_fields()[f"start{n + 1}"]) for n in range(len(skills)))
    setup, dice = replace(humans(choice, len(skills)), head_starts=starts), random.Random(1)
    kinds = [skill.replace("beginner", "gentle") for skill in skills]
    starters = (game % len(skills) if first == "rotate" else 0 for game in range(games))
    wins = Counter(winner_of(setup, kinds, each, work.table, dice) for each in starters)
    assert max(abs(wins[seat] / games - 1 / len(skills)) for seat in range(len(skills))) < 0.04


def test_a_head_start_beyond_a_quick_goal_can_be_made_even_again(player):
    fields = {"goal": "20", "start1": "34", "plays1": "beginner"}
    assert "or press Make it even" in player.from_the_menu("/setup", **fields).words(
        ".error-summary"
    )
    assert 0 < int(player.from_the_menu("/setup/even", **fields).menu_fields()["start1"]) < 20


def test_without_the_script_a_button_explains_the_rules_as_they_are_set(player):
    words = player.from_the_menu("/setup/rules", rules="sixes", friendly="y").words("main")
    assert "Your game: Sixes (friendly)" in words
    assert "A penalty comes out" not in words
