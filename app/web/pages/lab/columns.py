"""Finds a list's heading, and which of its columns hold the names and the strategies."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, zip_longest

from app.game import formula
from app.game.messages import Message
from app.web.pages.lab.rows import Row
from app.web.pages.lab.strategy_words import (
    any_strategy_in,
    has_formula_words,
    hold_words,
    roll_words,
    words_in,
    words_of,
)

# Translators: words in the heading of a column of names.
_NAMES = Message("name, names, surname, forename, firstname, lastname, nickname")
# Translators: other words in the heading of a column of names.
_PEOPLE = Message("pupil, pupils, student, students, player, team, pair, first, last, full")
# Translators: words in the heading of a column of strategies.
_STRATEGIES = Message("strategy, strategies, formula, hold")
# Translators: words in the headings of columns that hold neither names nor strategies.
_OTHERS = Message(
    "id, no, number, age, year, class, section, room, teacher, user, email, date, time, "
    "timestamp, mark, marks, score, grade, total"
)

_MOST_COLUMNS = 40
_MOST_TITLES = 10
_NO_NAME = re.compile(r"^\W*\d|\w@\w|://")
"""An id, a time, a class such as 7B, or an address."""


class Table:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.heading = _heading_in(rows)
        """It has no cells if the list has none."""
        below = [row for row in rows if row.delimiter and not self.is_a_title(row)]
        widths = Counter(len(row.cells) for row in below)
        usual = max(sorted(widths), key=widths.__getitem__, default=0)
        self.width = len(self.heading.cells) if self.heading.delimiter else usual
        self._rows = [row for row in below if not any(row.cells[self.width :])]
        self._columns = range(min(self.width, _MOST_COLUMNS))

    @cached_property
    def candidates(self) -> list[int]:
        """The columns that could hold the strategies. Each test narrows them, if any pass it."""
        titled = [each for each in self._columns if self._is_headed(each, _STRATEGIES)]
        columns = [each for each in titled or self._columns if self._holds_strategies(each)]
        texts = [each for each in self._columns if self._holds_names(each)]
        for passing in (
            [each for each in columns if not self._is_headed(each, _OTHERS)],
            [each for each in columns if any(map(_is_written_out, self.column(each)))],
            [each for each in columns if each > min(texts, default=0)],
        ):
            columns = [each for each in columns if each in passing] or columns
        return columns or titled[-1:] or [max(self.width - 1, 0)]

    def column(self, column: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(column))]

    def strategy_columns(self, column: int) -> list[int]:
        """Some lists have "hold" or "rolls" in one column and the number in the next."""
        for pair in [column - 1, column], [column, column + 1]:
            words, numbers = (self.column(each) for each in pair)
            kinds = [x for x in map(words_in, words) if x and x <= hold_words() | roll_words()]
            is_split = 2 * len(kinds) > len(words) and all(x.isdecimal() for x in numbers)
            if pair[0] > 0 and is_split and not any(map(str.isdigit, "".join(words))):
                return pair
        return [column]

    def is_a_title(self, row: Row) -> bool:
        return row.number < self.heading.number or row.filled == self.heading.filled

    def is_a_footer(self, row: Row) -> bool:
        """In any language: the last row of a numbered list, without a number."""
        numbers = self.column(0)
        is_numbered = len(numbers) == len(self._rows) - 1 > 1 and all(map(str.isdecimal, numbers))
        return is_numbered and row is self._rows[-1] and not row.cell(0)

    def counts_rolls(self, column: int) -> bool:
        words = words_in(self.heading.cell(column))
        return bool(words & roll_words()) and not self._is_headed(column, _STRATEGIES)

    def name_columns(self, taken: Sequence[int]) -> list[int]:
        free = [each for each in self._columns if each not in taken and self.column(each)]
        likely = [each for each in free if not self._is_headed(each, _OTHERS)]
        for message in _NAMES, _PEOPLE:
            if headed := [each for each in likely if self._is_headed(each, message)]:
                return headed[:3]
        texts = [each for each in likely if self._holds_names(each)] or free[:1]
        return [x for x in texts[:2] if x - texts[0] <= 1]

    def _is_headed(self, column: int, message: Message) -> bool:
        return bool(words_in(self.heading.cell(column)) & words_of(message))

    def _holds_strategies(self, column: int) -> bool:
        cells = self.column(column)
        return 2 * sum(map(is_a_strategy, cells)) >= len(cells) > 0

    def _holds_names(self, column: int) -> bool:
        cells = self.column(column)
        names = (x for x in cells if not (_NO_NAME.search(x) or is_a_strategy(x)))
        return 2 * len([*names]) > len(cells)


def upright(rows: list[Row]) -> list[Row]:
    """One pupil to a row, from a list that runs across the page or stands in several blocks."""
    is_wide = (
        len(rows) == 2 and len(rows[0].filled) > 2 and not any(map(is_a_strategy, rows[0].cells))
    )
    if is_wide and len(rows[1].filled) > 2 and all(map(is_a_strategy, rows[1].cells[1:])):
        pairs = zip_longest(*(row.cells for row in rows), fillvalue="")
        return [rows[1]._replace(cells=[*each]) for each in pairs]
    heading = _heading_in(rows)
    first = heading.cells.index(heading.filled[0]) if heading.filled else 0
    starts = [at for at, cell in enumerate(heading.cells) if cell == heading.cells[first]]
    if len(starts) < 2:
        return rows
    blocks = (
        row._replace(cells=row.cells[start:end])
        for start, end in pairwise([*starts, len(heading.cells)])
        for row in rows
    )
    return [row for row in blocks if row.filled]


def is_a_strategy(cell: str) -> bool:
    """Whether it is meant as one. A formula with a slip is, and a mark such as 17/20 is not."""
    strategy = any_strategy_in(cell)
    if has_formula_words(cell):
        return len(words_in(cell) - formula.WORDS - hold_words()) <= any(map(str.isdigit, cell))
    return bool(strategy and not strategy.formula)


def _is_written_out(cell: str) -> bool:
    return bool(words_in(cell)) and is_a_strategy(cell)


def _heading_in(rows: Sequence[Row]) -> Row:
    """Below a row that could be a pupil's, it takes two headings to make a heading row."""
    known = words_of(_NAMES) | words_of(_PEOPLE) | words_of(_STRATEGIES) | words_of(_OTHERS)
    best, most = Row(0, [], ""), 0
    for row in rows[:_MOST_TITLES]:
        cells = [*map(words_in, row.filled[:_MOST_COLUMNS])]
        if any(map(is_a_strategy, row.filled[:_MOST_COLUMNS])) or (
            not row.delimiter and any(map(str.isdigit, row.cells[0]))
        ):
            most = max(most, 1)
            continue
        sure = words_of(_NAMES) | words_of(_STRATEGIES)
        score = sum(bool(words & sure or (words and words <= known)) for words in cells)
        if score > most or (score == most > 0 and len(cells) > len(best.filled) > 0):
            best, most = row, score
    return best
