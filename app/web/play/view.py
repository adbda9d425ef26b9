"""The board of a running game."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.stretch import events_between
from app.evening.turns import moves_to_take_back
from app.game.record import Turn
from app.game.rules import total_to_beat
from app.game.setup import First
from app.game.strategies import STRATEGIES
from app.web.components.home import Home
from app.web.components.scene import Scene, moment_of, scene_of
from app.web.components.seats import boxes_of
from app.web.components.turns import TurnRow, event_row, row_of
from app.web.text import narration
from app.web.text.words import _, listed, ngettext, sentences

SEVERAL_STARTS = 3


class Board(NamedTuple):
    home: Home
    game: Game
    scene: Scene
    seed: str
    """The script compares this to notice that another game or other players are on the board."""
    stamp: str
    moment: str
    turn_key: str
    """Changes whenever the turn passes, even if it comes straight back from a computer."""
    take_back: str
    """The offer to take a Hold or an entry back, if there is one."""
    coach: bool
    is_practice: bool
    announcement: str
    rough_perfect: bool
    """Whether a perfect seat is in a game too large for it to be perfect."""
    adds_no_win: bool = False
    way_back: str = ""
    """The offer to reverse the last change, if there is one."""
    always_starts: str = ""
    """Who has started several games in a row, if it is time to offer to take turns."""
    can_restart: bool = True
    """Whether another game can be started before this one is over."""
    wins_before: Sequence[int] = ()
    """Each seat's wins before this game, if they are not the evening's."""
    takes_parts: bool = True
    """Whether the open page is known to lack no more than a move can change."""
    facts: Mapping[str, str | None] = {}
    """More for the script to know, as attributes."""
    extra: object = None
    """For the templates of the board's own home."""

    @property
    def turns(self) -> list[TurnRow]:
        return turn_rows(self.game)

    @property
    def own_dice(self) -> bool:
        return self.game.setup.own_dice


class Changes(NamedTuple):
    """Which of the parts that often stay the same a move has changed."""

    seats: list[int]
    """Their numbers."""
    turns: bool


def changes_since(before: Game, board: Board) -> Changes | None:
    """None if the whole board has to be drawn again, as for a new game or a win.

    So has a board between several browsers when the turn passes, as its buttons come and go.
    """
    game, seats = board.game, board.scene.seats
    has_passed = board.turn_key != _turn_key(before)
    if game.seed != before.seed or game.is_over or not board.takes_parts:
        return None
    if board.home.fields and (has_passed or game.move_count <= before.move_count):
        return None
    last_moves = [turn[-1] for turn in latest_turns(before)]
    old = boxes_of(before.setup, before.position, last_moves, [box.wins for box in seats])
    return Changes([box.number for box in seats if box not in old], has_passed)


def board_of(home: Home, game: Game, wins: Sequence[int], mine: Sequence[int] = ()) -> Board:
    setup, position = game.setup, game.position
    latest = latest_turns(game)
    scene = scene_of(setup, position, latest, wins)
    if game.practice_from and not latest:
        scene = scene.captioned(_("Play on from here."))
    elif not (latest or game.record.starts_at_opening):
        scene = scene.captioned(_("The game goes on."))
    return Board(
        home=home,
        game=game,
        scene=scene._replace(mine=[seat + 1 for seat in mine]),
        seed=game.seed,
        stamp=game.stamp,
        moment=moment_of(game),
        turn_key=_turn_key(game),
        take_back=_take_back(game),
        coach=game.coach,
        is_practice=game.practice_from is not None,
        announcement=sentences([*(_announce(game, turn) for turn in latest), _closing(game)]),
        rough_perfect=not setup.is_solvable
        and any(STRATEGIES[seat.kind].needs_table for seat in setup.seats if not seat.is_human),
    )


def way_back_in(evening: Evening) -> str:
    way_back = evening.open_way_back
    if way_back is None:
        return ""
    if way_back.game:
        return _("Go back to the last game")
    return _("Undo the change of players") if way_back.seats else _("Bring the wins back")


def always_starts_in(evening: Evening) -> str:
    game = evening.running
    if not game.is_over or game.setup.first is not First.PLAYER1:
        return ""
    played = (each for each in evening.kept() if each.starts_at_opening and not each.is_untouched)
    count = len([*takewhile(lambda each: each.starter.id == game.starter.id, played)])
    if count < SEVERAL_STARTS:
        return ""
    return ngettext(
        "%(name)s has started the last game.",
        "%(name)s has started the last %(count)s games.",
        count,
        name=narration.marked_name(game.starter.called),
    )


def turn_rows(game: Game) -> list[TurnRow]:
    """The last few finished turns and any change of players among them, newest first."""
    rows = [row_of(turn, game.setup) for turn in game.recent.turns if turn[-1].ends_turn]
    if len(game.stretches) > 1 and game.recent.folded == game.record.folded:
        rows[:0] = (event_row(game, event) for event in events_between(*game.stretches[-2:]))
    return rows[::-1]


def latest_turns(game: Game) -> tuple[Turn, ...]:
    """The turn in which a human last moved, and the computer turns since."""
    turns = game.recent.turns
    for index in reversed(range(len(turns))):
        if game.setup.seats[turns[index][0].seat].is_human:
            return turns[index:]
    return turns


def _turn_key(game: Game) -> str:
    finished = [turn for turn in game.recent.turns if turn[-1].ends_turn]
    return f"{game.seed}.{game.recent.folded + sum(map(len, finished))}"


def _take_back(game: Game) -> str:
    if not (moves := moves_to_take_back(game.recent)):
        return ""
    move = moves[0]
    name = narration.name_of(game.setup, move.seat)
    if move.roll:
        return _("Take back %(name)s’s roll", name=name)
    if move.before.turn_total:
        return _("Take back %(name)s’s Hold", name=name)
    return _("Take back %(name)s’s Pass", name=name)


def _announce(game: Game, turn: Turn) -> str:
    """What a screen reader says of a turn.

    A person's rolls were each announced as they fell, so only a computer's are listed.
    """
    last = turn[-1]
    ending = narration.sentence_for(game.setup, last)
    if game.setup.seats[last.seat].is_human or len(turn) == 1:
        return ending
    rolls = listed(narration.faces_in_words(move.roll) for move in turn[:-1] if move.roll)
    name = narration.name_of(game.setup, last.seat)
    return sentences([_("%(name)s rolls %(rolls)s.", name=name, rolls=rolls), ending])


def _closing(game: Game) -> str:
    if game.is_over:
        return narration.status_of(game.setup, game.position)
    name = narration.name_of(game.setup, game.position.active)
    if lead := total_to_beat(game.setup.rules, game.position):
        return _("It is the last round, and %(name)s has to beat %(total)s.", name=name, total=lead)
    return _("%(name)s’s turn.", name=name)
