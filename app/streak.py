"""A browser's progress through the daily puzzles, and version 1 of its stored form.

That is the version and then the fields of `Progress`, as in `1.2026-03-14.rhr.6`.
"""

import re
from datetime import date
from typing import NamedTuple

VERSION = "1"
DAILY = 5
_TEXT = re.compile(rf"[12]\.([0-9-]{{10}})\.([rh]{{0,{DAILY}}})\.([0-9]{{1,5}})(?:\.[^.]+)?")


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


def write_progress(progress: Progress) -> str:
    return f"{VERSION}.{progress.day}.{progress.answers}.{progress.days_before}"


def read_progress(text: str) -> Progress:
    """A damaged one is a fresh start. Version 2 adds a time zone, which is passed over here."""
    match = _TEXT.fullmatch(text)
    try:
        return (
            Progress(date.fromisoformat(match[1]), match[2], int(match[3])) if match else Progress()
        )
    except ValueError:
        return Progress()
