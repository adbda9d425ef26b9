"""The text in `pig_practice`: a streak, and the time zone in which its last day was counted.

It is the version, the fields of `Progress` and the zone, as in `2.2026-03-14.rhr.6.Asia/Tokyo`.
Version 1 has no zone, and counted its days in UTC.
"""

import re
from contextlib import suppress
from datetime import UTC, date, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.evening.streak import DAILY, Progress, Streak

VERSION = "2"
_TEXT = re.compile(rf"[12]\.([0-9-]{{10}})\.([rh]{{0,{DAILY}}})\.([0-9]{{1,5}})(?:\.([^.]+))?")

_zone_names = cache(available_timezones)


def zone_called(name: str) -> tzinfo:
    """UTC, unless there is a zone of that name."""
    return ZoneInfo(name) if name and name in _zone_names() else UTC


def write_streak(streak: Streak) -> str:
    day, answers, days_before = streak.progress
    return f"{VERSION}.{day}.{answers}.{days_before}.{streak.zone}"


def read_streak(text: str) -> Streak:
    """A damaged one is a fresh start."""
    if match := _TEXT.fullmatch(text):
        day, answers, days_before, zone = match.groups("")
        with suppress(ValueError):
            progress = Progress(date.fromisoformat(day), answers, int(days_before))
            return Streak(progress, zone_called(zone))
    return Streak(Progress(), UTC)
