"""CSV files and workbooks that a spreadsheet reads as they were meant."""

import csv
import io
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from app.web.components.charts import Figures
from app.web.text import language
from app.web.text.numbers import Precise
from app.web.text.words import _, plain


class _InFull(Decimal):
    """A number that is written with all its decimals, and never as 1E-8."""

    def __str__(self) -> str:
        return format(self, "f")


def figures_csv(figures: Figures) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles names.

    Every text cell is quoted, as a spreadsheet may also split at semicolons, tabs or spaces.
    """
    file = io.StringIO()
    rows = (map(_cell, row) for row in (figures.headings, *figures.rows))
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def figures_xlsx(figures: Figures) -> bytes:
    return workbook({_("Pig"): figures})


def workbook(sheets: Mapping[str, Figures]) -> bytes:
    """Each cell has its type, so no setting of the reader's spreadsheet can misread it."""
    import xlsxwriter  # It is imported here because most servers never write a workbook.

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for title, figures in sheets.items():
            _add_sheet(book, title, figures)
    return file.getvalue()


def _add_sheet(book: Any, title: str, figures: Figures) -> None:
    sheet = book.add_worksheet(title)
    style = cache(lambda code: book.add_format({"num_format": code}))
    headings = book.add_format({"bold": True, "text_wrap": True, "num_format": "@"})
    for column, cells in enumerate(zip(figures.headings, *figures.rows, strict=True)):
        sheet.set_column(column, column, _width_of(cells))
        for row, value in enumerate(cells):
            if isinstance(value, Precise):
                sheet.write_number(row, column, value.number, style(_format_of(value)))
            elif isinstance(value, int):
                sheet.write_number(row, column, value)
            elif value:
                sheet.write_string(row, column, _text_of(value), style("@") if row else headings)
    sheet.freeze_panes(1, 0)
    if language.current.get().locale.text_direction == "rtl":
        sheet.right_to_left()


def _format_of(value: Precise) -> str:
    if value.as_percent or value.is_a_chance:
        return f"0.{'0' * (value.decimals - 2 * value.is_a_chance)}%"
    return f"0.{'0' * value.decimals}"


def _text_of(value: object) -> str:
    """Without the marks that keep a right-to-left name in its place within a sentence."""
    return plain(value if isinstance(value, str) else str(value)).strip("\u2068\u2069")


def _width_of(cells: Sequence[object]) -> int:
    """In the width of a digit. A long heading wraps, and a Chinese character is twice as wide."""
    heading, *rest = (
        sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in _text_of(cell))
        for cell in cells
    )
    return min(max(min(heading, 18), 6, *rest) + 3, 50)


def _cell(value: object) -> object:
    if isinstance(value, Precise):
        return _InFull(f"{value.number:z.{max(8, value.decimals)}f}")
    return _as_text(plain(value)) if isinstance(value, str) else value


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name or "x")[0]
    converted = first.isdigit() or (first.isascii() and not first.isalpha())
    return f"'{name}" if converted or name.upper() in {"TRUE", "FALSE"} else name
