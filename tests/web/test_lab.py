import csv
import re
import threading
from urllib.parse import parse_qsl, urlsplit

import pytest

from app.analysis.lab import duel
from app.game.variants import VARIANTS, RuleChoice
from app.web.pages.lab import contests
from tests.support.player import Page

PAGES = [
    f"/strategy{end}"
    for end in ("", "/turn", "/experiment", "/length", "/duel", "/tournament", "/start")
]
RELEASED = (
    "/strategy?rules=classic&penalties=standard&double1=40&double6=20&goal=100&score=0&opponent=0"
    "&turn=0&hold_at=20&strategy1=perfect&target1=25&strategy2=hold&target2=20&games=10000&seed=1"
)


def conclusions(page):
    return page.texts(".conclusion")


def test_a_released_address_still_gets_all_four_answers(player):
    hold, earn, contest, first = conclusions(player.open(RELEASED))
    assert hold.endswith("perfect play holds once the turn total reaches 21.")
    assert "busts 62.5% of turns, and earns 8.14 points" in earn
    assert "“Perfect” beats “Hold at 20”, winning 54.0%" in contest
    assert "the starter wins 53.1%" in first
    assert player.page.texts("#contest dd")[0].startswith("57.1% ")
    assert player.page.rows("#contest .lab__grid")[1] == ["Starting", "0.571498"]
    assert "0.624541" in player.page.words("#earn table")


def test_changing_the_position_keeps_the_other_answers_at_any_goal(player):
    fields = player.open("/strategy", goal=101, duel="y", target2=30).menu_fields()
    page = player.open("/strategy", **fields | {"score": 9})
    assert "“Perfect” beats “Hold at 30”" in page.words("#contest")


def test_looking_up_a_position_runs_no_duel(player, monkeypatch):
    monkeypatch.setattr(duel, "duel", None)
    page = player.open("/strategy", **player.open("/strategy").menu_fields() | {"turn": 9})
    assert (page.status, len(conclusions(page))) == (200, 1)


@pytest.mark.parametrize("path", PAGES)
def test_each_page_answers_one_question_and_carries_the_rules_to_the_others(player, path):
    rules = {"rules": "doubles", "goal": "60", "penalties": "light", "single1": "y"}
    page = player.open(path, **rules)
    assert len(conclusions(page)) == 1
    assert not re.search(r"\d\.\d\d+%", " ".join(page.texts(".conclusion, .figures")))
    links = [urlsplit(each["href"]) for each in page.select(".lab__questions a")]
    assert {each.path: dict(parse_qsl(each.query)) for each in links} == dict.fromkeys(PAGES, rules)
    assert len(page.select(".lab__others h2")) == 3


@pytest.mark.parametrize(
    ("query", "conclusion"),
    [
        (
            "score=41&opponent=49&turn=27",
            "Roll: it is better by 0.1 percentage points. On 41 against 49, perfect play holds at "
            "a turn total of 22 to 26 or 28 to 56, and from 59 on. At any other it rolls.",
        ),
        ("score=41&opponent=49&turn=80", "Hold: that wins the game."),
        ("", "Roll: it is better by 6.2 percentage points."),  # 53.1 - 46.9
    ],
)
def test_the_calculator_describes_every_stretch(player, query, conclusion):
    assert conclusions(player.open(f"/strategy?{query}"))[0].startswith(conclusion)


def holds_according_to(plan, turn, needed):
    if "rolls for the goal" in plan:
        return turn >= needed
    *stretches, last = re.findall(r"(\d+)(?: to (\d+))?", plan.partition("perfect play")[2])
    return turn >= int(last[0]) or any(int(a) <= turn <= int(b or a) for a, b in stretches)


@pytest.mark.parametrize("rules", VARIANTS)
def test_no_conclusion_contradicts_its_own_figures(player, work, rules):
    table = work.table(RuleChoice(rules).rules.odds)
    for total, rival in [(63, 61), (41, 49), (0, 0), (30, 72), (80, 10), (55, 58)]:
        page = player.open("/strategy", rules=rules, score=total, opponent=rival, turn=30)
        (plan,), (roll, hold) = (
            conclusions(page),
            (page.numbers(f"data-win-{x}")[0] for x in ("roll", "hold")),
        )
        assert plan.startswith("Hold") == (hold > roll) == holds_according_to(plan, 30, 100 - total)
        for turn in range(101 - total):
            holds = table.chances(total, rival, turn).best == "hold"
            assert holds == holds_according_to(plan, turn, 100 - total)


@pytest.mark.parametrize("field", ["hold_at", "rolls"])
@pytest.mark.parametrize("rules", VARIANTS)
def test_the_lab_accepts_whatever_it_recommends(player, rules, field):
    advice = conclusions(player.open("/strategy/turn", rules=rules, **{field: 1}))[0]
    best = re.search(r"(\d+)( times?)?” earns the most", advice)[1]
    assert (
        "No other N earns more"
        in conclusions(player.open("/strategy/turn", rules=rules, **{field: best}))[0]
    )
    kind = "hold" if field == "hold_at" else "rolls"
    assert (
        player.open(
            "/strategy/duel", rules=rules, goal=50, strategy1=kind, target1=best, games=1
        ).status
        == 200
    )


def test_a_turn_of_rolls_takes_the_place_of_hold_at(player):
    page = player.open("/strategy/turn", hold_at=20, rolls=3)
    assert conclusions(page) == [
        "“Roll 3 times” busts 42.1% of turns, and earns 6.94 points a turn on average. "
        "“Roll 5 times” earns the most: 8.04. So does “Roll 6 times”."
    ]
    assert page.numbers("data-mean-points") == [round(12 * (5 / 6) ** 3, 8)]
    page = player.open("/strategy/turn", **page.menu_fields() | {"by": "points"})
    assert page.numbers("data-mean-turns") == pytest.approx([12.637], abs=5e-4)


def test_how_long_a_game_is_agrees_with_its_table(player):
    page = player.open("/strategy/length")
    assert conclusions(page) == [
        "Playing alone, “Hold at 20” reaches 100 in 12.6 turns on average. "
        "At least nine games in ten take from 7 to 21 turns."
    ]
    within = {int(turns): float(each) for turns, _, each in page.rows(".chart")[1:]}
    assert within[21] - within[6] >= 0.9 > within[20] - within[7]
    assert [each.split()[0] for each in page.texts("dd")] == ["12.6", "19.9"]


def test_an_experiment_is_repeatable_and_its_counts_are_its_own(player):
    ten = player.open("/strategy/experiment", seed=7)
    page = player.open("/strategy/experiment", seed=7, throws=1000)
    assert (
        page.select(".thrown")
        == ten.select(".thrown")
        != player.open("/strategy/experiment").select(".thrown")
    )
    counts = {int(points): int(count) for points, count, *_ in page.rows(".chart")[1:]}
    mean = sum(points * count for points, count in counts.items()) / 1000
    assert sum(counts.values()) == 1000
    assert conclusions(page) == [
        f"{counts[0]} of 1,000 turns busted, and the average was {mean:.2f} points. "
        "In the long run 62.5% bust, and the average is 8.14."
    ]


@pytest.mark.parametrize("path", PAGES)
def test_guess_first_keeps_every_answer_out_of_the_page_until_it_is_asked_for(player, path):
    answer = conclusions(player.open(path, goal=50))
    page = player.open(path, **player.page.menu_fields(), switch="on")
    assert not page.select(".conclusion, .chart, .figures, [href*=csv], table")
    assert "%" not in page.words()
    assert all("guess=y" in each["href"] for each in page.select("a[href^='/strategy']"))
    assert player.client.get(f"{path}?goal=50&guess=y&csv=1").status_code == 400
    assert conclusions(player.open(path, **page.menu_fields(), show="y")) == answer


@pytest.mark.parametrize("query", ["experiment?throws=100", "duel?run=y&games=100"])
def test_a_class_that_is_guessing_can_experiment_without_seeing_the_answer(player, query):
    page = player.open(f"/strategy/{query}&guess=y")
    assert " of 100 " in conclusions(page)[0]
    assert not re.search(r"Exact|long run|beats", page.words(".lab__answer"))


def test_a_tournament_gives_a_league_table_and_a_grid(player):
    entries = {"name1": "=Reds", "plan3": "pace", "plan4": "steady", "name4": "<b>Cy</b>"}
    page = player.open("/strategy/tournament", **entries)
    league, grid = map(page.rows, (".lab__grid", ".lab__grid ~ .lab__grid"))
    assert [[*row[:2], row[4], row[3]] for row in league[1:]] == [
        # Against Perfect: from the reference figures, such as (0.49166 + 1 - 0.57150) / 2.
        ["Keep pace", "1", "Keep pace", "49.5%"],
        ["Hold at 20", "2", "Hold at 20", "46.0%"],
        ["<b>Cy</b>", "2", "Steady", "46.0%"],
        ["=Reds", "4", "Hold at 10", "29.9%"],
    ]
    assert grid[0] == ["Name", "Keep pace", "Hold at 20", "<b>Cy</b>", "=Reds", "Perfect"]
    assert (grid[2][2:4], league[1][2]) == (
        ["", "50.0%"],
        f"{sum(float(each[:-1]) for each in grid[1][2:5]) / 3:.1f}%",
    )
    assert conclusions(page)[0].startswith(f"Keep pace comes first, winning {league[1][2]}")
    sheet = player.client.get(page.select_one("[href*=csv]")["href"]).text
    assert sheet.splitlines()[-1].startswith('"\'=Reds",4,0.3')


def test_a_long_tournament_says_that_it_is_working(player, monkeypatch):
    has_begun, may_finish, real = threading.Event(), threading.Event(), contests.league

    def slow_league(*job):
        job[-1](0.25)
        has_begun.set()
        return may_finish.wait(30) and real(*job)

    monkeypatch.setattr(contests, "league", slow_league)
    monkeypatch.setattr(contests, "PATIENCE_SECONDS", 0)
    response = player.client.get("/strategy/tournament?goal=51")
    assert has_begun.wait(30)
    in_a_browser = player.client.get(
        "/strategy/tournament?goal=51", headers={"Accept": "text/html"}
    )
    monkeypatch.setattr(contests, "DOWNLOAD_SECONDS", 0)
    download = player.open("/strategy/tournament?goal=51&csv=1")
    may_finish.set()
    assert (response.status_code, response.headers["Refresh"][:2]) == (202, "2;")
    assert "still working this out. 25% done" in Page.of(in_a_browser).words("#answer")
    assert "Refresh" not in in_a_browser.headers
    assert "The file is not ready" in download.words("#answer")
    monkeypatch.setattr(contests, "PATIENCE_SECONDS", 30)
    assert "comes first" in conclusions(player.open("/strategy/tournament?goal=51"))[0]


@pytest.mark.parametrize("path", [*PAGES, RELEASED])
def test_every_table_downloads_with_the_figures_that_it_shows(player, path):
    page = player.open(path)
    holders = page.select(".chart, .lab__grid")
    assert len(holders) == len(page.select("table")) > 0
    for holder in holders:
        assert len(holder.select("text.chart__axis")) == 2 * len(holder.select(".chart__plot"))
        data = player.client.get(holder.select_one("[href*=csv]")["href"]).data
        sheet = list(csv.reader(data.decode("utf-8-sig").splitlines()))
        shown = [
            [cell.text.strip() for cell in row.select("th, td")] for row in holder.select("tr")
        ]
        assert (sheet[0], len(sheet)) == (shown[0], len(shown))
        for saved, seen in zip(sheet[-1], shown[-1], strict=True):
            if re.fullmatch(r"[\d,.]+%?", seen):
                figure = float(seen.rstrip("%").replace(",", "")) / (100 if "%" in seen else 1)
                assert float(saved) == pytest.approx(figure, abs=0.0005)
            else:
                assert saved == seen


def test_doubles_is_called_a_race_only_when_it_is_one(player):
    (first,) = conclusions(player.open("/strategy/start", rules="doubles"))
    assert ("63.7%" in first, "never pays" in first) == (True, True)
    assert "never pays" not in player.open("/strategy/start", rules="doubles", single1="y").words(
        ".conclusion"
    )


def test_going_first_leads_to_a_game_with_the_head_start(player):
    page = player.open("/strategy/start")
    assert conclusions(page)[0].endswith(
        "4 points for the second player comes closest to even: the starter then wins 50.2%."
    )
    assert dict(page.rows(".chart"))["4"][:5] == "0.501"
    menu = player.follow(".lab__answer a.button")
    assert player.send("/setup", menu.menu_fields()).totals == [0, 4]


@pytest.mark.parametrize(
    ("query", "message", "answers"),
    [
        ("?score=100", "Your total: Use a whole number from 0 to 99.", 0),
        ("?goal=60&opponent=60", "Opponent’s total: Use a whole number from 0 to 59.", 0),
        ("?turn=-1&hold_at=9", "Turn total: Use a whole number from 0 to 999.", 2),
        ("?hold_at=0", "Hold at: Use a whole number from 1 to 250.", 2),
        ("?goal=x&score=3", "Goal: Use a whole number from 20 to 250.", 0),
        ("/duel?games=10001", "Games: Use a whole number from 1 to 10000.", 1),
        ("/turn?rolls=101", "Number of rolls: Use a whole number from 1 to 100.", 0),
        ("/experiment?throws=0", "Turns to throw: Use a whole number", 0),
        ("/tournament?name1=a&name2=A", "Name 2: This name is taken.", 0),
        ("/tournament?name5=Ed", "Strategy 5: Choose a strategy for this name", 0),
        ("/tournament?plan1=none&plan2=none", "at least two strategies", 0),
    ],
)
def test_a_bad_value_is_named_and_takes_away_only_its_own_answer(player, query, message, answers):
    page = player.open(f"/strategy{query}")
    assert (page.status, len(conclusions(page))) == (422, answers)
    assert message in page.words(".error-summary")
    assert page.select_one(page.select_one(".error-summary a")["href"])


def test_each_chance_stands_under_its_own_label(player):
    page = player.open("/strategy", goal=50, score=4, opponent=36, turn=29)
    assert page.texts("[data-win-roll] div") == [  # From the reference values.
        "Chance of winning if you roll 49.1%",
        "Chance of winning if you hold 30.7%",
    ]
    assert conclusions(page)[0].startswith("Roll: it is better by 18.4 percentage points. On 4")


def test_a_duel_is_told_from_the_first_strategys_side(player):
    page = player.open("/strategy/duel", strategy1="hold", target1=20, strategy2="perfect")
    assert page.texts("dt") == ["Hold at 20 wins, starting", "Hold at 20 wins, going second"]
    assert [each.split()[0] for each in page.texts("dd")] == ["49.2%", "42.9%"]
    simulated = [float(each.split()[-1].rstrip("%")) for each in page.texts("dd")]
    assert simulated == pytest.approx([49.2, 42.9], abs=1.5)


@pytest.mark.parametrize(("rival", "is_said"), [("steady", True), ("easy", False)])
def test_the_starters_wins_are_added_up_only_for_a_strategy_against_itself(player, rival, is_said):
    fields = {"goal": 50, "strategy1": "steady", "strategy2": rival, "games": 10}
    page = player.open("/strategy/duel", guess="y", run="y", **fields)
    assert ("In all, whoever started won" in page.words("main")) == is_said


def test_two_entrants_who_tie_share_first_place(player):
    plans = {"plan1": "hold", "n1": 20, "plan2": "steady", "plan3": "easy"}
    page = player.open("/strategy/tournament", goal=50, **plans)
    leaders, said, _ = conclusions(page)[0].partition(" share first place, winning 57.5%")
    assert (set(leaders.split(" and ")), bool(said)) == ({"Hold at 20", "Steady"}, True)


@pytest.mark.parametrize("question", ["length", "turn"])
def test_every_bar_lies_within_its_chart(player, question):
    paths = player.open(f"/strategy/{question}", goal=50).select(".chart__plot .chart__area")
    bars = "".join(path["d"] for path in paths)
    offsets = [float(each) for each in re.findall(r"-?[\d.]+", bars)]
    assert 0 <= min(offsets) < max(offsets) <= 100


def test_a_game_whose_length_hardly_varies_has_a_small_deviation(player):
    page = player.open(
        "/strategy/length",
        rules="doubles",
        penalties="custom",
        double1=0,
        double6=0,
        goal=50,
        hold_at=50,
    )
    # One turn wins with a chance of p = 0.66, so the deviation is the root of 1 - p, over p.
    assert "Standard deviation: 0.9" in page.words("main")


@pytest.mark.parametrize("path", ["/strategy/experiment?throws=100", "/strategy/duel?goal=20"])
def test_without_a_seed_every_visit_has_its_own_dice_which_its_link_repeats(player, path):
    def figures(page):
        return page.words(".lab__charts")

    pages = [player.open(path) for _ in range(3)]
    assert len({*map(figures, pages)}) > 1
    assert figures(player.open(pages[0].select_one("a[data-share]")["href"])) == figures(pages[0])
    assert "seed=" in player.client.get(path, headers={"Accept": "text/html"}).location


@pytest.mark.parametrize(
    ("query", "asked"),
    [
        (
            "?score=41&opponent=49&turn=27",
            "You have 41 and your rival has 49. Your turn total is 27.",
        ),
        ("/turn?rolls=4&rules=big", "The game is Big Pig to 100. The strategy is “Roll 4 times”."),
        ("/duel?target2=7", "“Perfect” plays against “Hold at 7”."),
        ("/tournament?entries=A,5%0AB,easy", "The entries are Hold at 5, Easy."),
    ],
)
def test_a_class_that_guesses_is_shown_the_question_that_was_typed(player, query, asked):
    page = player.open(f"/strategy{query}&guess=y")
    assert (asked in page.words("#answer"), "Ask the class to guess" in page.words()) == (
        True,
        True,
    )
