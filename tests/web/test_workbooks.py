"""Every table as a workbook, opened by a reader that shares no code with the writer."""

import csv
import io
import subprocess
import sys

import pytest
from openpyxl import load_workbook

from tests.support.player import speaking

QUESTIONS = "", "/turn", "/experiment", "/length", "/duel", "/tournament", "/start"


def sheet_at(player, address):
    answer = player.client.get(address)
    assert answer.headers["Content-Disposition"].endswith(".xlsx")
    return load_workbook(io.BytesIO(answer.data)).active


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_table_of_the_lab_has_the_figures_of_its_csv_file_as_numbers(player, question):
    page = player.open(f"/strategy{question}", goal=30, games=20)
    pairs = list(zip(page.select("a[href*='xlsx=']"), page.select("a[href*='csv=']"), strict=True))
    assert pairs
    for book, text in pairs:
        sheet, data = sheet_at(player, book["href"]), player.client.get(text["href"]).data
        rows = csv.reader(data.decode("utf-8-sig").splitlines(), quoting=csv.QUOTE_NONNUMERIC)
        for cells, wanted in zip(sheet.values, rows, strict=True):
            wanted = [each.lstrip("'") if isinstance(each, str) else each for each in wanted]
            assert ["" if x is None else x for x in cells] == pytest.approx(wanted, abs=1e-7)
        assert sheet.freeze_panes == "A2"


def test_a_chance_is_a_percentage_and_a_mean_is_not(player):
    chances, means = (sheet_at(player, f"/strategy/turn?xlsx={n}")["B2"] for n in (1, 2))
    assert (chances.number_format, means.number_format) == ("0.0000%", "0.0000")


@pytest.mark.parametrize("name", ["=1+1", "0042", "1/2", "TRUE", "https://a.b", "علي", "a<b>&"])
def test_a_name_is_always_text(player, name):
    player.start(name1=name)
    player.roll(3)
    league = player.send("/strategy/tournament", {"entries": f"{name}\t20\nBo\t1", "goal": 20})
    cells = (
        sheet_at(player, "/review/moves.xlsx")["C2"],
        sheet_at(player, league.select_one("a[href*='xlsx=']")["href"])["A2"],
    )
    assert [(x.value, x.data_type, x.hyperlink) for x in cells] == [(name, "s", None)] * 2


def test_the_moves_have_headings_in_the_readers_language_and_room_for_them(app):
    player = speaking(app, "de")
    player.start(name1="Wolfeschlegelsteinhausen")
    player.score(3)
    sheet = sheet_at(player, f"{player.link()}/moves.xlsx")
    headings, roll, _ = sheet.values
    assert (headings[4], roll[4], roll[11]) == (
        "Erster Würfel",
        3,
        pytest.approx(0.5306, abs=1e-4),
    )
    assert sheet["L2"].number_format == "0.00%"
    assert sheet.column_dimensions["C"].width > 24


def test_the_library_is_loaded_only_when_a_workbook_is_asked_for():
    program = """if True:
        import sys, app
        client = app.create_app({"SECRET_KEY": "x"}).test_client()
        for kind in "csv", "xlsx":
            client.get(f"/strategy/turn?{kind}=1")
            print("xlsxwriter" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]
