"""The moves and the changes of players as a CSV file."""

from app._evening.game import Game
from app._evening.stretch import Event
from app.analysis.review import Review, Step
from app.web.shared.narration import in_readers_words, kind_of
from app.web.shared.numbers import exact
from app.web.shared.spreadsheet import as_text, csv_of, quoted

_MOVE_COLUMNS = (
    "move seat player action die_1 die_2 result turn_total lost_from_turn lost_from_total total"
)
_COLUMNS = f"{_MOVE_COLUMNS} win_roll win_hold cost luck grade".split()


def moves_csv(game: Game, review: Review) -> bytes:
    rows: list[list[object]] = [list(map(quoted, _COLUMNS))]
    steps = iter(review.steps)
    for each in game.history():
        if isinstance(each, Event):
            rows.append(_event_row(each))
        else:
            stretch, turn = each
            name = _cell_for(stretch.record.setup.names[turn[0].seat])
            rows += [_move_row(next(steps), name) for _ in turn]
    return csv_of(rows)


def _move_row(step: Step, name: str) -> list[object]:
    move = step.move
    dice = (*(move.roll or ()), "", "")[:2]
    turn_total = move.after.turn_total if move.roll else move.before.turn_total
    lost = move.before.turn_total if move.bust else 0
    row: list[object] = [step.number, move.seat + 1, name, quoted(move.action)]
    row += [*dice, quoted(kind_of(move)), turn_total, lost, move.penalty, move.total]
    row += map(exact, (*step.chances, step.cost, step.luck))
    return [*row, quoted(step.grade.name.lower()) if step.grade else ""]


def _event_row(event: Event) -> list[object]:
    """It is no move, so it has no number."""
    cells = {
        "seat": event.seat + 1,
        "player": _cell_for(event.player.called),
        "action": quoted(event.change),
        "total": event.total,
    }
    return [cells.get(column, "") for column in _COLUMNS]


def _cell_for(name: str) -> str:
    return quoted(as_text(in_readers_words(name)))
