"""The moves as a CSV file."""

from app.analysis.review import Review
from app.record import Record
from app.web.shared.narration import in_readers_words, kind_of
from app.web.shared.numbers import exact
from app.web.shared.spreadsheet import as_text, csv_of, quoted

_MOVE_COLUMNS = (
    "move seat player action die_1 die_2 result turn_total lost_from_turn lost_from_total total"
)
_REVIEW_COLUMNS = "win_roll win_hold cost luck grade"


def moves_csv(record: Record, review: Review) -> bytes:
    columns = _MOVE_COLUMNS.split() + _REVIEW_COLUMNS.split()
    rows: list[list[object]] = [list(map(quoted, columns))]
    names = [quoted(as_text(in_readers_words(name))) for name in record.setup.names]
    for index, move in enumerate(record.moves):
        dice = (*(move.roll or ()), "", "")[:2]
        turn_total = move.after.turn_total if move.roll else move.before.turn_total
        lost = move.before.turn_total if move.bust else 0
        row = [record.folded + index + 1, move.seat + 1, names[move.seat], quoted(move.action)]
        row += [*dice, quoted(kind_of(move)), turn_total, lost, move.penalty, move.total]
        step = review.steps[index]
        row += map(exact, (*step.chances, step.cost, step.luck))
        row.append(quoted(step.grade.name.lower()) if step.grade else "")
        rows.append(row)
    return csv_of(rows)
