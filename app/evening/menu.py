"""Who is who in the menu. docs/evening.md lists the same rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.player import Player, computer, free_default, person
from app.evening.stretch import Sources
from app.game.names import is_a_slip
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
    start_was_typed: bool = True
    """False if `start` is only what the menu showed, for whoever had the row then."""
    skill: str | None = None
    """None if it was left as the menu showed it."""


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
            named = row._replace(name=name)
            if seat is not None and _can_be_renamed(seated[seat], renames):
                players[row] = _as_in(named, seated[seat])
            else:
                known = (each for each in absent if _answers_to(each, named))
                players[row] = next(known, None) or person(new_id(row.number), name)
    return Seating(tuple(_skilled(players[row], row) for row in rows), tuple(sources.values()))


def corrections(evening: Evening, rows: Sequence[Row], renames: bool) -> dict[str, Player]:
    """By id, the seated people who turn out to be someone whom the evening knows already.

    They sat under a default name or a mistyped one, and never in a game with that other player.
    """
    seated, found = evening.seated, {}
    met = [{player.id for player in game.cast} for game in evening.games()]
    known = evening.players()
    for player, seat in zip(*seating(evening, rows, str, renames), strict=True):
        if seat is None or not (player.name and player.is_human and player.id in known):
            continue
        old = seated[seat]
        is_same = _can_be_renamed(old, renames) and (
            not old.name or is_a_slip(old.name, player.name)
        )
        if is_same and not any({old.id, player.id} <= cast for cast in met):
            found[old.id] = known[player.id]
    return found


def head_starts(evening: Evening, choices: Choices, players: Sequence[Player]) -> tuple[int, ...]:
    """Each player has their own, in whichever row they sit, unless another was typed there."""
    own = (evening.head_start_of(player.id) for player in players)
    return tuple(
        row.start if row.start_was_typed else points if points < choices.rules.goal else 0
        for row, points in zip(choices.rows, own, strict=True)
    )


def _can_be_renamed(player: Player, renames: bool) -> bool:
    """Someone who has played under a default name stays who they are when they type their own."""
    return player.is_human and (renames or not player.name)


def _skilled(player: Player, row: Row) -> Player:
    return replace(player, skill=row.skill) if player.is_human and row.skill is not None else player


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
    return replace(person(player.id, row.name, player.renames + 1), skill=player.skill)


def _free_computer(row: Row, rows: Sequence[Row], players: Iterable[Player]) -> Player:
    taken = {player.id for player in players}
    options = (computer(row.kind, number, row.name) for number in count(1))
    return next(each for each in options if not (each.id in taken or _clashes(each, row, rows)))


def _clashes(player: Player, row: Row, rows: Sequence[Row]) -> bool:
    """Whether the name that `player` would have in `row` is typed in another."""
    return any(player.is_called(other.name) for other in rows if other != row)


def setup_of(evening: Evening, choices: Choices, players: Sequence[Player]) -> Setup:
    seats, starts = tuple(each.seat for each in players), head_starts(evening, choices, players)
    return Setup(seats, choices.rules, choices.first, starts, own_dice=choices.own_dice)


def players_for(evening: Evening, choices: Choices) -> tuple[Player, ...]:
    """Those whom Complete would seat."""
    return seating(evening, choices.rows, str, renames=False).players


def describes(choices: Choices, game: Game) -> bool:
    """Whether `game` is what Complete makes of these choices."""
    if len(choices.rows) != len(game.players):
        return False
    starts = head_starts(Evening(game), choices, game.players)
    opening = game.next_setup.opening().totals
    settings = game.setup.choice, game.setup.first, game.coach, game.setup.own_dice, opening
    chosen = choices.rules, choices.first, choices.coach, choices.own_dice, starts
    return chosen == settings and all(
        # An empty name may be any default, and a computer may have dropped the one in its box.
        player.kind == row.kind
        and (player.is_called(row.name) or not (player.name or (row.name and player.is_human)))
        for row, player in zip(choices.rows, game.players, strict=True)
    )
