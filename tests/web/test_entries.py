"""A tournament's entries, as teachers paste them."""

import csv
import random
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.analysis.lab.duel import duel_length, exact_chances
from app.analysis.lab.league import league
from app.analysis.lab.strategies import Strategy
from app.game.variants import VARIANTS, RuleChoice
from app.storage.entries import unpack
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
        ("Ada\t19.5", "Ada", "Hold at 20"),
        ("Ada, hold at twenty-one", "Ada", "Hold at 21"),
        ("3) Ada B 4 rolls", "Ada B", "Roll 4 times"),
        ("Ada, 10 x 2", "Ada", "10 x 2"),
        ("Ada :(, 5x", "Ada :(", "Roll 5 times"),
        ("Ada, min(30, goal - me)", "Ada", "min(30, goal - me)"),
        ("Ada - IF(me>9; 2; 30)", "Ada", "IF(me>9; 2; 30)"),
        ("Team 5 30 - me / 5", "Team 5", "30 - me / 5"),
        ("Max hold at goal - me", "Max", "goal - me"),
        (f"{'A' * 25}, 20", f"{'A' * 23}…", "Hold at 20"),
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
        ("Ada, 2.5 rolls", "from 1 to 100"),
        ("Ada, 101 rolls", "from 1 to 100"),
        ("Ada, 20,5", "more than one"),
        ("Ada\t20\t7", "more than one"),
        ('"Ada","20","7"', "more than one"),
        ("Ada;perfect;7", "more than one"),
        ("Ada\t5 rolls\t7", "more than one"),
        ("Ada,20; Di,15; Ed,5 rolls", "more than one"),
        (
            "Ada, 21 + rivl / 8",
            "the word “rivl”. The totals are me, rival and goal. See character 6",
        ),
        ("Ada 21 + (rivl - me) / 8", "the word “rivl”"),
        ("Ada, 9 / (me - 3 - rival)", "by zero when me is 3 and rival is 0. See character 3"),
        ("Ada, min(20, me", "“)” is missing here. See character 11"),
        ("Ada, if me<rival then 25 else 18", "as in 25 if me < rival else 18"),
        ("Ada, 2me", "is missing before “me”"),
        ("Ada, 20 if me", "“else” is missing"),
        ("Ada, me ** 2", "the sign “**”"),
        ("Ada, abs(me, 2)", "as in abs(rival - me)"),
        ("Ada\t0,5 * me", "Write decimals with a point"),
        (f"Ada, 1{'+me' * 67}", "at most 200 characters"),
    ],
)
def test_a_line_that_cannot_be_read_is_left_out_and_named_and_can_be_put_right(player, line, cause):
    for number, text in (1, f"{line}\nBo, 9\nCy, 8"), (4, f"\nBo, 9\nCy, 8\n{line}"):
        page, read = entered(player, text)
        assert (page.status, sorted(read)) == (200, ["Bo", "Cy"])
        assert page.words("[data-left-out]").startswith(f"Line {number}, “Ada")
        assert cause in page.words("[data-left-out]")
        again, _ = entered(player, page.select_one("#entries").text)
        assert cause in again.words("[data-left-out]")


def test_with_too_few_entries_all_that_was_pasted_stays_in_any_language(player):
    page, _ = entered(player, text := "Name\tId\tStrategy\nAda\t1\tbanana\nBo\t2\t9", lang="de")
    assert (page.status, page["lang"], page.select_one("#entries").text) == (422, "de", f"\n{text}")
    assert "Ada, banana" in page.words("[data-left-out]")


def test_a_list_is_read_in_the_language_that_it_was_pasted_in(app):
    page, read = entered(speaking(app, "es"), "Ana;5 tiros\nBea;perfecto", lang="en")
    assert read == {"Ana": "Roll 5 times", "Bea": "Perfect"}
    assert page.select("button[form=question][name=lang]")


LISTS = {
    "title-above.txt": ("Pupil A=20|Pupil B=15|Pupil C=25", "Team 2"),
    "two-name-columns.txt": (
        "Alpha Pupil=18|Gamma-Delta de la Epsil…=22|Zeta Pupil=30",
        "Beta Pupil",
    ),
    "form-answers.txt": ("Pupil A=20|Pupil B=5 rolls|Pupil C=25", ""),
    "gradebook.txt": ("Pupil Alpha=20|Pupil Gamma=12|Pupil Delta=31", "Pupil Beta"),
    "points-possible.txt": ("Alpha, Pupil=19|Beta, Pupil=24", "Points Possible"),
    "numbered.txt": ("Pupil A=20|Pupil B=16|Pupil C=4 rolls", "Total"),
    "spanish.es.txt": ("Alfa Alumna=20|Beta Alumno=5 rolls|Gamma Alumna=17", ""),
    "chinese.zh.txt": ("学生甲=20|学生乙=5 rolls", ""),
}


def as_stored(page):
    packed = parse_qs(page.select_one("[href*=xlsx]")["href"].partition("?")[2])["packed"][0]
    names = {each["data-entrant"] for each in page.select("[data-entrant]")}
    return "|".join(f"{x.name}={x.strategy}" for x in unpack(packed) if x.name in names), packed


@pytest.mark.parametrize("file", LISTS)
def test_a_list_as_a_teacher_has_it_is_read_by_its_columns(app, file):
    text, (wanted, left_out) = (
        (Path(__file__).parents[1] / "data/lists" / file).read_text(),
        LISTS[file],
    )
    page, _ = entered(speaking(app, file.split(".")[-2]), text)
    read, packed = as_stored(page)
    assert (read, left_out in "".join(page.texts("[data-left-out]"))) == (wanted, True)
    lines = [line for line in text.splitlines() if line.strip()]
    assert len(page.select("[data-entrant], [data-left-out]")) == len(lines)
    assert not re.search("@|441|901", str(unpack(packed)))


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("en", "Maths set 2\n\nAna\t20\nBea\t5 rolls\n\t25"),
        ("en", "Class,7\nNo.,Student,Age,Choice\n1,Ana,12,20\n2,Bea,11,5 rolls\n,Average,11.5,9"),
        ("en", "1\tAna\t7B\t20\t17/20\n2\tBea\t7B\tfive rolls\t9/20"),
        ("en", "| Name | Plan |\n|---|---|\n| Ana | 20 |\n| Bea | 5 rolls |"),
        ("en", 'Name,"Your\nstrategy",Why\nAna,20,"Safe,\nI hope"\nBea,5 rolls,'),
        ("en", "Strategy\tName\n20\tAna\n5 rolls\tBea\nStrategy\tName"),
        ("en", "Name\tStrategy\t\tName\tStrategy\nAna\t20\t\tBea\t5 rolls"),
        ("en", "Name\tAna\tBea\nStrategy\t20\t5 rolls"),
        ("en", "Nº;Nom;Choix\n1;Ana;20\n2;Bea;5 rolls\n;Moyenne;12"),
        ("en", "Name,Strategy,Why this strategy?\nAna,20,It suits me\nBea,5 rolls,A quick goal"),
        ("en", "Ana\t20\tIt suits me\nBea\t5 rolls\tI beat my rival"),
        ("en", "Ana,hold,20\nBea,rolls,5"),
        (
            "de",
            "7b;;\nNr.;Name;Note;Strategie\n1;Ana;2;zwanzig\n2;Bea;1;fünfmal\n;Summe;3;25",
        ),
        ("es", "N.º;Alumno;Edad;Elección\n1;Ana;12;20,00\n2;Bea;11;cinco tiradas\n;Media;11;9"),
        (
            "ar",
            "الرقم\tالاسم\tالعمر\tالخطة\n١\tAna\t١٢\t٢٠\n٢\tBea\t١١\tخمس رميات\n\tالمجموع\t\t٢٥",
        ),
        ("zh", "学号，姓名，成绩，策略\n1，Ana，90，二十分\n2，Bea，85，掷五次\n，合计，175，25"),
    ],
)
def test_titles_totals_and_other_columns_are_no_entries(app, tag, text):
    assert as_stored(entered(speaking(app, tag), text)[0])[0] == "Ana=20|Bea=5 rolls"


def test_a_column_of_rolls_is_read_as_rolls(player):
    assert entered(player, "Name,Rolls\nAna,3\nBea,5")[1] == {
        "Ana": "Roll 3 times",
        "Bea": "Roll 5 times",
    }


def test_where_two_columns_could_be_the_strategy_the_teacher_is_asked(player):
    page, _ = entered(player, text := "Name\tMonday\tFriday\nAna\t12\t20\nBea\t15\t9")
    assert (page.status, page.select_one("#entries").text) == (422, f"\n{text}")
    assert [each.strip() for each in page.texts("#column label")] == [
        "Monday, which begins 12, 15",
        "Friday, which begins 20, 9",
    ]
    assert entered(player, text, column=3)[1] == {"Ana": "Hold at 20", "Bea": "Hold at 9"}


@given(st.lists(st.sampled_from([*'\t,;:"()\n\r\0 -', "Ada", "20", "me", "Name", "rolls", "min("])))
def test_no_paste_breaks_the_page(app, pieces):
    answer = app.test_client().post(PAGE, data={"entries": "".join(pieces), "goal": 20})
    assert answer.status_code in {303, 422}


@pytest.mark.parametrize("piece", ["at ", "(", "()", '"', '",', "a\t", "me + ", "\n5"], ids=ascii)
def test_the_longest_paste_gets_a_message(player, piece):
    page, _ = entered(player, (piece * 20_000)[:19_000] + "me")
    assert (page.status, bool(page.select(".error-summary"))) == (422, True)


def test_a_formula_in_the_league_leads_to_its_drawing_beside_perfect_play(player):
    entered(player, "Ada, 21 + (rival - me) / 8\nBo, 20", goal=100)
    assert player.page.numbers("data-won")[0] == 0.51337804
    page = player.follow("[data-entrant] a")
    rows = page.rows(".lab__charts .chart")
    assert rows[0] == ["Opponent’s total", "21 + (rival - me) / 8", "Perfect"]
    assert (rows[1 + 0][1], rows[1 + 47][1], rows[1 + 99][1:]) == ("18", "24", ["30", "70"])


def test_a_mistake_in_a_duel_is_marked_in_the_formula(player):
    page = player.open("/strategy/duel", strategy2="formula", formula2="me + <b>")
    assert (page.status, page.words("#formula2-error mark")) == (422, "b")
    assert page.select_one("#formula2")["value"] == "me + <b>"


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
    page = player.open("/strategy/tournament", packed="4" + FROZEN["tournaments"][-1]["packed"][1:])
    assert (page.status, "its entries cannot be read" in page.words()) == (422, True)
