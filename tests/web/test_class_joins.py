"""A class that joins in with one code."""

import io
import itertools
import random
import re

import pytest
from openpyxl import load_workbook

from app.game import classroom
from app.web.pages.classroom import parts
from app.web.pages.join import guesses
from tests.support.frozen import FROZEN
from tests.support.full import long_name
from tests.support.lesson import Pupil, Teacher
from tests.support.player import Player


@pytest.fixture
def clock(monkeypatch):
    """No two moments are the same. Setting `skipped` moves it on."""
    ticks = itertools.count(1_800_000_000_000)

    def now():
        return next(ticks) + now.skipped

    now.skipped = 0
    monkeypatch.setattr(parts, "now", now)
    return now


@pytest.fixture
def teacher(make_app, store, clock):
    return Teacher(make_app(STORE=store)).open_class()


def stranger(teacher):
    return Pupil(teacher.client.application, teacher.code)


def test_the_code_is_read_in_any_case_or_spacing(teacher):
    code, shown = teacher.code, teacher.page.words("[data-class-code]")
    assert shown.replace(" ", "") == code
    assert not set(code) & set("0O1IL2Z5S8B6GUVAEY")
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code)
    for typed in shown.lower(), f" {'-'.join(code)}. ", wide, f"http://pig.example/join/{code}/":
        assert "Your name" in stranger(teacher).open("/join", code=typed).words()
    page = stranger(teacher).open("/join", code="nonsense")
    assert (page.status, page.select_one("#code")["value"]) == (422, "nonsense")


def test_namesakes_are_told_apart_and_names_stay_text(teacher):
    _, second, _ = map(teacher.pupil, ["Sam", "SAM ", '<i>"x'])
    assert list(teacher.scores()) == ["Sam", "SAM 2", '<i>"x']
    assert (second.page.words("h1"), teacher.page.select(".room i")) == ("SAM 2", [])
    assert "Enter a name." in stranger(teacher).join(" ").words("#name-error")


def test_a_form_that_is_sent_twice_makes_one_pupil(teacher):
    pupil = stranger(teacher)
    form = pupil.look().hidden_fields(pupil.home) | {"name": "Ada"}
    for _ in range(2):
        pupil.client.delete_cookie("pig_pupil", path="/join")
        pupil.send(pupil.home, form)
    assert teacher.scores() == {"Ada": 0}


def test_the_teacher_renames_removes_and_closes_the_door(teacher, store):
    ada, bo = map(teacher.pupil, ["Rude", "Bo"])
    assert "This name is taken" in teacher.manage("rename", "Rude", name="bo").words()
    teacher.manage("rename", "Rude", name="Ada")
    teacher.manage("remove", "Bo")
    teacher.press("/class/door", closed="y")
    store.entries.clear()
    teacher.open("/class")
    assert (ada.look().words("h1"), "taken you out" in bo.look().words()) == ("Ada", True)
    assert "The door is closed" in stranger(teacher).join("Cy").words("#code-error")
    assert teacher.scores() == {"Ada": 0}
    teacher.open("/class/pupils")
    teacher.press("/class/remove", back="y")
    assert list(teacher.scores()) == ["Ada", "Bo"]


def test_only_the_teachers_browser_runs_the_class(teacher):
    pupil = teacher.pupil("Ada")
    pupil.client.set_cookie("pig_room", pupil.client.get_cookie("pig_pupil", path="/join").value)
    token = pupil.page.hidden_fields(pupil.home)
    for path in "pupils", "results.xlsx", "tournament", "experiment", "entries":
        assert pupil.open(f"/class/{path}").status == 403
    for path in "door", "rename", "remove", "end", "experiment":
        assert pupil.send(f"/class/{path}", token).status == 403
    assert not pupil.open("/class").select("[data-pupil]")


def test_a_press_counts_for_the_roll_that_was_seen_and_never_dodges_a_bust(teacher):
    ada, bo, cy = map(teacher.pupil, ["Ada", "Bo", "Cy"])
    teacher.begin(rounds=2)
    ada.look()
    assert "Wait for the first roll." in ada.sit().words()
    teacher.throw(5)
    ada.look(), bo.look(), cy.look()
    teacher.throw(6)
    assert "You sat down, and keep 5." in ada.sit().words()
    assert "keep 5." in ada.press(f"{ada.home}/sit", rolls=2).words()
    assert teacher.open("/class").texts(".room__pupil--standing bdi") == ["Bo", "Cy"]
    teacher.throw(1)
    assert "did not count" in bo.sit().words()
    teacher.press("/class/next")
    teacher.throw(4)
    assert "did not count" in cy.sit().words()
    assert teacher.scores() == {"Ada": 5, "Bo": 0, "Cy": 0}


def test_a_bust_that_the_relay_missed_is_not_dodged_either(teacher, store):
    ada, bo = map(teacher.pupil, ["Ada", "Bo"])
    teacher.begin()
    teacher.throw(6)
    ada.look(), bo.look()
    store.state = "down"
    ada.sit()
    teacher.throw(1)
    store.state = "up"
    bo.sit(), ada.look()
    assert teacher.scores() == {"Ada": 6, "Bo": 0}
    assert "Bust!" in bo.look().words()


def test_a_real_roll_that_is_corrected_corrects_the_scores(teacher):
    ada = teacher.pupil("Ada")
    teacher.begin(dice="own")
    teacher.press("/class/roll", die1=6)
    ada.look(), ada.sit()
    for face, score in (4, 4), (1, 0):
        teacher.press("/class/undo")
        teacher.press("/class/roll", die1=face)
        assert teacher.scores() == {"Ada": score}


class Paper:
    """Keeps the scores of Two-Dice as a teacher would, press by press."""

    def __init__(self):
        self.scores, self.standing, self.totals, self.round, self.is_open = {}, set(), [], 1, True

    def join(self, name):
        self.scores[name] = 0
        self.standing |= {name} if self.is_open else set()

    def roll(self, faces):
        if 1 not in faces:
            self.totals.append(sum(faces) + (self.totals or [0])[-1])
            return
        self.scores |= dict.fromkeys(self.standing if faces == (1, 1) else (), 0)
        self.standing, self.is_open = set(), False

    def seen(self):
        return self.round, (self.totals or [0])[-1]

    def sit(self, name, seen):
        if name in self.standing and seen[0] == self.round and seen[1]:
            self.scores[name] += seen[1]
            self.standing.remove(name)

    def next(self):
        for name in [*self.standing]:
            self.sit(name, self.seen())
        self.standing, self.totals, self.is_open = set(self.scores), [], True
        self.round += 1


@pytest.mark.parametrize("seed", range(8))
def test_any_lesson_scores_as_on_paper_however_often_the_relay_is_lost(teacher, store, seed):
    draw, paper, pupils, forms = random.Random(seed), Paper(), {}, {}
    teacher.begin(rules="two-dice", rounds=10)
    while paper.round < 6:
        step, name = draw.random(), draw.choice("ABCD")
        if step < 0.03:
            store.entries.clear()
        elif step < 0.2 and paper.is_open:
            paper.roll(faces := tuple(draw.choice([1, 2, 3, 4, 5, 6, 6, 6]) for _ in "ab"))
            teacher.throw(faces)
        elif step < 0.21 or (step < 0.4 and not paper.is_open):
            paper.next()
            teacher.open("/class")
            teacher.press("/class/next")
        elif name not in pupils:
            teacher.open("/class")
            pupils[name] = teacher.pupil(name)
            paper.join(name)
        elif step < 0.7:
            page = pupils[name].look()
            if page.select(".pupil__sit:not([disabled])"):
                forms[name] = page.hidden_fields(f"{pupils[name].home}/sit"), paper.seen()
        elif name in forms:
            pupils[name].send(f"{pupils[name].home}/sit", forms[name][0])
            paper.sit(name, forms[name][1])
    teacher.open("/class")
    for name, pupil in pupils.items():
        assert f"Your score: {paper.scores[name]} " in pupil.look().words()
    assert teacher.scores() == paper.scores
    assert any(paper.scores.values())


def test_the_teacher_is_told_of_pupils_who_are_missing_until_they_come_back(teacher, store):
    ada, bo, _ = map(teacher.pupil, ["Ada", "Bo", "Cy"])
    teacher.manage("remove", "Cy")
    store.entries.clear()
    ada.look()
    for path in "/class", "/class/pupils", "/class/experiment":
        assert "1 pupil is missing." in teacher.open(path).words()
    book = load_workbook(io.BytesIO(teacher.client.get("/class/results.xlsx").data))
    assert "1 pupil is missing." in book.active["A1"].value
    bo.look()
    assert "missing" not in teacher.open("/class").words()


def test_the_winner_is_named_and_the_next_class_starts_afresh(teacher):
    _, bo = map(teacher.pupil, ["Ada", "Bo"])
    teacher.begin(rounds=1)
    teacher.throw(6)
    bo.look(), bo.sit()
    teacher.throw(1)
    page = teacher.press("/class/next")
    assert ("Bo won with 6." in page.words(), page.texts("[data-pupil] bdi")) == (
        True,
        ["Bo", "Ada"],
    )
    teacher.open("/class/pupils")
    teacher.press("/class/end")
    assert "Start the class game" in teacher.open_class().page.words()


def test_each_pupil_sends_in_a_strategy_and_one_press_shows_the_league(teacher):
    ada, bo, _ = map(teacher.pupil, ["Ada", "Bo", "Cy"])
    assert "It holds once the turn total reaches 25." in ada.enter("hold at 25").words()
    assert "1 has sent in a strategy." in teacher.open("/class/tournament").words()
    page = ada.enter("21 + (rival - me) / me")
    assert (page.status, page.select_one("#entry")["value"]) == (422, "21 + (rival - me) / me")
    assert "divides by zero when me is 0" in page.words("#entry-error")
    assert "holds at 25, and when only you have, at 18." in ada.enter("=21+(RIVAL−me)÷8").words()
    bo.enter("20")
    page = teacher.open("/class/tournament")
    assert [(x["data-entrant"], x["data-won"]) for x in page.select("[data-entrant]")] == [
        ("Ada", "0.51337804"),
        ("Bo", "0.48662196"),
    ]
    assert "Cy" in page.words("[data-left-out]")


def test_the_experiment_pools_every_pupils_own_turns(teacher):
    pupils = [teacher.pupil(f"P{number}") for number in range(20)]
    for rolls in 3, 4, 3:
        teacher.open("/class/experiment")
        teacher.press("/class/experiment", rolls=rolls)
        if rolls == 3:
            own = [each.throw(500).words("#lesson .panel") for each in pupils]
    busts = [int(re.search(r"(\d+) of 100 turns busted", each)[1]) for each in own]
    assert len(set(busts)) > 3
    words = teacher.open("/class/experiment").words(".conclusion")
    assert words.startswith(f"{sum(busts)} of 2,000 turns busted")
    assert "In the long run 42.1% bust, and the average is 6.94." in words
    assert sum(busts) / 2000 == pytest.approx(0.421, abs=0.06)


def test_the_results_are_one_workbook(teacher):
    ada, bo = map(teacher.pupil, ["=1+1", "Bo"])
    for face in 6, 3:
        teacher.begin(rounds=1)
        teacher.throw(face)
        ada.look(), ada.sit()
    ada.enter("20"), bo.enter("1 roll")
    teacher.open("/class/experiment")
    teacher.press("/class/experiment", hold_at=20)
    bo.throw(10)
    book = load_workbook(io.BytesIO(teacher.client.get("/class/results.xlsx").data))
    sheets = {sheet.title: [*map(list, sheet.values)] for sheet in book}
    assert list(sheets) == ["Game 1", "Game 2", "Tournament", "Experiment 1"]
    assert sheets["Game 1"] == [["Name", "Total", "Round 1"], ["=1+1", 6, 6], ["Bo", 0, 0]]
    assert [row[::4] for row in sheets["Tournament"][1:]] == [
        ["=1+1", "Hold at 20"],
        ["Bo", "Roll 1 time"],
    ]
    assert [row[:2] for row in sheets["Experiment 1"][1:3]] == [["Bo", 10], ["The whole class", 10]]


def test_wrong_codes_are_limited_by_address_and_never_keep_a_member_out(teacher, monkeypatch):
    monkeypatch.setattr(guesses, "MOST_WRONG", 5)
    member, guesser = teacher.pupil("Ada"), stranger(teacher)
    assert teacher.code not in member.page.select_one("[data-wait]")["data-wait"]
    assert {guesser.open("/join/333333").status for _ in range(9)} == {404}
    statuses = [guesser.open(f"/join/33333{sign}").status for sign in "CDFHJK"]
    assert (statuses, guesser.look().status) == ([404] * 5 + [429], 429)
    guesser.client.environ_base["REMOTE_ADDR"] = "192.0.2.1"
    assert (guesser.look().status, member.look().status) == (200, 200)


def test_a_class_expires_or_is_ended_and_its_names_go(teacher, store, clock):
    ada = teacher.pupil("Ada")
    teacher.open("/class/pupils")
    assert not teacher.press("/class/end").select("[data-class-code]")
    assert ("This class is over." in ada.look().words(), stranger(teacher).look().status) == (
        True,
        404,
    )
    assert sum(map(bool, store.entries.values())) == 1
    bo = teacher.open_class().pupil("Bo")
    clock.skipped = 1000 * classroom.LASTS_SECONDS
    assert (bo.look().status, teacher.scores()) == (404, {})


def test_a_full_class_with_the_longest_names_fits_the_teachers_cookie(teacher):
    draw = random.Random(1)
    for number in range(classroom.MOST_PUPILS):
        teacher.pupil(f"P{number}")
    assert "This class is full." in stranger(teacher).join("Late").words()
    statuses = [teacher.manage("rename", f"P{n}", name=long_name(draw)).status for n in range(12)]
    assert (statuses[0], statuses[-1]) == (200, 422)
    for _ in range(4):
        teacher.begin(rules="doubles")
        teacher.throw(*[(draw.randint(2, 5), draw.randint(1, 6)) for _ in range(9)])
    assert len(teacher.client.get_cookie("pig_room", path="/class").value) <= 1500
    assert len(teacher.scores()) == classroom.MOST_PUPILS


def test_forgetting_erases_both_parts(teacher):
    teacher.open(f"/join/{teacher.code}")
    teacher.press(f"/join/{teacher.code}", name="Ada")
    teacher.open("/forget")
    teacher.press("/forget")
    assert "Ada" not in teacher.open(f"/join/{teacher.code}").words()
    assert not teacher.open("/class").select("[data-class-code]")


@pytest.mark.parametrize("sample", FROZEN["classes"], ids=lambda sample: sample["version"])
def test_the_parts_of_every_release_make_the_same_class(make_app, store, clock, sample):
    app = make_app(STORE=store)
    teacher, pupil = Teacher(app), Player(app)
    teacher.client.set_cookie("pig_room", sample["room"])
    teacher.client.set_cookie("pig_headcount", sample["headcount"])
    assert "2 pupils are missing" in teacher.open("/class/entries").words()
    pupil.client.set_cookie("pig_pupil", sample["pupil"])
    code = teacher.open("/class/entries").select_one("[data-class-code]")["data-class-code"]
    words = pupil.open(f"/join/{code}").words()
    assert [each for each in sample["shown"] if each not in words] == []


def test_the_score_sheet_has_the_rounds_that_the_teacher_chose(player):
    player.open("/class")
    assert player.page.select("[formaction='/class/sheet']")
    form = player.page.hidden_fields("/class") | {"rounds": 7}
    assert len(player.send("/class/sheet", form).rows(".slips__slip")) == 1 + 7
    player.send("/class", form | {"rounds": 3})
    assert len(player.open("/class/sheet").rows(".slips__slip")) == 1 + 3
