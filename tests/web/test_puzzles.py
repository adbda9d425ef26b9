from datetime import date, timedelta

import pytest

from app.analysis.review import puzzles
from app.analysis.solver.solve import solve
from app.game.rules import hold_wins
from app.game.variants import VARIANTS, RuleChoice
from tests.support.clock import set_clock
from tests.support.frozen import FROZEN
from tests.support.player import Player

DAY = date(2026, 3, 14)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    def turn_to(days_later):
        set_clock(monkeypatch, f"{DAY + timedelta(days_later)}T12:00Z")

    turn_to(0)
    return turn_to


def asked(page):
    puzzle = page.select_one("[data-puzzle]")
    return tuple(int(puzzle[f"data-{name}"]) for name in ("score", "opponent", "turn"))


def answer_all(player, action="roll"):
    """Each position, and the verdict on that answer."""
    seen = []
    while player.page.select("[data-puzzle]"):
        seen.append((asked(player.page), player.answer(action).words("h1")))
        player.follow("[rel=next]")
    return seen


def test_a_days_five_never_change_and_are_the_same_on_every_deployment(make_app):
    for key, path in (("one", "/practice"), ("other", "/practice?day=2026-03-14.")):
        player = Player(make_app(SECRET_KEY=key))
        player.open(path)
        assert [position for position, _ in answer_all(player)] == [
            (45, 81, 20),
            (0, 0, 31),
            (37, 0, 25),
            (66, 23, 15),
            (0, 39, 20),
        ]


def test_the_five_are_fair_get_harder_and_are_roll_as_often_as_hold(work):
    choice, rolls, days = RuleChoice(), 0, 60
    table = solve(choice.rules.odds)
    for later in range(days):
        five = puzzles.drawn(work.table, choice, str(DAY + timedelta(later)))
        chances = [table.chances_at(each.position) for each in five]
        margins = [abs(roll - hold) for roll, hold in chances]
        assert (len({each.position for each in five}), margins) == (5, sorted(margins)[::-1])
        assert margins[-1] >= 0.005
        for each in five:
            assert not hold_wins(choice.rules, each.position)
            assert sum(move.roll[0] for move in each.rolls) == each.position.turn_total
        rolls += sum(each.best == "roll" for each in chances)
    assert 0.42 < rolls / (5 * days) < 0.58


def test_the_page_holds_no_answer_until_one_is_given(player, work):
    page = player.open("/practice")
    assert not page.select("[data-win-roll], .moves__advised, .verdict")
    assert "%" not in page.words()
    chances = work.table(RuleChoice().rules.odds).chances(*asked(page))
    page = player.answer("hold")
    assert page.words("h1") == ("Yes, hold!" if chances.best == "hold" else "No, rolling is better")
    assert (
        f"rolling wins {chances.roll:.1%} of games and holding wins {chances.hold:.1%}"
        in page.words()
    )


def test_the_score_can_be_copied_and_the_running_game_is_untouched(player):
    player.start()
    player.roll(4)
    cookie = player.cookie
    player.open("/practice")
    marks = ["✅" if verdict.startswith("Yes") else "❌" for _, verdict in answer_all(player)]
    assert player.page.select_one("textarea").text.splitlines() == [
        f"Pig, 2026-03-14: {marks.count('✅')} of 5",
        "".join(marks),
        "http://localhost/practice?day=2026-03-14",
    ]
    assert player.cookie == cookie


def test_a_first_answer_stands_and_the_set_goes_on_where_it_was_left(player):
    first = player.open("/practice")
    verdict = player.answer("roll").words("h1")
    player.page = first
    assert player.answer("hold").words("h1") == verdict
    assert player.open("/practice").words("h2") == "Today’s five: 2 of 5"


def test_the_streak_counts_days_in_a_row_on_which_the_five_were_finished(player, calendar):
    streaks = []
    for day in (0, 0, 1, 2, 4):
        calendar(day)
        player.open("/practice")
        if day == 2:
            player.answer("roll")
            player.follow("[rel=next]")
            calendar(3)  # Midnight passes.
        answer_all(player)
        streaks.append(int(player.page.words(".conclusion").split()[3]))
    assert streaks == [1, 1, 2, 3, 1]
    player.open("/practice", day="2026-03-19")
    answer_all(player)
    assert player.page.words(".conclusion") == "Your streak is 1 day."


@pytest.mark.parametrize("sample", FROZEN["streaks"], ids=lambda sample: sample["version"])
def test_a_streak_from_every_release_still_opens(player, sample):
    player.client.set_cookie("pig_practice", sample["cookie"])
    assert player.open("/practice").words(".conclusion") == sample["streak"]


@pytest.mark.parametrize(
    "cookie", ["1.2026-13-14.r.1", "3.2026-03-14.r.1", "x", "1.2026-03-14.z.1"]
)
def test_a_damaged_streak_is_a_fresh_start(player, cookie):
    player.client.set_cookie("pig_practice", cookie)
    assert player.open("/practice").words("h2") == "Today’s five: 1 of 5"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        *((f"?day={day}", "Write the day as") for day in ("2026-02-30", "14/3/2026", "soon")),
        *((f"?answers={each}", "not answers") for each in ("x", "rrrrrr")),
        ("/mistakes?game=1.cut", "cut off"),
    ],
)
def test_a_wrong_address_gets_a_reason(player, query, message):
    page = player.open(f"/practice{query}")
    assert (page.status, message in page.words("#apology")) == (400, True)


@pytest.mark.parametrize("rules", VARIANTS)
def test_practice_goes_on_under_any_rules_with_new_positions(player, rules):
    sets = []
    for seed in (1, 2):
        assert VARIANTS[rules].title in player.open(
            "/practice/more", rules=rules, goal=60, seed=seed
        ).words(".goal")
        sets.append(answer_all(player))
        assert {verdict for _, verdict in sets[-1]} == {"Yes, roll!", "No, holding is better"}
    assert (len(sets[0]), sets[0] != sets[1]) == (5, True)
    assert player.page.menu_fields().items() >= {"rules": rules, "goal": "60", "seed": "3"}.items()


@pytest.mark.parametrize("third", ["empty", "human"])
def test_mistakes_come_back_among_decisions_that_were_right(player, third):
    player.start(seat3=third)
    for rolls in ((6, 6, 6, 6), (3, 4), (5,)):
        player.score(*rolls)
        player.roll(*[1] * (len(player.page.names) - 1))
    cookie = player.cookie
    player.open("/review")
    assert not player.page.select('[data-review-seat="2"] a[href*=mistakes]')
    assert player.follow("a[href*=mistakes]").names[0] == "Ada"
    seen = dict(answer_all(player))
    assert (seen[24, 0, 7], seen[31, 0, 5], len(seen)) == ("Yes, roll!", "Yes, roll!", 4)
    assert player.cookie == cookie
