"""Each claim of a review, held against the figures on the same page."""

import csv
import random
import re

import pytest

from app.formats import write_token
from app.record import Record
from app.rules import Position
from app.variants import VARIANTS, RuleChoice
from tests.support.games import casual, holding_at, humans, played

NAMES = "Ada", "Bo", "Cy", "Di", "Ed", "Flo"


def review_of(player, record):
    return player.open(f"/games/{write_token(record)}")


def check_the_story(page, record, chances):
    """`chances` holds every seat's at the start, and after each move."""
    story, names, position = page.words(".lead"), record.setup.names, record.position
    lucks = dict(zip(names, page.numbers("data-luck"), strict=True))
    accuracies = {name: int(a) for name, _, a in page.rows(".standings")[1:] if a != "–"}

    if won := re.match(r"(\w+) won with (\d+), in (\d+) turn", story):
        turns = sum(move.ends_turn for move in record.moves if move.seat == position.winner)
        assert won.groups() == (names[position.winner], str(max(position.totals)), str(turns))
    elif leads := re.match(r"(\w+) leads with (\d+)", story):
        assert position.totals[names.index(leads[1])] == int(leads[2]) > sorted(position.totals)[-2]
    else:
        assert story.startswith(f"The lead is shared, on {sorted(position.totals)[-2]}.")
    assert bool(won) == (position.winner is not None)

    if kind := re.search(r"(kindest to|hardest on) (\w+)", story):
        assert kind[2] == (max if "kind" in kind[1] else min)(lucks, key=lucks.get)
        assert abs(lucks[kind[2]]) >= 0.05
    else:
        assert max(map(abs, lucks.values())) < 0.05

    chose = {names[m.seat] for m in record.moves if m.before.turn_total or m.roll is None}
    assert set(accuracies) == chose
    if best := re.search(r"([^.]*) (made the best choices|chose about equally well)", story):
        named = set(re.findall("[A-Z][a-z]+", best[1]))
        assert named == {n for n, each in accuracies.items() if each > max(accuracies.values()) - 3}
    elif len(chose) > 1:
        assert ("Nobody made a wrong choice" in story, max(page.numbers("data-cost"))) == (True, 0)

    number = int(re.search(r"on move (\d+)", story)[1])
    moves = range(1, len(chances))
    if won:
        line = [each[position.winner] for each in chances]
        lasting = [n for n in moves if min(line[n:]) > line[n - 1]]
        assert number == max(lasting, key=lambda n: line[n] - line[n - 1])
    else:
        swings = {
            n: max(abs(b - a) for a, b in zip(*chances[n - 1 : n + 1], strict=True)) for n in moves
        }
        assert swings[number] == pytest.approx(max(swings.values()))


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_claim_is_true_of_the_figures(player, work, variant, seats):
    setup, dice = humans(RuleChoice(variant, 50), names=NAMES[:seats]), random.Random(seats)
    table = work.table(setup.rules.odds)
    for limit in (1, 3, 8, 15, 25, 999, 999, 999):
        record = played(setup, casual(setup, dice), dice, limit)
        positions = record.start, *(move.after for move in record.moves)
        check_the_story(review_of(player, record), record, list(map(table.shares, positions)))


def test_a_swing_that_was_undone_did_not_decide_the_game(player):
    # Bo throws away 42 on move 9, and later comes back to a better chance than he had before it.
    codes = "1" + "66666661" + "1" + "66666666-" + "666666666-"
    record = Record(humans(RuleChoice(goal=50), names=NAMES[:2]), Position((0, 0)), codes)
    story = review_of(player, record).words(".lead")
    assert story.startswith("Ada won")
    assert int(re.search(r"on move (\d+)", story)[1]) > 19


def test_every_mention_of_a_move_links_to_it(player):
    setup, dice = humans(RuleChoice(), names=NAMES[:3]), random.Random(4)
    page = review_of(player, played(setup, casual(setup, dice), dice).without_first(5))
    mentions = [link for link in page.select("a") if re.search(r"move \d", link.text)]
    assert len(mentions) > 4
    for link in [*mentions, *page.select("h2 + .panel [scope=row] a")]:
        assert re.search(r"move=(\d+)", link["href"])[1] == link.text.split()[-1]
    page.clear("a")
    assert not re.search(r"move \d", page.text)


@pytest.mark.parametrize(
    ("start", "codes", "habit"),
    [
        ((0, 0), "-1-1", "passing without a roll"),
        ((0, 0), "3-14-1", "holding too early"),
        ((0, 90), "6666-16666-1", "holding too early when a rival is near the goal"),
        ((0, 0), "6666666116666666-1", "rolling on for too long"),
        ((95, 80), "6116-", None),
        ((95, 80), "611621", "rolling when a hold would win"),
        ((0, 0), "3-1", None),
    ],
)
def test_a_habit_is_named_once_it_has_shown_twice(player, start, codes, habit):
    record = Record(humans(RuleChoice()), Position(start), codes)
    said = [f"A habit to watch: {habit}. It showed in 2 turns."] if habit else []
    assert review_of(player, record).texts('[data-review-seat="1"] .conclusion') == said


@pytest.mark.parametrize(
    ("start", "codes", "credit"),
    [
        ((0, 0), "1", "There was no choice to make."),
        ((0, 0), "6666-", "Every choice was the best one."),
        ((0, 0), "6666-13-", "Well played in 1 of 2 turns with a choice."),
        ((0, 90), "666661", "Rolling on at 30 on move 6 was brave, and right."),
        ((60, 35), "6553-", "Holding at just 19 on move 5 was well judged."),
    ],
)
def test_good_play_gets_credit_even_when_it_busts(player, start, codes, credit):
    record = Record(humans(RuleChoice()), Position(start), codes)
    assert review_of(player, record).words(".credit").endswith(credit)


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
    token = write_token(played(setup, holding_at(setup, 2), random.Random(1), 12))
    rows = csv.DictReader(player.client.get(f"/games/{token}/moves.csv").text.splitlines())
    assert {row["grade"] for row in rows if row["action"] == "hold"} <= {"blunder", "mistake"}


@pytest.mark.parametrize("slip", ["66-", "6666666-"], ids=["timid", "bold"])
def test_turns_that_bust_before_they_can_go_wrong_do_not_flatter_a_player(player, slip):
    assert accuracy(player, "611" * 5 + slip) == accuracy(player, slip) != "100"
