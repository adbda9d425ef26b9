"""A browser's progress through the daily puzzles."""

from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple

DAILY = 5
_DATE_LINE = timedelta(hours=12)
"""Someone whose clock has gone forward by this much may have had no such day as yesterday."""


class Progress(NamedTuple):
    day: date = date.min
    """The last day whose puzzles were begun."""
    answers: str = ""
    """That day's so far: `r` for Roll, and `h` for Hold."""
    days_before: int = 0
    """How many days in a row were finished, up to the day before it."""

    def answers_on(self, day: date) -> str:
        return self.answers if day == self.day else ""

    def streak_on(self, day: date) -> int:
        """The days in a row that were finished, up to `day` or, if that is still open, the last."""
        finished, gap = len(self.answers) == DAILY, (day - self.day).days
        return self.days_before + finished if gap == 0 or (gap == 1 and finished) else 0

    def with_answers(self, day: date, answers: str) -> "Progress":
        """A first answer stands, and an earlier day changes nothing."""
        if day > self.day:
            return Progress(day, answers, self.streak_on(day))
        if day == self.day:
            return self._replace(answers=self.answers + answers[len(self.answers) :])
        return self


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
            # It may be the day before the streak began, as after a journey to the west.
            days_before = (self.progress.day - day).days
            leads_up = len(answers) == DAILY and days_before == self.progress.days_before + 1
            longer = self._replace(progress=self.progress._replace(days_before=days_before))
            return longer if leads_up else self
        progress = self.progress.with_answers(day, answers)
        if day > self.progress.day:
            progress = progress._replace(days_before=max(progress.days_before, self.length(now)))
        return Streak(progress, now.tzinfo or UTC)

    def merged(self, other: "Streak") -> "Streak":
        """The later of the two, which goes back further if the other leads up to it."""
        first, last = sorted([other, self], key=lambda x: (x.progress.day, len(x.progress.answers)))
        earlier, later = first.progress, last.progress
        gap = (later.day - earlier.day).days
        are_joined = gap - later.days_before <= (len(earlier.answers) == DAILY)
        days_before = max(later.days_before, earlier.days_before + gap if are_joined else 0)
        return last._replace(progress=later._replace(days_before=days_before))
