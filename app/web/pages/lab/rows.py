"""Splits a pasted list into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from app.web.pages.lab.strategy_words import LONGEST, any_strategy_in, has_formula_words
from app.web.text import typed

_DELIMITERS = "\t;|,:"
"""The surest first. A comma may be within a name or a number."""
_LONGEST_LINE = 2000
_PLAIN = str.maketrans("\u060c\u3001\uff0c\u061b\uff1b\uff1a\uff08\uff09\0", ",,,;;:() ")
_HIDING = str.maketrans(";|,:", "\1\2\3\4")
_SHOWING = str.maketrans("\1\2\3\4", ";|,:")
_RECORD = re.compile(r"""(?:(?<![^\n\t,;])"(?:[^"]|"")*+"(?![^\n\t,;])|[^\n])*+\n""")
"""A line, or several if a spreadsheet has quoted a cell that has line breaks."""
_BRACKETS = re.compile(r"\([^()\t]*\)")
_OPEN_CALL = re.compile(r"(?i)\b(?:min|max|if)\s*\([^\t]*")
_NUMBERING = re.compile(r"^\s*(?:\d{1,2}(?:[.)]\s*|、)(?=[^\W\d])|\d{1,2}[.)] |[-*•] )")
_DASH = re.compile(r" [-–—=] ")
_BEFORE_A_MINUS = re.compile(r"(?i)[(+*/]|(?:\d|\b(?:me|rival|goal))$")
_STARTS_A_FORMULA = re.compile(r"(?i)[\d(=]|(?:me|rival|goal|min|max|abs|if)\b")
_WITHIN_A_FORMULA = re.compile(r"(?i)[+*/%<>=×÷−]|\s-|\b(?:me|rival|goal|if)\b|\b(?:min|max)\(")


class Row(NamedTuple):
    number: int
    cells: list[str]
    delimiter: str
    """Empty if the line has none, and is therefore one cell."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows_in(text: str) -> list[Row]:
    """Empty rows and ruled lines are left out. A typed list may change its delimiter at will."""
    lines = [(number, _prepared(line)) for number, line in _records(text)]
    lines = [each for each in lines if any(map(str.isalnum, each[1]))]
    bare = [re.sub(r'"[^"]*"', "", line) for _, line in lines]
    usual = max(_DELIMITERS, key=lambda sign: sum(sign in each for each in bare))
    signs = (next((x for x in f"\t{usual}{_DELIMITERS}" if x in each), "") for each in bare)
    return [_row(*line, sign) for line, sign in zip(lines, signs, strict=True)]


def at_a_space(line: str) -> tuple[str, str]:
    """The name and the strategy of a line that has no delimiter, with the shortest name."""
    line = line[:LONGEST]
    within = _WITHIN_A_FORMULA.search(line) if has_formula_words(line) else None
    gaps = [*re.finditer(r"^|\s|(?<=[\u3400-\u9fff])(?=\d)", line)]
    splits = [(line[: gap.start()], line[gap.end() :]) for gap in gaps]
    if within:  # The tail of a faulty formula must not pass for a strategy.
        splits = [x for x in splits if len(line) - len(x[1]) <= within.start()]
        starts = [x for x in splits if _STARTS_A_FORMULA.match(x[1])] or splits
        return next((x for x in splits if _reads_alone(*x)), starts[-1])
    found = next((each for each in splits[:1] + splits[-6:] if _reads_alone(*each)), None)
    return found or (splits[-1] if splits[-1][1][:1].isdigit() else (line, ""))


def quoted(cell: str) -> str:
    """As in a CSV file, so that it is read as one cell again."""
    is_plain = set(cell.translate(_PLAIN)).isdisjoint(f'{_DELIMITERS}"')
    return cell if is_plain else '"{}"'.format(cell.replace('"', '""'))


def _reads_alone(name: str, rest: str) -> bool:
    """A short word, such as an initial, belongs to the name."""
    is_short = re.match(r"[A-Za-z]{1,2} ", rest) and not has_formula_words(rest[:2])
    return not (name and is_short) and any_strategy_in(rest) is not None


def _records(text: str) -> Iterator[tuple[int, str]]:
    number = 1
    for record in _RECORD.findall("\n".join([*text.replace("\ufeff", "").splitlines(), ""])):
        yield number, record[:-1][:_LONGEST_LINE].replace("\n", " ")
        number += record.count("\n")


def _prepared(line: str) -> str:
    """Without its numbering, and with the delimiters within brackets hidden."""
    line = _NUMBERING.sub("", unicodedata.normalize("NFC", line)).translate(_PLAIN)
    hidden = 1
    while hidden:
        line, hidden = _BRACKETS.subn(lambda x: f"\5{x[0][1:-1].translate(_HIDING)}\6", line)
    line = _OPEN_CALL.sub(lambda call: call[0].translate(_HIDING), line)
    return line.replace("\5", "(").replace("\6", ")")


def _row(number: int, line: str, sign: str) -> Row:
    dash = _DASH.search(line)
    is_minus = dash and has_formula_words(line) and _BEFORE_A_MINUS.search(line[: dash.start()])
    if dash and not (sign or is_minus):
        cells, sign = [line[: dash.start()], line[dash.end() :]], "-"
    else:
        cells = next(csv.reader([line], delimiter=sign or "\t", skipinitialspace=True))
    return Row(number, [_tidy(each.translate(_SHOWING)) for each in cells], sign)


def _tidy(cell: str) -> str:
    """A name keeps its unseen characters, as emoji and Persian need their joiners."""
    return typed.tidy(cell) and " ".join(cell.split())
