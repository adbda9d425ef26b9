"""Who is who in the menu. docs/evening.md lists the same rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.player import Player, computer, free_default, person
from app.evening.stretch import Sources
from app.game.setup import HUMAN, First, Setup
from app.game.variants import RuleChoice


class Row(NamedTuple):
    """A filled row of the menu."""

    number: int
    name: str = ""
    kind: str = HUMAN
    start: int = 0
    added: bool = False
    """Whether it was emptied and filled again, and so no longer stands for its seat."""


class Choices(NamedTuple):
    """A valid menu: two to six rows, a person among them, and no name typed twice."""

    rows: tuple[Row, ...]
    rules: RuleChoice = RuleChoice()
    first: First = First.PLAYER1
    coach: bool = False
    reset: bool = False
    own_dice: bool = False


class Seating(NamedTuple):
    players: tuple[Player, ...]
    sources: Sources


def own_name(row: Row, seated: Sequence[Player]) -> str:
    """A computer does not take the name that the player before it left in the box."""
    is_left_over = any(each.kind != row.kind and each.is_called(row.name) for each in seated)
    return "" if is_left_over and row.kind != HUMAN else row.name


def seating(
    evening: Evening, rows: Sequence[Row], new_id: Callable[[int], str], renames: bool
) -> Seating:
    """The player of each row. With `renames`, a new name over an old one is the same person."""
    seated = evening.seated
    rows = [row._replace(name=own_name(row, seated)) for row in rows]
    recognised = _recognised(rows, seated)
    players = {row: _as_in(row, seated[seat]) for row, seat in recognised.items()}
    sources = {row: recognised.get(row, _vacated(row, seated, recognised)) for row in rows}
    absent = [each for each in evening.players().values() if each not in seated]
    spoken_for = evening.running.cast if renames else seated

    for row in (each for each in rows if each not in recognised):
        seat = sources[row]
        if row.kind != HUMAN:
            players[row] = _free_computer(row, rows, players.values())
        elif returning := next((each for each in absent if _answers_to(each, row)), None):
            players[row] = _as_in(row, returning)
        else:
            taken = [each.called for each in (*spoken_for, *players.values())]
            name = row.name or free_default(
                1 if row.added else row.number, [*taken, *(each.name for each in rows)]
            )
            if renames and seat is not None and seated[seat].is_human:
                players[row] = _as_in(row._replace(name=name), seated[seat])
            else:
                players[row] = person(new_id(row.number), name)
    return Seating(tuple(players[row] for row in rows), tuple(sources.values()))


def _recognised(rows: Sequence[Row], seated: Sequence[Player]) -> dict[Row, int]:
    """For each row that names a seated player, that player's seat.

    A matching name counts most, then an unchanged row, then a computer of the same level.
    """

    def is_unchanged(player: Player, row: Row) -> bool:
        is_own_row = not row.added and seated.index(player) == row.number - 1
        has_default_name = not (player.name or row.name)
        return is_own_row and player.kind == row.kind and (has_default_name or not player.is_human)

    def is_same_level(player: Player, row: Row) -> bool:
        return player.kind == row.kind and not player.is_human

    found: dict[Row, int] = {}
    for is_sign in (_answers_to, is_unchanged, is_same_level):
        for row, (seat, player) in product(rows, enumerate(seated)):
            is_free = row not in found and seat not in found.values()
            if is_free and is_sign(player, row) and not _clashes(_as_in(row, player), row, rows):
                found[row] = seat
    return found


def _answers_to(player: Player, row: Row) -> bool:
    return player.kind == row.kind and player.is_called(row.name)


def _vacated(row: Row, seated: Sequence[Player], recognised: dict[Row, int]) -> int | None:
    """The seat that the row stood for when the menu opened, unless its player has another row."""
    seat = row.number - 1
    return None if row.added or seat >= len(seated) or seat in recognised.values() else seat


def _as_in(row: Row, player: Player) -> Player:
    """`player`, with the name as it is written in `row`."""
    if not player.is_human:
        return replace(player, name="" if row.name == replace(player, name="").called else row.name)
    if row.name in ("", player.called):
        return player
    return person(player.id, row.name, player.renames + 1)


def _free_computer(row: Row, rows: Sequence[Row], players: Iterable[Player]) -> Player:
    taken = {player.id for player in players}
    options = (computer(row.kind, number, row.name) for number in count(1))
    return next(each for each in options if not (each.id in taken or _clashes(each, row, rows)))


def _clashes(player: Player, row: Row, rows: Sequence[Row]) -> bool:
    """Whether the name that `player` would have in `row` is typed in another."""
    return any(player.is_called(other.name) for other in rows if other != row)


def setup_of(choices: Choices, players: Sequence[Player]) -> Setup:
    seats, head_starts = (each.seat for each in players), (row.start for row in choices.rows)
    return Setup(
        tuple(seats), choices.rules, choices.first, tuple(head_starts), own_dice=choices.own_dice
    )


def setup_for(evening: Evening, choices: Choices) -> Setup:
    """The setup that Complete would start."""
    return setup_of(choices, seating(evening, choices.rows, str, renames=False).players)


def describes(choices: Choices, game: Game) -> bool:
    """Whether `game` is what Complete makes of these choices."""
    starts, opening = tuple(row.start for row in choices.rows), game.next_setup.opening().totals
    settings = game.setup.choice, game.setup.first, game.coach, game.setup.own_dice, opening
    chosen = choices.rules, choices.first, choices.coach, choices.own_dice, starts
    return chosen == settings and all(
        # An empty name may be any default, and a computer may have dropped the one in its box.
        player.kind == row.kind
        and (player.is_called(row.name) or not (player.name or (row.name and player.is_human)))
        for row, player in zip(choices.rows, game.players, strict=True)
    )
