"""An evening from the texts of its two cookies, whichever release wrote them."""

from dataclasses import replace
from typing import NamedTuple

from app.evening.evening import Evening
from app.storage import earlier, running
from app.storage.fields import FormatError
from app.storage.legacy import lines, migration


class Texts(NamedTuple):
    running: str
    earlier: str


def without_a_game(shelf_text: str) -> Evening:
    shelf = earlier.read_shelf(shelf_text)
    return Evening(earlier=shelf.earlier, practice=shelf.practice, deleted=shelf.deleted)


def read_evening(game_text: str, shelf_text: str, time: int) -> Evening:
    """`time` is when the game's cookie was written. Raises `FormatError` if that is damaged."""
    if game_text.partition("\n")[0] == running.VERSION:
        return replace(running.read_running(game_text), **earlier.read_shelf(shelf_text)._asdict())
    try:
        old = lines.read_game(game_text)
        return migration.evening_from(old, without_a_game(shelf_text), shelf_text, time)
    except ValueError as error:
        raise FormatError("The stored game is damaged.") from error


def shelf_text_for(evening: Evening, stored: str) -> str:
    """It stays as `stored` for as long as nothing in it has changed."""
    shelf = earlier.Shelf(evening.earlier, evening.practice, evening.deleted)
    return stored if shelf == earlier.read_shelf(stored) else earlier.write_shelf(shelf, stored)
