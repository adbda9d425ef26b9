"""A tournament's entries, as teachers paste them."""

import csv
import random
from dataclasses import replace
from itertools import product

import pytest

from app.analysis.lab.duel import duel_length, exact_chances, league
from app.analysis.lab.strategies import Strategy
from app.game.variants import VARIANTS, RuleChoice
from tests.support.frozen import FROZEN
from tests.support.player import Page, speaking

PAGE = "/strategy/tournament"


def entered(player, text, **fields):
    page = player.send(PAGE, {"entries": text, "goal": 20} | fields)
    return page, {x["data-entrant"]: x.texts("td")[-1] for x in page.select("[data-entrant]")}


@pytest.mark.parametrize(
    ("line", "name", "strategy"),
    [
        *(
            (f"Ada{gap}20", "Ada", "Hold at 20")
            for gap in ("\t", ",", " ; ", " ", ": ", " - ", "，")
        ),
        ("ada , HOLD  AT 20 ", "ada", "Hold at 20"),
        ("Ada Hold at 20", "Ada", "Hold at 20"),
        ("Ada,hold,20,,", "Ada", "Hold at 20"),
        ("Ada\t20.0\t\t", "Ada", "Hold at 20"),
        ("Ada, ２０ points.", "Ada", "Hold at 20"),
        ("Ada\u200b;\u00a0٢٠", "Ada\u200b", "Hold at 20"),
        ("Lovelace, Ada, 5 rolls", "Lovelace, Ada", "Roll 5 times"),
        ('"Lovelace, Ada","Roll 5 times"', "Lovelace, Ada", "Roll 5 times"),
        ("Lovelace, Ada\t1 roll", "Lovelace, Ada", "Roll 1 time"),
        ("Ada\tLovelace\tPERFECT", "Ada Lovelace", "Perfect"),
        ("Team 5, 20", "Team 5", "Hold at 20"),
        ("Team 5 20", "Team 5", "Hold at 20"),
        ("12\tAda\t20", "12 Ada", "Hold at 20"),
        ("Ada\t7\tHold at 20", "Ada 7", "Hold at 20"),
        ("Ada, 7, easy\t20", "Ada, 7, easy", "Hold at 20"),
        ("7\t20", "7", "Hold at 20"),
        ("Easy, steady", "Easy", "Steady"),
        ("🐷, 20", "🐷", "Hold at 20"),
        ("<b>=1+1</b>, easy", "<b>=1+1</b>", "Easy"),
        ("\tOn\t7", "On", "Hold at 7"),
    ],
    ids=ascii,
)
def test_a_line_reads_the_same_however_it_was_typed(player, line, name, strategy):
    page, read = entered(player, f"\ufeffName\tStrategy\r\n\r\nZed, 9\r\n ,, \r\n{line}\r\n")
    assert read == {"Zed": "Hold at 9", name: strategy}
    assert entered(player, page.select_one("#entries").text)[1] == read


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("es", "Nombre;Estrategia\nAna;plantarse con 20\nBea;5 tiradas\nCy;PERFECTO"),
        ("de", "Schüler;Strategie\nAna;Bei 20 sichern\nBea;5 Wurfe\nCy;perfekt"),
        ("ar", "الاسم،الخطة\nAna،التثبيت عند ٢٠\nBea،٥ رميات\nCy،مثالي"),
        ("zh", "姓名，策略\nAna，满20分就存\nBea，掷5次\nCy，完美"),
        ("zh", "Pupil,Strategy\nAna,Hold at 20\nBea,5 rolls\nCy,perfect"),
    ],
)
def test_a_strategy_is_in_english_or_in_the_pages_language(player, app, tag, text):
    wanted = entered(player, "Ana, 20\nBea, 5 rolls\nCy, perfect")[0].numbers("data-won")
    assert entered(speaking(app, tag), text)[0].numbers("data-won") == wanted


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ada", "Add a strategy"),
        ("Ada, perfcet", "“perfcet” is not a strategy"),
        ("Ada, banana 20", "“banana 20” is not a strategy"),
        ("Ada, 0", "from 1 to 250"),
        ("Ada, -5", "from 1 to 250"),
        ("Ada, 2.5", "from 1 to 250"),
        ("Ada, 101 rolls", "from 1 to 100"),
        ("Ada, 20,5", "more than one"),
        ("Ada\t20\t7", "more than one"),
        ('"Ada","20","7"', "more than one"),
        ("Ada;perfect;7", "more than one"),
        ("Ada\t5 rolls\t7", "more than one"),
        ("Ada,20; Di,15; Ed,5 rolls", "more than one"),
        (f"{'A' * 25}, 20", "at most 24 characters"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_all_that_was_pasted_stays(player, line, cause):
    for number, text in (1, f"{line}\nBo, 9\nCy, 8"), (4, f"\nBo, 9\nCy, 8\n{line}"):
        page, _ = entered(player, text)
        assert page.status == 422
        assert f"Line {number}, “{' '.join(line.split())}”: " in page.words("#entries-error")
        assert cause in page.words("#entries-error")
        assert page.select_one("#entries").text == f"\n{text}"


def test_two_pupils_may_share_a_name_and_equal_strategies_share_a_place(player):
    page, _ = entered(player, "Sam, 10\nSam, easy\nJo, 2\nKit, 1 roll\nLu, 19", goal=40)
    rows = page.rows(".lab__grid")[1:]
    assert [row[:2] for row in rows] == [
        ["Lu", "1"],
        *[["Sam", "2"]] * 2,
        ["Jo", "4"],
        ["Kit", "4"],
    ]


def test_forty_long_names_make_a_short_address_and_the_grid_is_a_download(player):
    draw = random.Random(1)
    names = ["".join(chr(draw.randrange(0x4E00, 0x9FA0)) for _ in range(24)) for _ in range(41)]
    lines = [f"{name}\t{number}" for number, name in enumerate(names, 1)]
    answer = player.client.post(PAGE, data={"entries": "\n".join(lines[:40]), "goal": 40})
    assert (answer.status_code, len(answer.location) < 4000) == (303, True)
    page = player.open(answer.location)
    assert {each["data-entrant"] for each in page.select("[data-entrant]")} == set(names[:40])
    assert max(len(each["href"]) for each in page.select("a")) < 4000
    assert not page.select(".lab__grid--download table")
    grid = player.client.get(page.select_one(".lab__grid--download [href*=csv]")["href"])
    assert len([*csv.reader(grid.text.splitlines())]) == 41
    assert "at most 40 lines" in entered(player, "\n".join(lines))[0].words(".error-summary")
    assert "cut short" in player.open(answer.location[:900]).words(".error-summary")


def test_the_entries_can_be_given_in_an_address_and_the_released_fields_fill_the_box(player):
    assert len(player.open(PAGE, entries="Ada, 20\nBo, 9", goal=20).select("[data-entrant]")) == 2
    page = player.open(PAGE, name1="Ada", goal=20)
    assert page.select_one("#entries").text == "\nAda, Hold at 10\nHold at 20\nRoll 3 times"


def test_the_form_needs_no_cookie(app):
    answer = app.test_client(use_cookies=False).post(PAGE, data={"entries": "5\n9"})
    assert len(Page.of(app.test_client().get(answer.location)).select("[data-entrant]")) == 2


def looking_at_the_rival(strategy, table):
    """The same strategy, in a form that the general method has to solve."""
    return lambda *position: strategy.holds(table)(*position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_quick_ways_of_solving_a_pair_agree_with_the_general_one(work, variant):
    odds = RuleChoice(variant, 45).rules.odds
    pair, table = (Strategy("hold", 7), Strategy("hold", 30)), work.table(odds)
    general = exact_chances(odds, *(looking_at_the_rival(each, table) for each in pair))
    assert exact_chances(odds, *(each.holds(table) for each in pair)) == pytest.approx(general)
    assert league(work.table, odds, pair)[0, 1] == pytest.approx(sum(general) / 2, abs=1e-9)


def test_a_duel_of_millions_of_turns_is_answered(player):
    fields = {"strategy1": "hold", "target1": 200, "strategy2": "hold", "target2": 200}
    page = player.open("/strategy/duel", goal=250, bust=6, **fields)
    assert (page.status, "evenly matched" in page.words(".conclusion")) == (200, True)


CORNERS = [
    *map(RuleChoice, VARIANTS),
    RuleChoice(bust=6),
    RuleChoice("sixes", friendly=True),
    RuleChoice("doubles", penalties="strict", single1=True),
]
EXTREMES = [
    Strategy(key, n) for key, ends in (("hold", (1, 250)), ("rolls", (1, 100))) for n in ends
]


@pytest.mark.parametrize(("choice", "goal"), list(product(CORNERS, (20, 250))))
def test_every_pair_of_extreme_strategies_has_an_exact_answer(choice, goal):
    odds = replace(choice, goal=goal).rules.odds
    grid = league(lambda _: None, odds, tuple(EXTREMES))
    assert 0 <= grid.min() <= grid.max() <= 1 + 1e-6
    for each in EXTREMES:
        starting, second = exact_chances(odds, *[each.holds(None)] * 2)
        assert starting + second == pytest.approx(1, abs=1e-6)
    length = duel_length(lambda _: None, odds, EXTREMES[0], EXTREMES[-1])
    assert length is None or length >= 1


@pytest.mark.parametrize("sample", FROZEN["tournaments"], ids=lambda sample: sample["version"])
def test_a_tournaments_address_from_every_release_still_opens(player, sample):
    page = player.open("/strategy/tournament", goal=30, packed=sample["packed"])
    assert [[row[0], row[-1]] for row in page.rows(".lab__grid")[1:]] == sample["entrants"]


def test_an_address_from_a_later_release_is_not_guessed_at(player):
    page = player.open("/strategy/tournament", packed="3" + FROZEN["tournaments"][-1]["packed"][1:])
    assert (page.status, "its entries cannot be read" in page.words()) == (422, True)
