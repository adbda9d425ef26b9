import random
import time
from datetime import UTC, date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.evening.streak import Progress, Streak
from app.game.record import MAX_MOVES, ROLL_CODES, Record
from app.game.rules import Position
from app.game.setup import HUMAN, First, Seat, Setup
from app.game.variants import Penalties, RuleChoice
from app.storage import (
    backups,
    class_game,
    classroom,
    earlier,
    entries,
    learning,
    letters,
    links,
    mailbag,
    running,
    streaks,
)
from app.storage.streaks import write_streak
from app.web.http import clock, language
from tests.support.frozen import FROZEN
from tests.support.old_formats import SHELF_LENGTH, old_game
from tests.support.player import COOKIE, Player


@pytest.mark.parametrize("action", ["/roll", "/hold", "/new", "/coach"])
def test_a_stale_form_changes_nothing_and_leads_to_the_board(player, action):
    old = player.start().hidden_fields(action)
    player.roll(4)
    response = player.client.post(action, data=old)
    assert response.status_code == 303
    assert "Set-Cookie" not in response.headers
    page = player.open(response.location)
    assert page.turn_totals == [4, 0]
    assert "out of date" in page.words(".notice")


def test_a_form_from_the_game_before_is_stale(player):
    old = player.start().hidden_fields("/hold")
    player.press("/new")
    assert player.send("/hold", old).active == 1


@pytest.mark.parametrize("action", ["/roll", "/hold", "/new", "/setup"])
def test_two_requests_with_one_cookie_get_one_result(player, action):
    settings = {"first": "random", "seat2": "steady", "seat3": "steady"}
    player.start(**settings, goal="250")
    form = player.open("/setup" if action == "/setup" else "/").hidden_fields(action) | settings
    cookie, results = player.cookie, set()
    for _ in range(5):
        player.cookie = cookie
        page = player.send(action, form)
        results.add((page.stamp, page.words()))
    assert len(results) == 1


def test_a_double_click_on_complete_starts_one_game(player):
    form = player.open().hidden_fields("/setup")
    stamps = {player.send("/setup", form).stamp for _ in range(2)}
    assert len(stamps) == 1
    assert player.send("/setup", form | {"goal": "60"}).words(".goal b") == "60"


def test_no_get_writes_the_cookie_or_may_be_stored(player):
    style = player.start(coach="y", seat2="perfect").select_one("link[rel=stylesheet]")["href"]
    pages = ["/", "/?notice=stale", "/setup", "/rules", "/history", "/review", "/strategy", "/nope"]
    for path in [*pages, "/health", style]:
        headers = player.client.get(path).headers
        assert "Set-Cookie" not in headers
        assert (headers["Cache-Control"] == "no-store") == (path != style)


def test_a_browser_that_lost_its_game_does_not_get_the_same_dice_again(player, monkeypatch):
    first = player.start().stamp
    player.client.delete_cookie(COOKIE)
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert player.start().stamp != first


def test_a_form_left_open_for_a_month_works_on_a_restarted_server(player, make_app, monkeypatch):
    player.start()
    player.roll(4)
    assert player.client.get_cookie(COOKIE).expires.timestamp() > time.time() + 365 * 86400
    later = time.time() + 30 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    returning = Player(make_app())
    returning.cookie, returning.page = player.cookie, player.page
    assert returning.hold().totals == [4, 0]


@pytest.mark.parametrize("seed", range(5))
def test_the_largest_cookies_fit_in_3800_bytes_each_and_6500_together(player, seed):
    # Nothing here compresses: names from all over the astral planes, and dice evenly spread.
    draw = random.Random(seed)
    names = ["".join(chr(draw.randrange(0x30000, 0xDFFF0)) for _ in range(24)) for _ in range(6)]
    seats = tuple(
        Seat(name, draw.choice([HUMAN] if n < 3 else ["steady"])) for n, name in enumerate(names)
    )
    choice = RuleChoice("doubles", 250, "custom", Penalties(249, 248), True, 6)
    codes = "".join(draw.choices([*ROLL_CODES[2], "-"], k=MAX_MOVES - 1))
    record = Record(
        Setup(seats, choice, First.ROTATE, (249, 137, 205, 118, 164, 223)),
        Position((1,) * 6),
        codes,
        987_654_321,
    )
    recent = Record(record.setup, Position((249,) * 6), "", record.move_count)
    player.load(
        old_game(
            record, (99_999,) * 6, "f" * 16, recent=recent, starter=5, revision=99_999, coach=True
        )
    )
    response = player.client.post("/roll", data=player.page.hidden_fields("/roll"))
    game = len(response.headers["Set-Cookie"])
    attributes = game - len(player.cookie)
    form = len(player.client.get_cookie("pig_form").value) + attributes
    practice = len(write_streak(Streak(Progress(date.max, "rrrrr", 99_999), UTC))) + attributes + 4
    language = len("1.zh-Hans") + attributes + 4
    print(f"Cookies: {game}, {SHELF_LENGTH + attributes}, {form}, {practice} and {language}")
    assert 2500 < game < 3800
    assert game + SHELF_LENGTH + attributes + form + practice + language < 6500


@settings(max_examples=30)
@given(st.integers(0, 300), st.text("AZaz09._-%", max_size=5))
def test_a_damaged_cookie_leads_to_the_menu(app, place, junk):
    player = Player(app)
    form = player.start().hidden_fields("/roll")
    damaged = player.cookie[: place % (len(player.cookie) - 8)] + junk
    player.cookie = damaged
    assert player.open().words("h1") == "Let’s play Pig"
    assert player.cookie == damaged
    assert "No saved game" in player.send("/roll", form).words("dialog")


@pytest.mark.parametrize("stored", [None, 7, {"a": 1}, "", "2\n" + "0" * 16 + "\n\n\n"])
def test_a_well_signed_cookie_with_no_readable_game_leads_to_the_menu(player, stored):
    assert player.load(stored).words("h1") == "Let’s play Pig"
    assert stored is None or "a new game replaces" in player.page.words(".notice")
    assert player.start().active == 1


@given(st.integers(0, 140), st.integers(0, 2), st.text("0129 -\nz", max_size=2))
def test_no_edit_of_a_stored_game_breaks_a_page(player, place, removed, added):
    text = "1\n0123456789abcdef\n0 0 1 2\n3 1 0 9 0\nclassic standard player1 50 40 20 0\n"
    text += "human Ada\thuman Bo\n0 0 0 0 0\n45-61-22"
    board = player.load(text[:place] + added + text[place + removed :])
    assert (board.status, player.open("/history").status) == (200, 200)


@pytest.mark.parametrize("sample", FROZEN["cookies"], ids=lambda sample: sample["version"])
def test_a_cookie_from_every_release_still_opens(make_app, monkeypatch, sample):
    monkeypatch.setattr(time, "time", lambda: sample["signed_at"])
    player = Player(make_app(SECRET_KEY=sample["key"]))
    player.cookie = sample["cookie"]
    page = player.open()
    assert (page.names, page.totals) == (sample["names"], sample["totals"])
    assert (page.turn_totals, page.numbers("data-wins")) == (sample["turn_totals"], sample["wins"])
    assert page.words(".goal") == sample["goal"]
    assert "coach" in page.words(".coach h2").lower()
    assert all(words in page.words() for words in sample.get("says", []))
    assert len(player.open("/history").select(".turns > li")) == sample["turns"]


@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["version"])
def test_a_link_from_every_release_still_opens(player, sample):
    page = player.open(f"/games/{sample['token']}", move=sample["moves"])
    assert (page.names, page.totals) == (sample["names"], sample["totals"])
    assert page.words(".goal") == sample["goal"]


@pytest.mark.parametrize(
    ("samples", "current"),
    [
        (FROZEN["cookies"], running),
        (FROZEN["links"], links),
        (FROZEN["shelves"], earlier),
        (FROZEN["streaks"], streaks),
        (FROZEN["backups"], backups),
        (FROZEN["learning"], learning),
        (FROZEN["zones"], clock),
        (FROZEN["languages"], language),
        (FROZEN["tournaments"], entries),
        (FROZEN["classes"], classroom),
        ([FROZEN["apart"]], letters),
        ([FROZEN["apart"]], mailbag),
        ([FROZEN["class_game"]], class_game),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_every_version_of_a_format_has_a_frozen_sample(samples, current):
    versions = {int(each["version"].removesuffix("x")) for each in samples}
    assert versions == {*range(1, int(current.VERSION) + 1)}


def on_another_instance(player, make_app):
    """The same browser at another port, whose server has another key."""
    other = Player(make_app(SECRET_KEY="another key"))
    other.client._cookies = player.client._cookies
    return other


def test_two_instances_with_different_keys_keep_each_others_games(player, make_app):
    other = on_another_instance(player, make_app)
    player.start(goal="50")
    player.win()
    player.press("/new")
    player.score(6)
    assert "kept under Earlier games" in other.open().words(".notice")
    other.start(name1="Cy", name2="Di")
    other.score(4)

    assert "kept under Earlier games" in player.open().words(".notice")
    games = player.follow(".menu__games")
    assert games.texts("a[data-game] > span:not(.hint)") == [
        "Cy: 4, Di: 0",
        "Ada: 6, Bo: 0",
        "Ada: 50, Bo: 0",
    ]
    player.open(games.select("a[data-game]")[1]["href"])
    page = player.press("/resume")
    assert (page.totals, page.wins) == ([6, 0], [1, 0])
    assert "Cy: 4, Di: 0" in player.open("/games").words()


def test_another_instances_game_is_not_said_to_be_kept_unless_it_is(player, make_app):
    player.start()
    notice = on_another_instance(player, make_app).open().words(".notice")
    assert ("kept" in notice, "a new game replaces" in notice) == (False, True)
