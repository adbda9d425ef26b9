"""Three rules, one voice, puzzles that teach, and seeing oneself improve."""

import weakref
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from app.analysis.cache import WorkCache
from app.analysis.lab.duel_turns import AnyTurns
from app.analysis.lab.pair import chances_under
from app.analysis.lab.strategies import Strategy
from app.analysis.lab.thumbs import stages
from app.analysis.review import puzzles
from app.evening.learning import Trend
from app.game.thumb import Thumb
from app.game.variants import RuleChoice
from app.work.line import StillWorkingError
from tests.support.frozen import FROZEN
from tests.support.player import Player

CLASSIC = RuleChoice()


def learn(player, work, choice=CLASSIC, **fields):
    work.get(stages, work.table, choice.rules.odds)
    return player.open("/learn", rules=choice.variant, goal=choice.goal, **fields)


@pytest.mark.parametrize(
    ("rules", "numbers", "won"),
    [("classic", [21, 8, 29], 0.49539030), ("two-dice", [20, 9, 27], 0.49160866)],
)
def test_the_search_finds_the_reference_rule(player, work, rules, numbers, won):
    thumb = learn(player, work, RuleChoice(rules)).select_one("[data-thumb]")
    assert [int(thumb[f"data-{each}"]) for each in ("base", "share", "race")] == numbers
    assert float(thumb["data-won"]) == pytest.approx(won, abs=1e-7)


def test_the_search_holds_one_rule_in_memory_beside_perfect_play(work):
    alive, counts = weakref.WeakSet(), []

    def counted(*arguments):
        alive.add(turns := AnyTurns(*arguments))
        counts.append(len(alive))
        return turns

    with patch("app.analysis.lab.thumbs.AnyTurns", counted):
        stages(work.table, RuleChoice(goal=40).rules.odds)
    assert counts[:3] == [1, 2, 2]
    assert max(counts) == 2


@pytest.mark.parametrize("choice", [RuleChoice("sixes", 40), RuleChoice("big", 45)], ids=str)
def test_for_other_rules_no_rule_nearby_is_a_fifth_of_a_point_better(work, choice):
    table = work.table(choice.rules.odds)
    _, (base, share, race), won = work.get(stages, work.table, table.odds)[-1]
    for step in -4, -1, 1, 4:
        for numbers in (base + step, share, race), (base, abs(share + step), abs(race + step)):
            ours = Strategy("pace", rule=Thumb(*numbers))
            assert (
                sum(x[0, 0] for x in chances_under(table, ours, Strategy("perfect"))) / 2
                < won + 0.002
            )


def test_the_steps_lead_to_a_card_and_a_game_with_the_coach(player, work):
    page = learn(player, work)
    assert page.texts(".learn__steps a") == [
        "Hold at 20 46.0%",
        "End the race 48.6%",
        "Keep pace 49.5%",
    ]
    for rule in "is 20 or more", "total reaches 71", "one for each 8 points":
        assert rule in player.page.words(".conclusion")
        assert (len(player.page.select(".chart")), len(player.page.select(".learn__try")) > 2) == (
            1,
            True,
        )
        player.follow("[rel=next]")
    assert len(player.page.select(".learn__card li")) == 3
    assert player.press("/setup").names == ["Player 1", "Perfect Pig"]
    assert player.roll(6).words(".coach__why") == "The rule is to hold at 21."


def test_it_says_when_a_rule_gains_nothing_or_cannot_be_judged(player, work):
    assert "gains nothing" in learn(player, work, RuleChoice("doubles"), step=2).words("main")
    page = learn(player, work, ending="round")
    assert ("cannot be judged exactly" in page.words(), page.select("[data-won]")) == (True, [])


def test_until_the_search_is_done_the_page_waits_and_no_move_does(player):
    player.start(coach="y")
    with patch.object(WorkCache, "get", side_effect=StillWorkingError(0)):
        page = player.roll(6)
        assert (page.status, page.words(".coach__advice")) == (200, "Coach: roll")
        assert player.open("/learn").status == 202
        assert "still being worked out" in player.open("/review").words()


def test_a_review_ends_with_the_habit_that_would_have_gained_most(player, work):
    learn(player, work)
    player.start(start2="80")
    for _ in range(2):
        player.score(6, 6, 6, 5)
        player.roll(1)
    habit = player.open("/review").select_one(".habit")
    assert habit.select_one("h3").text == "For Ada: End the race"
    assert "With a total of 80 on the board, roll until the goal." in habit.text
    assert player.open(habit.select_one(".button")["href"]).words("h2") == "End the race: 1 of 5"


def test_over_any_twenty_days_no_plain_rule_answers_much_more_than_half(work):
    days = (date(2026, 12, 1) + timedelta(later) for later in range(60))
    sets = [puzzles.drawn(work.table, RuleChoice(), str(day)) for day in days]
    for first in range(41):
        asked = [each for five in sets[first : first + 20] for each in five]
        by_twenty = sum((x.position.turn_total >= 20) == (x.chances.best == "hold") for x in asked)
        assert 35 <= by_twenty <= 65
        assert 35 <= sum(each.chances.best == "roll" for each in asked) <= 65


def answer_rightly(player, table):
    while puzzle := player.page.select_one("[data-puzzle]"):
        asked = (int(puzzle[f"data-{name}"]) for name in ("score", "opponent", "turn"))
        yield player.answer(table.chances(*asked).best).words(".verdict p")
        player.follow("[rel=next]")


@pytest.mark.parametrize(("rule", "words"), [("race", "on the board"), ("pace", ", so ")])
def test_a_set_for_one_rule_needs_that_rule_and_counts_towards_it(player, work, rule, words):
    player.open("/practice/more", rule=rule)
    reasons = list(answer_rightly(player, work.table(RuleChoice().rules.odds)))
    assert sum(words in each for each in reasons) >= 3
    lines = player.open("/learn/progress").texts(".panel p")
    assert "Lately, you got 3 of 3 right. That is too few" in lines[1 if rule == "race" else 2]


def test_no_address_holds_an_answer_and_back_shows_the_verdict_again(player, app):
    form = player.open("/practice").hidden_fields("/practice") | {"answer": "roll"}
    address = player.client.post("/practice", data=form).location
    verdict = player.open(address).words(".verdict")
    second = player.page.select_one("[rel=next]")["href"]
    player.open(second)
    player.answer("hold")
    assert not Player(app).open(second).select(".verdict, .marks__mark--right, .marks__mark--wrong")
    assert player.open(second).select(".verdict")
    assert player.open(f"{address}&lang=en").words(".verdict") == verdict


def test_games_show_improvement_and_what_to_work_on(player):
    for rolls in [(3, 4)] * 5 + [(6, 6, 6, 4)] * 5:
        player.start()
        for _ in range(2):
            player.score(*rolls)
            player.roll(1)
    player.press("/new")
    words = player.open("/learn/progress").select(".cards > .panel")[1].text
    assert "Ada’s games" in words
    assert (
        "Lately, you got 10 of 10 right. Before that, you got 0 of 10. That is clearly better."
        in words
    )


@pytest.mark.parametrize(
    ("earlier", "recent", "direction"), [("0" * 9, "1" * 9, 0), ("01" * 5, "0111" * 3, 0)]
)
def test_no_trend_is_claimed_from_too_few_choices_or_too_small_a_change(earlier, recent, direction):
    assert Trend.of(tuple(each == "1" for each in earlier + recent)).direction == direction


def test_progress_opens_from_its_sample_goes_into_the_backup_and_is_forgotten(player, app):
    (sample,), other = FROZEN["learning"], Player(app)
    player.client.set_cookie("pig_learning", sample["cookie"])
    other.load_backup(player.backup())
    assert sample["hold"] in other.open("/learn/progress").words()
    other.open("/forget")
    other.press("/forget")
    assert "Lately" not in other.open("/learn/progress").words()


def test_each_decision_in_the_replay_leads_to_itself_in_the_lab(player):
    player.start()
    player.score(6, 5)
    player.roll(4)
    page = player.open("/review", move=3)
    for part, turn in (".commentary__made", "11"), (".commentary__coming", "0"):
        lab = player.open(page.select_one(f"{part} a[href^='/strategy']")["href"])
        assert lab.menu_fields()["turn"] == turn


def test_learn_says_why_the_card_holds_at_another_number_than_the_first_step(player):
    for step in 3, 4:
        assert (
            "Holding at 20 earns most in one turn, but starting from 21"
            in player.open("/learn", step=step).words()
        )


def test_progress_is_for_the_rules_of_the_latest_game(player):
    player.start(goal="25")
    player.score(2)
    player.press("/new")
    assert "Ada’s games" in player.open("/learn/progress").words()
