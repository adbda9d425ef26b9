"""Reads a tournament's entries as a teacher pastes them, and says what was left out and why."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from app.analysis.lab.strategies import Strategy
from app.game import names
from app.game.messages import Message
from app.game.names import BadNameError, clean_name
from app.storage.entries import Line
from app.web.pages.lab.columns import Table, is_a_strategy, upright
from app.web.pages.lab.rows import Row, at_a_space, quoted, rows_in
from app.web.pages.lab.strategy_words import (
    LONGEST,
    UnreadableError,
    any_strategy_in,
    name_of_strategy,
    strategy_in,
    text_of,
    words_in,
    words_of,
)
from app.web.pages.lab.tournament import Entrant
from app.web.text import typed
from app.web.text.words import _, plain, say

MOST = 40
MOST_LINES = 100

# Translators: words of which a row's name is made if the row is a total or a title, not a pupil.
_TOTALS = Message(
    "total, totals, subtotal, grand, sum, average, mean, median, count, maximum, minimum, "
    "points, possible, out, of, class, year, grade, period, page"
)
_SHOWN = 60


class Reason(StrEnum):
    """Why a line is no entry, whatever it says. An address holds these values."""

    TITLE = "title"
    TOTAL = "total"
    NAMELESS = "nameless"
    SEVERAL = "several"
    ASTRAY = "astray"
    UNSENT = "unsent"


_REASONS: dict[str, Message] = {
    Reason.TITLE: Message("This is a title or a heading."),
    Reason.TOTAL: Message("This looks like a total or a title, and not a pupil."),
    Reason.NAMELESS: Message("It has no name."),
    Reason.SEVERAL: Message("It has more than one number or strategy. Keep just one."),
    Reason.ASTRAY: Message("It has no strategy where the other lines have theirs."),
    Reason.UNSENT: Message("No strategy has been sent in."),
}


class LeftOut(NamedTuple):
    number: int
    text: str
    reason: str
    is_a_pupil: bool


class Reading(NamedTuple):
    lines: list[Line]
    """What an address keeps. The other columns, with their ids and marks, are not among it."""
    entrants: list[Entrant]
    left_out: list[LeftOut]


class WhichColumnError(ValueError):
    """More than one column could hold the strategies."""

    def __init__(self, labels: dict[str, str]) -> None:
        self.labels = labels


def lines_in(text: str, column: str = "") -> list[Line]:
    """`column` answers a `WhichColumnError`. Raises `UnreadableError` if the list is too long."""
    rows = rows_in(text)
    if len(rows) > MOST_LINES or len(rows := upright(rows)) > MOST_LINES:
        raise too_many(len(rows))
    table = Table(rows)
    choices = {str(each + 1): each for each in table.candidates}
    if len(choices) > 1 and column not in choices:
        raise WhichColumnError({key: _label(table, each) for key, each in choices.items()})
    strategy = table.strategy_columns(choices.get(column, table.candidates[0]))
    is_strict = 3 * sum(bool(row.delimiter) for row in rows) > 2 * len(rows)
    layout = _Layout(table, table.name_columns(strategy), strategy, is_strict)
    return [_tidied(layout.line_of(row)) for row in rows]


def too_many(count: int) -> UnreadableError:
    problem = _("Enter at most %(most)s lines. There are %(lines)s.", most=MOST, lines=count)
    return UnreadableError(problem)


def judged(lines: Iterable[Line], goal: int) -> Reading:
    reading = Reading([], [], [])
    for line in lines:
        problem = say(_REASONS.get(line.reason, ""))
        try:
            if not problem:
                strategy = strategy_in(line.strategy, goal)
                reading.entrants.append(Entrant(line.name and clean_name(line.name), strategy))
                reading.lines.append(line._replace(strategy=text_of(strategy)))
                continue
        except (UnreadableError, BadNameError) as error:
            problem = say(error.args[0])
        shown = ", ".join(filter(None, (line.name, line.strategy)))[:_SHOWN]
        reading.left_out.append(LeftOut(line.number, shown, problem, _is_a_pupil(line)))
        reading.lines.append(line)
    return reading


def lines_of(entries: Iterable[tuple[str, Strategy]]) -> list[Line]:
    return [Line(number, name, text_of(each)) for number, (name, each) in enumerate(entries, 1)]


def write_entries(lines: Iterable[Line]) -> str:
    """For the form's box. A pupil who was left out stays in it, to be put right."""
    return "\n".join(map(_written, filter(_is_a_pupil, lines)))


def _written(line: Line) -> str:
    if line.reason == Reason.SEVERAL:
        return line.strategy
    strategy = any_strategy_in(line.strategy)
    words = plain(name_of_strategy(strategy)) if strategy else quoted(line.strategy)
    return f"{quoted(line.name)}, {words}" if line.name else words


def _is_a_pupil(line: Line) -> bool:
    return line.reason not in {Reason.TITLE, Reason.TOTAL, Reason.NAMELESS}


class _Layout(NamedTuple):
    table: Table
    names: list[int]
    strategy: list[int]
    is_strict: bool
    """Whether so many lines have a delimiter that "Team 2" is a name alone."""

    def line_of(self, row: Row) -> Line:
        if self.table.is_a_title(row):
            return Line(row.number, "", ", ".join(row.filled)[:_SHOWN], Reason.TITLE)
        if not row.delimiter:
            name, words = at_a_space(row.cells[0])
            if self.is_strict and name and not words_in(words):
                return Line(row.number, row.cells[0], "", Reason.ASTRAY)
            return Line(row.number, name, words)
        if any(row.cells[self.table.width :]) or self._is_short_of_a_name(row):
            return _loose_line(row)
        name = " ".join(filter(None, map(row.cell, self.names)))
        words = " ".join(filter(None, map(row.cell, self.strategy)))
        if words.isdecimal() and self.table.counts_rolls(self.strategy[0]):
            words += " rolls"
        if self.names and not name:
            is_total = any(map(_is_a_total, row.filled))
            return Line(row.number, "", words, Reason.TOTAL if is_total else Reason.NAMELESS)
        return Line(row.number, name, words, Reason.TOTAL * self.table.is_a_footer(row))

    def _is_short_of_a_name(self, row: Row) -> bool:
        """As "Bo, 9" is in a list of "Lovelace, Ada, 20"."""
        last = len(row.cells) - 1
        return 0 < last < self.strategy[0] and last in self.names and is_a_strategy(row.cells[last])


def _loose_line(row: Row) -> Line:
    """A line that does not fit the columns. It ends in its strategy, and the rest is the name."""
    cells, glue = row.filled, ", " if row.delimiter == "," else " "
    starts = range(max(1, len(cells) - 3), len(cells))
    at = next((x for x in starts if any_strategy_in(" ".join(cells[x:]))), len(cells) - 1)
    words = " ".join(cells[at:])
    # A plain number may stand before a strategy that is written out, as that leaves no doubt.
    between = cells[1 : at - bool(words_in(words) and cells[at - 1].isdecimal())]
    pieces = (typed.tidy(x) for cell in between for x in cell.split(";"))
    if any(each.isdecimal() or is_a_strategy(each) for each in pieces):
        return Line(row.number, "", ", ".join(cells), Reason.SEVERAL)
    return Line(row.number, glue.join(cells[:at]), words)


def _tidied(line: Line) -> Line:
    name = line.name
    if len(name) > names.MAX_LENGTH:
        name = f"{name[: names.MAX_LENGTH - 1].rstrip()}…"
    reason = Reason.TOTAL if _is_a_total(line.name) else line.reason
    return Line(line.number, name, line.strategy[:LONGEST], reason)


def _is_a_total(name: str) -> bool:
    """A name such as "Class 2" may be a team, where "Class" with a 2 beside it is a title."""
    words = words_in(name)
    return bool(words) and words <= words_of(_TOTALS) and not any(map(str.isdigit, name))


def _label(table: Table, column: int) -> str:
    title = table.heading.cell(column)[:_SHOWN] or _("Column %(number)s", number=column + 1)
    cells = ", ".join(table.column(column)[:4])[:_SHOWN]
    return _("%(column)s, which begins %(cells)s", column=title, cells=cells)
