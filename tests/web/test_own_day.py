"""The daily five, the streak and the dates follow the player's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.clock import set_clock
from tests.support.frozen import FROZEN

LA, TOKYO, SYDNEY = "America/Los_Angeles", "Asia/Tokyo", "Australia/Sydney"


@pytest.fixture
def be(player, monkeypatch):
    def be(zone, local_time, reported=None):
        player.client.set_cookie("pig_zone", f"1.{reported or zone}")
        set_clock(monkeypatch, datetime.fromisoformat(local_time).replace(tzinfo=ZoneInfo(zone)))

    return be


def finish(player):
    """Answers the rest of the set that is open, and gives the streak."""
    while player.page.select("[data-puzzle]"):
        player.answer("roll")
        player.follow("[rel=next]")
    said = player.page.texts(".conclusion")
    return int(said[0].split()[3]) if said else 0


def day_asked(player):
    return player.open("/practice").select_one("[name=day]")["value"]


@pytest.mark.parametrize("zone", [LA, TOKYO, "Pacific/Kiritimati", "Asia/Calcutta", "Etc/GMT+12"])
def test_the_five_turn_over_at_the_players_midnight_and_are_everyones(player, be, zone):
    be(zone, "2026-03-14 23:59")
    assert day_asked(player) == "2026-03-14"
    be(zone, "2026-03-15 00:00")
    assert (day_asked(player), player.page.words("h2")) == ("2026-03-15", "Today’s five: 1 of 5")
    here = player.page.texts(".seat")
    be("UTC", "2026-03-15 12:00")
    assert player.open("/practice").texts(".seat") == here


@pytest.mark.parametrize("sample", FROZEN["zones"], ids=lambda sample: sample["version"])
def test_a_zone_from_every_release_still_holds(player, monkeypatch, sample):
    set_clock(monkeypatch, sample["at"])
    player.client.set_cookie("pig_zone", sample["cookie"])
    assert day_asked(player) == sample["day"]


@pytest.mark.parametrize("zone", ["undefined", "Asia", "../UTC", "/etc/passwd", "x" * 999, "é"])
def test_a_zone_that_does_not_exist_is_utc(player, be, zone):
    be(TOKYO, "2026-03-15 08:00", reported=zone)
    assert day_asked(player) == "2026-03-14"


JOURNEYS = {
    "either side of UTC midnight": [(LA, "01 15:00", 1), (LA, "02 17:00", 2), (LA, "03 09:00", 3)],
    "the clocks go forward": [(LA, "07 00:05", 1), (LA, "08 23:55", 2), (LA, "09 00:01", 3)],
    "east": [("Europe/London", "01 08:00", 1), (TOKYO, "03 07:00", 2), (TOKYO, "04 07:00", 3)],
    "over the date line": [(LA, "01 20:00", 1), (SYDNEY, "03 21:00", 2)],
    "back over it": [(SYDNEY, "03 09:00", 1), (LA, "02 20:00", 2), (LA, "04 20:00", 3)],
    "a day is missed": [(TOKYO, "01 23:00", 1), (TOKYO, "02 08:00", 2), (TOKYO, "04 00:30", 1)],
    "and on a journey": [("Europe/London", "01 08:00", 1), (TOKYO, "03 10:00", 1)],
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_only_a_missed_day_ends_a_streak(player, be, journey):
    for zone, when, streak in JOURNEYS[journey]:
        be(zone, f"2026-03-{when}")
        player.open("/practice")
        assert finish(player) == streak, when


def test_a_zone_that_turns_to_nonsense_costs_no_streak(player, be):
    streaks = []
    for day, reported in ((1, LA), (2, "nonsense"), (3, LA), (4, LA)):
        be(LA, f"2026-03-0{day} 20:00", reported)
        player.open("/practice")
        streaks.append(finish(player))
    assert streaks == [1, 2, 2, 3]  # On the second evening it was already the third in UTC.


@pytest.mark.parametrize(
    ("zone", "when", "streak"), [(TOKYO, "16 08:00", 8), (LA, "13 20:00", 7), (LA, "15 20:00", 8)]
)
def test_a_streak_that_was_counted_in_utc_carries_on(player, be, zone, when, streak):
    player.client.set_cookie("pig_practice", "1.2026-03-14.rhrrh.6")
    be(zone, f"2026-03-{when}")
    player.open("/practice")
    assert finish(player) == streak


@pytest.mark.parametrize(("opened", "streaks"), [("02 23:59", [2, 3]), ("03 00:01", [0, 1])])
def test_a_set_counts_after_midnight_if_it_was_opened_before(player, be, opened, streaks):
    be(TOKYO, "2026-03-01 12:00")
    player.open("/practice")
    finish(player)
    be(TOKYO, f"2026-03-{opened}")
    player.open("/practice", day="2026-03-02")
    be(TOKYO, "2026-03-03 00:02")
    yesterdays = finish(player)
    player.open("/practice")
    assert [yesterdays, finish(player)] == streaks


def test_an_earlier_game_is_dated_where_the_reader_is(player, be):
    be(LA, "2026-03-14 20:00")
    player.start(goal="50")
    player.win()
    assert player.open("/games").words(".games .hint").startswith("March 14, 2026")
    be(TOKYO, "2026-03-20 20:00")
    assert player.open("/games").words(".games .hint").startswith("March 15, 2026")


def test_a_game_that_was_stored_with_only_its_day_keeps_that_day(player, be):
    player.client.set_cookie("pig_games", FROZEN["shelves"][0]["cookie"])
    days = []
    for zone in ("Etc/GMT+12", "Pacific/Kiritimati"):
        be(zone, "2027-01-01 12:00")
        days.append(player.open("/games").texts(".games .hint"))
    assert days[0] == days[1] != []
