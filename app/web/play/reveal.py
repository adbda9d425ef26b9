"""The computers' turns, as frames for the script to step through.

Each frame, and how long it lasts, is made only from the moves up to it. So none can give the
ending away.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from app.evening.game import Game
from app.game.record import Turn
from app.game.rules import Move
from app.web.components.scene import Scene, scene_of, stake_of
from app.web.components.seats import SeatBox
from app.web.components.turns import TurnRow
from app.web.play.view import Board, board_of, latest_turns, turn_rows
from app.web.text.words import _

ROUND_MS = 12_000
"""The computers' turns take at most this long to show, however many there are."""
ROLL_MS = 650
RESULT_MS = 1300
SHORTEST_MS = 180


class Frame(NamedTuple):
    ms: int
    scene: Scene
    seats: list[SeatBox]
    """Only the players' boxes that differ from the frame before."""
    turns: Sequence[TurnRow]
    """The latest turns, if one has just ended."""


class Reveal(NamedTuple):
    opening: Board
    """The whole board as the first computer picks up the dice."""
    opening_ms: int
    frames: list[Frame]


def reveal_of(board: Board, previous: Game | None) -> Reveal | None:
    """What the computers did on the way from `previous` to `board`, if anything."""
    game, seats = board.game, board.game.setup.seats
    turns = [turn for turn in latest_turns(game) if not seats[turn[0].seat].is_human]
    if not turns or (previous and previous.seed == game.seed and not _has_moved(previous, game)):
        return None
    moment = _rewound(game, previous, sum(map(len, turns)))
    wins = board.wins_before or [
        box.wins - (game.scored and box.winner) for box in board.scene.seats
    ]
    opening = board_of(board.home, moment, wins)._replace(
        stamp=game.stamp, take_back="", adds_no_win=board.adds_no_win, can_restart=board.can_restart
    )
    in_a_row = (seats * 2)[moment.position.active :]
    share = (ROUND_MS - RESULT_MS) // len([*takewhile(lambda seat: not seat.is_human, in_a_row)])
    result_ms = min(RESULT_MS, share // 3)

    frames, before = [], opening.scene
    for turn in turns:
        shots = [
            (ms, _rolling(moment, wins, rolls), False)
            for rolls, ms in _paced(turn, share - result_ms)
        ]
        moment = moment.after(turn)
        if turn is not turns[-1]:
            shots.append((result_ms, _ended(moment, wins, turn[-1]), True))
        for ms, scene, has_ended in shots:
            changed = [box for box in scene.seats if box not in before.seats]
            frames.append(Frame(ms, scene, changed, turn_rows(moment) if has_ended else ()))
            before = scene
    return Reveal(opening, RESULT_MS if opening.turns else ROLL_MS, frames)


def _has_moved(previous: Game, game: Game) -> bool:
    return game.move_count > previous.move_count


def _rewound(game: Game, previous: Game | None, moves: int) -> Game:
    """`game` without its last `moves`."""
    is_next = previous and previous.move_count + 1 + moves == game.move_count
    if previous and is_next and (previous.seed, previous.ids) == (game.seed, game.ids):
        return previous.after([game.recent.moves[-moves - 1]])
    return game.before_last(moves)


def _paced(turn: Turn, budget_ms: int) -> Iterator[tuple[Sequence[Move], int]]:
    """The turn up to each roll to show, and for how long.

    Each roll gets the same part of the time that is left, so a turn of any length fits. Once that
    is too short to see, rolls are passed over. The last is always shown.
    """
    rolls = [move for move in turn if move.roll]
    left, saved = float(budget_ms - SHORTEST_MS), 0.0
    part = min(ROLL_MS / left, 1 / 3)
    for count in range(1, len(rolls) + 1):
        saved, left = saved + left * part, left * (1 - part)
        if saved >= SHORTEST_MS or count == len(rolls):
            yield rolls[:count], max(SHORTEST_MS, int(saved) // 10 * 10)
            saved = 0


def _rolling(game: Game, wins: Sequence[int], rolls: Sequence[Move]) -> Scene:
    position = rolls[-1].before if rolls[-1].bust else rolls[-1].after
    stake = stake_of(game.setup.rules, position, rolls, _("Press or tap to skip"))
    return scene_of(game.setup, position, wins=wins)._replace(stake=stake, cue="roll")


def _ended(game: Game, wins: Sequence[int], move: Move) -> Scene:
    return scene_of(game.setup, move.after._replace(active=move.seat), [[move]], wins)
