"""CSV files that a spreadsheet reads as they were meant."""

import unicodedata
from collections.abc import Iterable

from app.web.shared.charts import Figures
from app.web.shared.numbers import Precise
from app.web.shared.words import plain


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles names. Text is already quoted."""
    return "".join(",".join(map(str, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def figures_csv(figures: Figures) -> bytes:
    return csv_of(map(_cell, row) for row in (figures.headings, *figures.rows))


def _cell(value: object) -> object:
    if isinstance(value, Precise):
        return f"{value.number:.{max(8, value.decimals)}f}"
    return quoted(as_text(plain(value))) if isinstance(value, str) else value


def quoted(text: str) -> str:
    """Every text cell is quoted, as a spreadsheet may also split at semicolons, tabs or spaces.

    The `csv` module can do that only by writing the chances in its own way, such as 1e-08.
    """
    return '"' + text.replace('"', '""') + '"'


def as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name or "x")[0]
    converted = first.isdigit() or (first.isascii() and not first.isalpha())
    return f"'{name}" if converted or name.upper() in {"TRUE", "FALSE"} else name
