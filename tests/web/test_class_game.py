"""The game that a whole class plays at once."""

import random
from statistics import fmean, stdev

import pytest

from app.analysis.lab.sitting import mean_score
from app.game.class_game import MAX_ROLLS, ClassGame
from app.game.rules import Gain
from app.game.variants import VARIANTS, RuleChoice
from app.storage.class_game import read_class_game, write_class_game
from app.web.components.qr import qr_code
from tests.support.frozen import FROZEN
from tests.support.player import Page


def begin(player, **fields):
    token = player.open("/class?new=y").hidden_fields("/class")
    return player.send("/class", {name: token[name] for name in ("csrf_token", "stamp")} | fields)


def roll(player, *rolls):
    for each in rolls:
        player.dice.will_show(each)
        player.press("/class/roll")
    return player.page


def total(page):
    return page.numbers("data-round-total")


def test_each_roll_adds_to_the_rounds_total_until_a_bust(player):
    assert begin(player, rounds=3).words("#call") == "Everybody stand up!"
    page = roll(player, 4, 6)
    assert (page.words("h1"), page.words(".class__total b")) == ("Round 1 of 3", "10")
    assert page.words("#call") == "Sit down to keep 10, or stay standing."
    assert [each["aria-label"] for each in page.select(".class__rolls span")] == ["4", "6"]
    page = roll(player, 1)
    assert page.select("[data-round='1'][data-bust]")
    assert "Bust! Anyone still standing scores nothing this round." in page.words("main")
    assert not page.select("[action='/class/roll']")
    assert total(player.press("/class/next")) == [0]


@pytest.mark.parametrize(
    ("fields", "faces", "fate"),
    [
        ({"rules": "two-dice"}, (1, 1), "loses all their points"),
        ({"rules": "two-dice", "friendly": "y"}, (1, 1), "scores nothing this round."),
        ({"rules": "doubles"}, (6, 6), "and loses 40 points."),
    ],
)
def test_a_bust_says_what_it_costs(player, fields, faces, fate):
    begin(player, **fields)
    assert fate in roll(player, faces).words("#call")


def test_skunk_is_one_press(player):
    form = next(x for x in player.open("/class").select("form") if "SKUNK" in x.text)
    page = player.send("/class", {each["name"]: each["value"] for each in form.select("input")})
    assert (page.words("h1"), page.words(".class__letters")) == ("Round 1 of 5", "SKUNK")
    assert total(roll(player, (2, 3))) == [5]


def test_skunk_with_real_dice_is_one_press_too(player):
    form = player.open("/class").select_one(".class-menu__skunk")
    page = player.send("/class", {each["name"]: each["value"] for each in form.select("[name]")})
    assert page.words(".class__letters") == "SKUNK"
    assert "1 to 6 for a die" in page.words(".class__keys")


def test_the_result_lists_every_roll_and_what_each_number_would_have_scored(player):
    begin(player, rules="two-dice", rounds=4)
    for rolls in [(6, 6), (5, 4), (1, 3)], [(2, 3), (1, 1)], [(4, 4), (2, 2)], [(1, 2)]:
        roll(player, *rolls)
        page = player.press("/class/next")
    rounds = page.select("[data-class-result] [data-round]")
    assert [x.texts("b") for x in rounds] == [
        ["12", "21", "Bust"],
        ["5", "Bust"],
        ["8", "12"],
        ["Bust"],
    ]
    scores = {row[0]: row[1] for row in page.rows(".cards > .chart__figures")[1:]}
    # At 5: 12 + 5 + 8. At 10 and above, double 1 takes the first round, and the third ends on 12.
    assert (scores["5"], scores["10"], scores["25"]) == ("25", "12", "12")
    assert "Hold at" in player.follow("[href^='/strategy/turn']").words(".conclusion")


def test_the_long_run_average_of_five_classic_rounds_is_five_turns(player):
    begin(player)
    for _ in range(5):
        page = player.press("/class/next")
    assert "20 does best in the long run, with 40.7 points" in page.words(".conclusion")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_long_run_average_agrees_with_pupils_who_really_play(variant):
    outcomes, draw = [*RuleChoice(variant).rules.outcomes.values()], random.Random(1)
    target = 70 if variant == "doubles" else 18

    def play(score=0):
        for _ in range(8):
            standing = 0
            while standing < target and isinstance(outcome := draw.choice(outcomes), Gain):
                standing += outcome.points
            if standing >= target:
                score += standing
            else:
                score = 0 if outcome.penalty == 250 else max(0, score - outcome.penalty)
        return score

    scores = [play() for _ in range(4000)]
    exact = mean_score(RuleChoice(variant, 250).rules.odds, 8, target)
    assert abs(fmean(scores) - exact) < 3.5 * stdev(scores) / len(scores) ** 0.5


def test_the_teachers_own_dice_are_entered_and_a_wrong_entry_is_taken_back(player):
    begin(player, dice="own", rules="sixes")
    assert "A die was missing" in player.press("/class/roll", die1=3).words(".notice")
    player.press("/class/roll", die1=3, die2=4)
    player.press("/class/roll", die1=6, die2=4)
    player.press("/class/next")
    assert player.press("/class/undo").select("[data-bust]")
    page = player.press("/class/undo")
    assert (total(page), page.select("[data-bust]")) == ([7], [])


def test_the_apps_roll_cannot_be_taken_back_but_next_round_can(player):
    begin(player)
    form = roll(player, 5).hidden_fields("/class/roll")
    assert total(player.send("/class/undo", form)) == [5]
    player.press("/class/next")
    assert total(player.press("/class/undo")) == [5]


def test_a_form_that_is_sent_twice_counts_once(player):
    start = player.open("/class").hidden_fields("/class") | {"rules": "doubles"}
    form = player.send("/class", start).hidden_fields("/class/roll")
    cookie = player.client.get_cookie("pig_class").value
    once = total(player.send("/class/roll", form))
    for action, fields in ("/class/roll", form), ("/class/next", form), ("/class", start):
        assert total(player.send(action, fields)) == once
    player.client.set_cookie("pig_class", cookie)
    assert total(player.send("/class/roll", form)) == once


def test_it_never_touches_the_familys_game_and_is_forgotten_with_it(player):
    player.start()
    player.roll(4)
    cookie = player.cookie
    begin(player)
    roll(player, 3, 1)
    assert (player.cookie, player.open().turn_totals) == (cookie, [4, 0])
    player.open("/forget")
    player.press("/forget")
    assert player.client.get_cookie("pig_class") is None


@pytest.mark.parametrize("rounds", ["0", "11", "x"])
def test_a_wrong_number_of_rounds_is_named(player, rounds):
    for page in begin(player, rounds=rounds), player.open("/class/sheet", rounds=rounds):
        assert (page.status, "from 1 to 10" in page.words("main")) == (422, True)


def test_the_longest_game_fits_its_share_of_the_cookies_and_can_be_read():
    choice, draw = RuleChoice("doubles", 100, "custom", single1=False), random.Random(1)
    gains = [faces for faces, each in choice.rules.outcomes.items() if isinstance(each, Gain)]
    rolls = tuple(tuple(draw.choices(gains, k=MAX_ROLLS // 10)) for _ in range(10))
    game = ClassGame("f" * 16, choice, 10, True, rolls, revision=9999)
    assert not game.can_roll
    assert len(write_class_game(game)) < 620
    assert read_class_game(write_class_game(game)) == game


def test_a_stored_class_game_still_opens_and_a_damaged_one_leads_to_the_menu(player):
    cookie = FROZEN["class_game"]["cookie"]
    player.client.set_cookie("pig_class", cookie)
    page = player.open("/class")
    assert (page.words("h1"), total(page)) == ("Round 2 of 3", [7])
    player.client.set_cookie("pig_class", cookie[:-5])
    assert player.open("/class").words("h1") == "The class game"


@pytest.mark.parametrize("lesson", [1, 2, 3, 4])
def test_the_pupils_view_shows_one_step_and_no_answer(player, lesson):
    notes = player.open("/teachers").select(".lesson")[lesson - 1]
    page = player.open(notes.select_one("a")["href"])
    steps = len(notes.select("li"))
    assert "With no devices" in notes.text
    for step in range(1, steps + 1):
        assert f"Step {step} of {steps}" in page.words("main")
        for link in page.select("main .big"):
            target = "/join" if link["href"].startswith("/class") else link["href"]
            wanted = Page(qr_code(f"http://localhost{target}"), 200).select("path")[-1]["d"]
            assert page.select("aside path")[-1]["d"] == wanted
        assert notes.texts("li p")[-1] not in page.words()
        assert not any(figure in page.words("section") for figure in ("20", "53", "four"))
        leads_to_the_lab = [x["href"] for x in page.select("main a[href^='/strategy']")]
        assert not leads_to_the_lab or step > 2
        page = player.follow("[rel=next]") if step < steps else None


def played_out(player, *rounds):
    for rolls in rounds:
        roll(player, *rolls)
        player.press("/class/next")
    return player.page


def test_the_conclusion_names_only_numbers_that_its_table_has(player):
    begin(player, rounds=1)
    page = played_out(player, [6, 6, 6, 6, 6, 3, 1])
    assert "it scored 24, and sitting down at 31 scored 33." in page.words(".conclusion")
    assert ["31", "33"] in [row[:2] for row in page.rows(".cards > .chart__figures")]
    begin(player, rounds=1)
    page = played_out(player, [6, 6, 4, 4, 1])
    assert "it scored 20, and none of them scored more." in page.words(".conclusion")


@pytest.mark.parametrize(("step", "gives_the_answer"), [(1, False), (3, True)])
def test_the_lessons_first_game_folds_the_best_number_away(player, step, gives_the_answer):
    player.open(f"/lesson/4/{step}")
    menu = player.follow(".pupils .big")
    assert bool(menu.select("main [href='/teachers']")) is gives_the_answer
    hidden = menu.select_one("form[data-action=start]").select("[type=hidden]")
    player.send("/class", {each["name"]: each["value"] for each in hidden} | {"rounds": 1})
    page = played_out(player, [1])
    assert "does best" in page.words("details .conclusion")
    assert bool(page.select("details[open] .conclusion")) is gives_the_answer


def test_a_lessons_code_says_when_no_pupil_could_open_it(player, app):
    warning = "opens only on this computer"
    assert warning in player.open("/lesson/1").words(".pupils__address")
    assert warning not in app.test_client().get("/lesson/1", base_url="http://192.168.1.5").text
