"""The moves and the changes of players, as a CSV file for programs or a workbook for people."""

from collections.abc import Iterator

from app.analysis.review.books import Review, Step
from app.evening.game import Game
from app.evening.stretch import Event
from app.game.messages import Message
from app.web.components.charts import Figures
from app.web.components.spreadsheet import figures_csv, figures_xlsx
from app.web.text.narration import in_readers_words, kind_of
from app.web.text.numbers import chance_cell
from app.web.text.words import say

_COLUMNS = {
    "move": Message("Move"),
    "seat": Message("Seat"),
    "player": Message("Player"),
    "action": Message("Action"),
    "die_1": Message("First die"),
    "die_2": Message("Second die"),
    "result": Message("Result"),
    "turn_total": Message("Turn total"),
    "lost_from_turn": Message("Lost from the turn"),
    "lost_from_total": Message("Lost from the total"),
    "total": Message("Total"),
    "win_roll": Message("Chance of winning if you roll"),
    "win_hold": Message("Chance of winning if you hold"),
    "cost": Message("Chance given up"),
    "luck": Message("Luck"),
    "grade": Message("Grade"),
}
_WORDS = {
    "roll": Message("Roll"),
    "hold": Message("Hold"),
    "bust": Message("Bust"),
    "win": Message("Win"),
    "join": Message("Joins"),
    "leave": Message("Leaves"),
    "takeover": Message("Takes over"),
    "reseat": Message("Changes seat"),
    "inaccuracy": Message("Inaccuracy"),
    "mistake": Message("Mistake"),
    "blunder": Message("Blunder"),
}
_IN_WORDS = "action", "result", "grade"

Row = dict[str, object]


def moves_csv(game: Game, review: Review) -> bytes:
    rows = [[row.get(name, "") for name in _COLUMNS] for row in _rows(game, review)]
    return figures_csv(Figures([*_COLUMNS], rows))


def moves_xlsx(game: Game, review: Review) -> bytes:
    rows = []
    for row in _rows(game, review):
        row |= {name: say(_WORDS[str(row[name])]) for name in _IN_WORDS if row.get(name)}
        rows.append([row.get(name, "") for name in _COLUMNS])
    return figures_xlsx(Figures([*map(say, _COLUMNS.values())], rows))


def _rows(game: Game, review: Review) -> Iterator[Row]:
    steps = iter(review.steps)
    for each in game.history():
        if isinstance(each, Event):  # It is no move, so it has no number.
            name = in_readers_words(each.player.called)
            yield {
                "seat": each.seat + 1,
                "player": name,
                "action": each.change,
                "total": each.total,
            }
        else:
            stretch, turn = each
            name = in_readers_words(stretch.record.setup.names[turn[0].seat])
            yield from (_move_row(next(steps), name) for _ in turn)


def _move_row(step: Step, name: str) -> Row:
    move = step.move
    dice = (*(move.roll or ()), "", "")[:2]
    turn_total = move.after.turn_total if move.roll else move.before.turn_total
    lost = move.before.turn_total if move.bust else 0
    cells = [step.number, move.seat + 1, name, move.action, *dice, kind_of(move), turn_total, lost]
    cells += move.penalty, move.total
    cells += (chance_cell(each, 4) for each in (*step.chances, step.cost, step.luck))
    cells.append(step.grade.name.lower() if step.grade else "")
    return dict(zip(_COLUMNS, cells, strict=True))
