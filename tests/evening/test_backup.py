"""A backup takes an evening to any other browser, and destroys nothing there."""

import json
import random
from datetime import UTC, date

import pytest

from app.evening.streak import Progress, Streak
from tests.support.frozen import FROZEN
from tests.support.full import fill_with_games, long_names
from tests.support.player import Player

QUICK = {"goal": "20", "start1": "19", "seat2": "easy", "name2": ""}


def all_that_shows(player):
    board, games = player.open(), player.open("/games")
    listed = games.texts("a[data-game], [data-record]")
    streak = player.client.get_cookie("pig_practice")
    return board.names, board.totals, board.turn_totals, board.wins, listed, streak and streak.value


def win(player, times, **fields):
    for _ in range(times):
        player.start(**QUICK | fields)
        player.score(2)


@pytest.fixture
def home(player):
    win(player, 3)
    player.press("/new")
    player.roll(4)
    player.open("/practice")
    player.answer("roll")
    return player


@pytest.fixture
def new_phone(make_app):
    return Player(make_app(SECRET_KEY="another key"))


def test_it_loads_whole_under_another_key_and_twice_changes_nothing(home, new_phone):
    data, shown = home.backup(), all_that_shows(home)
    for phone in new_phone, new_phone, home:
        assert "The backup is loaded" in phone.load_backup(data).words(".notice")
        assert all_that_shows(phone) == shown
    new_phone.open()
    assert new_phone.hold().wins == [4, 0]
    new_phone.load_backup(data)
    assert (new_phone.open().wins, new_phone.page.winner) == ([4, 0], 1)


def test_two_evenings_are_added_and_the_game_on_the_board_stays(home, new_phone):
    win(new_phone, 2, name1="ada")
    new_phone.press("/new")
    new_phone.roll(5)
    for _ in range(2):
        page = new_phone.load_backup(home.backup())
        assert page.texts(".rivalry__score") == ["5 won, 0 lost"]
        assert sorted(page.texts("a[data-game] > b")) == ["Not finished", *["ada wins!"] * 5]
        assert (new_phone.open().wins, new_phone.page.turn_totals) == ([5, 0], [5, 0])


def test_a_long_history_loaded_again_and_again_counts_each_win_once(player, new_phone):
    for count in 20, 35, 50:
        win(player, count - sum(player.open().wins))
        for _ in range(2):
            if new_phone.load_backup(player.backup()).select("[name=partly]"):
                new_phone.press("/games/backup")
            assert new_phone.open().wins == [count, 0]
            assert new_phone.open("/games").texts(".rivalry__score") == [f"{count} won, 0 lost"]


def test_it_asks_first_if_not_all_fits_and_keeps_all_that_was_there(home, new_phone):
    fill_with_games(new_phone, long_names(random.Random(1)))
    before = all_that_shows(new_phone)
    page = new_phone.load_backup(home.backup())
    assert "There is no room to list 3 of its games" in page.words()
    assert all_that_shows(new_phone) == before
    new_phone.send("/games/backup", page.hidden_fields("/games/backup"))
    assert set(before[4]) < set(all_that_shows(new_phone)[4])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a backup of Pig"),
        (lambda data: b"\x89PNG\r\n\x1a\n\xff", "not a backup of Pig"),
        (lambda data: b'{"name": "Ada"}', "not a backup of Pig"),
        (lambda data: b"[" * 30_000, "not a backup of Pig"),
        (lambda data: data[:-40], "cut short or altered"),
        (lambda data: data.replace(b"Ada", b"Eve"), "cut short or altered"),
        (lambda data: data.replace(b'backup": 1', b'backup": 2'), "newer version"),
        (lambda data: data + b" " * 100_000, "far too large"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(home, spoil, cause):
    before = all_that_shows(home)
    page = home.load_backup(spoil(home.backup()))
    assert (page.status in {400, 413}, cause in page.words(".notice")) == (True, True)
    assert all_that_shows(home) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_still_loads(home, new_phone, encoding):
    new_phone.load_backup(json.dumps(json.loads(home.backup()), indent=4).encode(encoding))
    assert new_phone.open().wins == [3, 0]


def test_the_frozen_sample_loads(player):
    page = player.load_backup(FROZEN["backups"][0]["file"].encode())
    assert page.texts(".rivalry__score") == ["3 won, 0 lost"]
    assert (player.open().names, player.page.turn_totals) == (["Ada", "Easy Pig"], [4, 0])


@pytest.mark.parametrize(("days_later", "length"), [(0, 7), (1, 8), (2, 9), (3, 2)])
def test_two_streaks_are_joined_if_no_day_lies_between_them(days_later, length):
    old = Streak(Progress(date(2026, 3, 10), "rrrrr", 6), UTC)
    new = Streak(Progress(date(2026, 3, 10 + days_later), "hhhhh", 1), UTC)
    for merged in old.merged(new), new.merged(old):
        assert merged.progress.streak_on(new.progress.day) == length
