"""The text in `pig_practice`: a streak, and the time zone in which its last day was counted.

It is that of `app/streak.py` with another version, a dot and the zone, as in
`2.2026-03-14.rhr.6.Asia/Tokyo`. Version 1 counted its days in UTC.
"""

from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from app import streak
from app.streak import Progress

VERSION = "2"
_DATE_LINE = timedelta(hours=12)
"""Someone whose clock has gone forward by this much may have had no such day as yesterday."""

_zone_names = cache(available_timezones)


class Streak(NamedTuple):
    """Each method takes the time where the player is now."""

    progress: Progress
    zone: tzinfo

    def length(self, now: datetime) -> int:
        """A day is missed only if it is over both here and where the last set was played."""
        there = now.astimezone(self.zone)
        days = [now.date(), there.date()]
        if now.replace(tzinfo=None) - there.replace(tzinfo=None) >= _DATE_LINE:
            days.append(now.date() - timedelta(days=1))
        # After a journey to the west, the last day that was played can still lie ahead.
        return max(self.progress.streak_on(max(day, self.progress.day)) for day in days)

    def with_answers(self, day: date, answers: str, now: datetime) -> "Streak":
        if day < self.progress.day:
            return self
        progress = self.progress.with_answers(day, answers)
        if day > self.progress.day:
            progress = progress._replace(days_before=max(progress.days_before, self.length(now)))
        return Streak(progress, now.tzinfo or UTC)


def zone_called(name: str) -> tzinfo:
    """UTC, unless there is a zone of that name."""
    return ZoneInfo(name) if name and name in _zone_names() else UTC


def write_streak(kept: Streak) -> str:
    fields = streak.write_progress(kept.progress).partition(".")[2]
    return f"{VERSION}.{fields}.{kept.zone}"


def read_streak(text: str) -> Streak:
    """A damaged one is a fresh start."""
    zone = text.rpartition(".")[2] if text.startswith(f"{VERSION}.") else ""
    return Streak(streak.read_progress(text), zone_called(zone))
