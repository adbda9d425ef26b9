"""A game at one moment, as it is drawn: the players' boxes, and what lies between them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.evening.game import Game
from app.game.rules import Move, Position, Roll, Rules, hold_loses, hold_wins, total_to_beat
from app.game.setup import Setup
from app.web.components.seats import SeatBox, boxes_of
from app.web.text import narration
from app.web.text.endings import story_of
from app.web.text.words import _, say

PILE_DICE = 10
"""The pile shows at most this many dice, as more would only hide one another."""
_MOODS = "hopeful", "hopeful", "nervous", "nervous", "frantic"
_FRIGHTENING = 30
"""With 100 to go, the pig is frantic at this turn total, even where it pays to roll on."""
_NEAR = 36
"""Nearer to the goal than this, a point is worth about the same, as one turn can end it."""


class Result(NamedTuple):
    """How a turn ended: its `kind` is "hold", "bust" or "win"."""

    kind: str
    box: SeatBox
    sentence: str
    faces: Roll
    lost: int
    """All that a bust took, from the turn total and from the total."""
    rolled: Roll
    """A computer's dice before its last move, so that its turn can be followed without motion."""


class Stake(NamedTuple):
    """The turn in progress. Its dice and its pile are what make its points."""

    points: int
    heat: int
    """From 0 to 4, as the points grow."""
    dice: Roll
    """The latest roll. Empty while the dice wait to be thrown."""
    pile: Roll
    caption: str
    would_win: bool = False
    would_lose: bool = False
    is_plain: bool = False
    """Whether the caption says no more than the dice and the points show."""

    @property
    def mood(self) -> str:
        return "happy" if self.would_win else _MOODS[self.heat]


class Scene(NamedTuple):
    goal: int
    rules_title: str
    dice: int
    seats: list[SeatBox]
    mover: SeatBox
    """Whose turn it is, or who has won."""
    status: str
    results: list[Result]
    stake: Stake
    last_roll: str
    cue: str
    """The sound that goes with it."""
    is_last_round: bool
    story: str
    """Where a last round stands, or why the winner has won."""
    mine: Sequence[int] = ()
    """In a game played apart, the numbers of the seats that this browser has taken."""

    @property
    def over(self) -> bool:
        return self.mover.winner

    @property
    def cheers(self) -> bool:
        """A computer's win is every person's loss, so it gets no confetti."""
        return self.over and not self.mover.computer

    @property
    def standings(self) -> list[SeatBox]:
        return sorted(self.seats, key=lambda box: box.rank)

    @property
    def is_crowded(self) -> bool:
        """Whether the names would not fit side by side on a phone."""
        return max(box.name_width for box in self.seats) * len(self.seats) > 20

    @property
    def has_long_status(self) -> bool:
        return len(self.mover.name) > 12

    def percent_of(self, points: int) -> int:
        """How far along the race that is."""
        return min(100, 100 * points // self.goal)

    def captioned(self, caption: str) -> "Scene":
        return self._replace(stake=self.stake._replace(caption=caption))


def scene_of(
    setup: Setup,
    position: Position,
    latest: Sequence[Sequence[Move]] = (),
    wins: Sequence[int] = (),
) -> Scene:
    """`latest` holds the turns to show, oldest first, and at most one for each seat."""
    last_moves = [turn[-1] for turn in latest]
    seats = boxes_of(setup, position, last_moves, wins)
    by_end = {turn[-1]: turn for turn in latest}
    endings = [move for move in last_moves if move.ends_turn]
    # The stage has room for two results: the person's own, and the last computer's.
    shown = endings[-1:] if position.is_over else endings[:1] + endings[1:][-1:]
    results = [
        Result(
            narration.kind_of(move),
            seats[move.seat],
            narration.sentence_for(setup, move),
            move.roll or (),
            move.before.turn_total + move.penalty if move.bust else 0,
            () if setup.seats[move.seat].is_human else _pile_of(by_end[move][:-1]),
        )
        for move in shown
    ]
    rolling = latest[-1] if latest and not last_moves[-1].ends_turn else ()
    if rolling:
        stake = stake_of(setup.rules, position, rolling, narration.sentence_for(setup, rolling[-1]))
        stake = stake._replace(is_plain=narration.adds_its_faces(rolling[-1]))
    else:
        caption = "" if latest else _aim_of(setup)
        stake = stake_of(setup.rules, position, (), caption)
    cue = narration.kind_of(last_moves[-1]) if latest else ""
    if latest and position.is_over:
        cue = "win" if setup.seats[position.active].is_human else "loss"
    return Scene(
        goal=setup.choice.goal,
        rules_title=say(setup.choice.title),
        dice=setup.rules.dice,
        seats=seats,
        mover=seats[position.active],
        status=narration.status_of(setup, position),
        results=results,
        stake=stake,
        last_roll=" ".join(map(str, last_moves[-1].roll or ())) if latest else "",
        cue=cue,
        is_last_round=total_to_beat(setup.rules, position) is not None,
        story=story_of(setup, position),
    )


def _aim_of(setup: Setup) -> str:
    goal = setup.choice.goal
    if setup.own_dice:
        return _("Throw your own dice, and press what comes up.")
    if setup.choice.finishes_the_round:
        return _("Reaching %(goal)s starts the last round. The highest total wins.", goal=goal)
    return _("First to %(goal)s wins.", goal=goal)


def stake_of(rules: Rules, position: Position, rolls: Sequence[Move], caption: str) -> Stake:
    dice, pile = (rolls[-1].roll or ()) if rolls else (), _pile_of(rolls[:-1])
    points, hottest = position.turn_total, len(_MOODS) - 1
    heat = int(hottest * points / _frightening(rules, position))
    wins, loses = hold_wins(rules, position), hold_loses(rules, position)
    return Stake(points, min(heat, hottest), dice, pile, caption, wins, loses)


def _pile_of(rolls: Sequence[Move]) -> Roll:
    return tuple(face for move in rolls[-PILE_DICE:] for face in move.roll or ())[-PILE_DICE:]


def _frightening(rules: Rules, position: Position) -> float:
    """The luck that is left in a race grows as the root of its length, and a point counts less."""
    to_go = rules.goal - (position.total + position.rival_total) / 2
    return min(rules.odds.break_even, _FRIGHTENING) * math.sqrt(max(to_go, _NEAR) / 100)


def moment_of(game: Game | None) -> str:
    """Changes whenever a form changes the game.

    If no answer comes to a press, the script compares this to find out whether the press counted.
    """
    return f"{game.stamp} {game.coach:d}{game.quiet:d}" if game else ""
