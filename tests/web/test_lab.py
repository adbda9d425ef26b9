import pytest

from app.variants import VARIANTS


def conclusions(page):
    return [each.text for each in page.select(".conclusion")]


def test_the_four_questions_are_answered_for_classic(player):
    hold, earn, duel, first = conclusions(player.open("/strategy"))
    assert hold.endswith("perfect play holds once the turn total reaches 21.")
    assert "busts 62.5% of turns, and earns 8.14 points" in earn
    assert "Perfect beats Hold at 20, winning 53.99%" in duel
    assert "the starter wins 53.1%" in first
    assert "57.150%" in player.page.words("#contest")
    assert "0.624541" in player.page.words("#earn table")


@pytest.mark.parametrize(("turn", "verdict"), [(22, "Hold"), (27, "Roll"), (80, "Hold: that wins")])
def test_the_calculator_gives_its_verdict(player, turn, verdict):
    page = player.open("/strategy", score=41, opponent=49, turn=turn)
    assert conclusions(page)[0].startswith(verdict)


def test_doubles_is_called_a_race_only_when_it_is_one(player):
    first = conclusions(player.open("/strategy", rules="doubles"))[-1]
    assert "63.7%" in first
    assert "never pays" in first
    assert (
        "never pays" not in conclusions(player.open("/strategy", rules="doubles", single1="y"))[-1]
    )


@pytest.mark.parametrize("rules", VARIANTS)
def test_every_chart_has_labelled_axes_and_a_table(player, rules):
    charts = player.open("/strategy", rules=rules, goal=50, hold_at=100, games=1).select(".chart")
    assert len(charts) == 5
    for chart in charts:
        assert len(chart.select("text.chart__axis")) == 2
        assert chart.select_one("table td")


def test_a_duel_to_a_high_goal_waits_to_be_asked_for(player):
    assert not player.open("/strategy", goal=101).select("#contest .chart")
    assert player.open("/strategy", goal=101, duel="y").select("#contest .chart")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"score": 100}, "Your total: Use a whole number from 0 to 99."),
        ({"goal": 60, "opponent": 60}, "Opponent’s total: Use a whole number from 0 to 59."),
        ({"turn": -1}, "Turn total: Use a whole number from 0 to 999."),
        ({"goal": "x", "score": 3}, "Goal: Use a whole number from 50 to 250."),
        ({"games": 10_001}, "Games: Use a whole number from 1 to 10000."),
        ({"strategy2": "pace", "rules": "big"}, "Keep pace is only for Classic"),
    ],
)
def test_values_out_of_range_get_a_clear_page(player, query, message):
    page = player.open("/strategy", **query)
    assert page.status == 422
    assert message in page.words(".error-summary")


def test_each_chance_stands_under_its_own_label(player):
    page = player.open("/strategy", goal=50, score=4, opponent=36, turn=29)
    assert page.texts("[data-win-roll] div") == [  # From the reference values.
        "Chance of winning if you roll 49.1%",
        "Chance of winning if you hold 30.7%",
    ]
    assert conclusions(page)[0].startswith("Roll: it is better by 18.4 percentage points. On 4")


def test_a_duel_is_told_from_the_first_strategys_side(player):
    page = player.open("/strategy", strategy1="hold", target1=20, strategy2="perfect")
    assert page.texts("#contest dt") == [
        "Hold at 20 wins, starting",
        "Hold at 20 wins, going second",
    ]
    assert [each[:5] for each in page.texts("#contest dd")] == ["49.16", "42.85"]
    assert conclusions(page)[2].startswith("Perfect beats Hold at 20, winning 53.99%")
    simulated = [float(each.split()[-1].rstrip("%")) for each in page.texts("#contest dd")]
    assert simulated == pytest.approx([49.2, 42.9], abs=1.5)


def test_each_conclusion_agrees_with_its_table(player):
    page = player.open("/strategy", hold_at=10)
    _, earn, _, first = conclusions(page)
    points = dict(page.rows("#earn .chart + .chart"))
    assert f"earns {float(points['10']):.2f} points" in earn
    assert earn.endswith("Holding at 20 earns the most: 8.14.")
    starter = dict(page.rows("section:last-of-type"))
    assert first.endswith("4 points for the second player comes closest to even, at 50.2%.")
    assert (starter["0"], starter["4"][:5]) == ("0.530593", "0.501")
    total, early, winning = page.rows(".chart")[1]
    assert (total, early[:3], winning) == ("0", "21–", "100")
