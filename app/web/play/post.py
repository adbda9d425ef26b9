"""What a page says of a game played apart, and of the link that sends it on."""

from itertools import takewhile
from typing import NamedTuple

from app.evening.apart import Kept
from app.evening.game import Game
from app.web.components.turns import TurnRow, row_of
from app.web.play.view import latest_turns
from app.web.text.narration import name_of, status_of, totals_in_words
from app.web.text.words import _


class Post(NamedTuple):
    """What a page needs to send a game on, and to welcome whoever it was sent to."""

    game_id: str
    address: str
    to_send: bool
    label: str
    message: str
    status: str
    totals: str
    rules: str
    addressee: str
    """Whom the link is for, if this browser might be anybody's of several."""
    missed: list[TurnRow]
    """The turns since the player who is about to roll last did, oldest first."""
    is_news: bool
    """Whether this browser has yet to keep the game as it stands."""


def post_of(kept: Kept, address: str, is_news: bool = False) -> Post:
    game = kept.game
    name = name_of(game.setup, game.position.active)
    has_just_arrived = game.move_count == kept.since and not (kept.to_send or game.is_over)
    return Post(
        game_id=game.id,
        address=address,
        to_send=kept.to_send,
        label=_("Send the result") if game.is_over else _("Send to %(name)s", name=name),
        message=_message(game),
        status=status_of(game.setup, game.position),
        totals=totals_in_words(game),
        rules=_(
            "%(rules)s to %(goal)s", rules=game.setup.choice.title, goal=game.setup.choice.goal
        ),
        addressee=name if not kept.seats and sum(x.is_human for x in game.players) > 2 else "",
        missed=_missed(game) if has_just_arrived else [],
        is_news=is_news,
    )


def _missed(game: Game) -> list[TurnRow]:
    newest_first = reversed(game.recent.turns)
    others = takewhile(lambda turn: turn[0].seat != game.position.active, newest_first)
    return [row_of(turn, game.setup) for turn in others][::-1]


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
