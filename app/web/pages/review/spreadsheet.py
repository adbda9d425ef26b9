"""The moves as a CSV file."""

import unicodedata

from app.analysis.review import Review
from app.record import Record
from app.web.shared.narration import kind_of
from app.web.shared.numbers import exact
from app.web.shared.words import say

_MOVE_COLUMNS = (
    "move seat player action die_1 die_2 result turn_total lost_from_turn lost_from_total total"
)
_REVIEW_COLUMNS = "win_roll win_hold cost luck grade"


def moves_csv(record: Record, review: Review) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles names."""
    columns = _MOVE_COLUMNS.split() + _REVIEW_COLUMNS.split()
    rows: list[list[object]] = [list(map(_quoted, columns))]
    names = [_quoted(_as_text(say(name))) for name in record.setup.names]
    for index, move in enumerate(record.moves):
        dice = (*(move.roll or ()), "", "")[:2]
        turn_total = move.after.turn_total if move.roll else move.before.turn_total
        lost = move.before.turn_total if move.bust else 0
        row = [record.folded + index + 1, move.seat + 1, names[move.seat], _quoted(move.action)]
        row += [*dice, _quoted(kind_of(move)), turn_total, lost, move.penalty, move.total]
        step = review.steps[index]
        row += map(exact, (*step.chances, step.cost, step.luck))
        row.append(_quoted(step.grade.name.lower()) if step.grade else "")
        rows.append(row)
    return "".join(",".join(map(str, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def _quoted(text: str) -> str:
    """Every text cell is quoted, as a spreadsheet may also split at semicolons, tabs or spaces.

    The `csv` module can do that only by writing the chances in its own way, such as 1e-08.
    """
    return '"' + text.replace('"', '""') + '"'


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[0]
    converted = first.isdigit() or (first.isascii() and not first.isalpha())
    return f"'{name}" if converted or name.upper() in {"TRUE", "FALSE"} else name
