"""What a page says of a game played apart: whose seats are whose, and the link that joins it."""

from typing import NamedTuple

from app.evening.apart import Letter
from app.evening.game import Game
from app.game.record import Turn
from app.web.components.turns import TurnRow, row_of
from app.web.play.view import latest_turns
from app.web.text.narration import marked_name, name_of, status_of, totals_in_words
from app.web.text.words import _

_MOVES_OF_NEWS = 12
"""For about three turns, everyone is told that a seat has changed phones."""


class Person(NamedTuple):
    number: int
    name: str
    where: str
    is_mine: bool
    is_free: bool
    has_gone: bool
    has_moved: bool
    """Whether it is news to this browser that the seat has passed to another."""


class Post(NamedTuple):
    series: str
    address: str
    is_live: bool
    is_our_turn: bool
    is_seated: bool
    """Whether this browser has taken a seat."""
    may_play: bool
    """Whether it has, or would take the one free seat by pressing."""
    people: list[Person]
    label: str
    message: str
    status: str
    totals: str
    rules: str
    missed: list[TurnRow]
    """The latest turns that this browser did not see, oldest first."""
    is_kept: bool = False
    typed_name: str = ""
    name_problem: str = ""

    @property
    def free(self) -> list[Person]:
        return [each for each in self.people if each.is_free]


def post_of(
    letter: Letter, holder: str, address: str, is_live: bool = True, shown: Letter | None = None
) -> Post:
    game, seats = letter.game, letter.seats_of(holder)
    name, choice = name_of(game.setup, game.position.active), game.setup.choice
    return Post(
        series=letter.series,
        address=address,
        is_live=is_live,
        is_our_turn=game.position.active in seats and not game.is_over,
        is_seated=bool(letter.held_by(holder)),
        may_play=bool(seats),
        people=[_person(letter, holder, seat, shown) for seat in letter.people],
        label=_("Send the result") if game.is_over else _("Send to %(name)s", name=name),
        message=_message(game),
        status=status_of(game.setup, game.position),
        totals=totals_in_words(game),
        rules=_("%(rules)s to %(goal)s", rules=choice.title, goal=choice.goal),
        missed=_missed(game, shown and shown.game, seats),
    )


def _person(letter: Letter, holder: str, seat: int, shown: Letter | None) -> Person:
    player, claim, _wins = letter.chairs[seat]
    name, has_gone = marked_name(player.called), letter.has_gone(seat)
    if has_gone:
        where = _("%(name)s has gone, and the computer plays in that seat.", name=name)
    elif claim.holder == holder:
        where = _("%(name)s plays on this phone.", name=name)
    elif claim.times > 1:
        where = _("%(name)s has changed to another phone.", name=name)
    elif claim.holder:
        where = _("%(name)s plays on another phone.", name=name)
    else:
        where = _("%(name)s has not joined yet.", name=name)
    is_mine = claim.holder == holder and not has_gone
    is_unseen = shown is not None and shown.chairs[seat].claim != claim
    is_news = is_unseen or letter.serial - claim.serial < _MOVES_OF_NEWS
    has_moved = claim.times > 1 and is_news and not is_mine
    return Person(seat + 1, name, where, is_mine, seat in letter.free, has_gone, has_moved)


def _missed(game: Game, shown: Game | None, ours: list[int]) -> list[TurnRow]:
    """Since our own last turn. One move, with the computers' replies, is shown as it falls."""
    seen = shown.move_count if shown and shown.id == game.id else 0
    number = game.recent.folded
    unseen: list[tuple[Turn, int]] = []
    for turn in game.recent.turns:
        number += len(turn)
        if turn[0].seat in ours:
            unseen = []
        elif number > seen and turn[-1].ends_turn:
            unseen.append((turn, min(len(turn), number - seen)))
    presses = sum(count for turn, count in unseen if game.players[turn[0].seat].is_human)
    return [row_of(turn, game.setup) for turn, _count in unseen] if presses > bool(shown) else []


def _message(game: Game) -> str:
    setup, position, latest = game.setup, game.position, latest_turns(game)
    following = name_of(setup, position.active)
    if game.is_over:
        return _(
            "%(name)s won our game of Pig with %(total)s.", name=following, total=position.total
        )
    last = latest[0][-1] if latest else None
    if last is None or not last.ends_turn:
        return _("It is %(next)s’s turn in our game of Pig.", next=following)
    places = {"name": name_of(setup, last.seat), "next": following}
    if last.bust:
        return _("%(name)s went bust, and now it is %(next)s’s turn.", **places)
    if not last.before.turn_total:
        return _("%(name)s passed, and now it is %(next)s’s turn.", **places)
    return _(
        "%(name)s held %(turn)s for a total of %(total)s, and now it is %(next)s’s turn.",
        turn=last.before.turn_total,
        total=last.total,
        **places,
    )
