"""The games played apart, as the list of games shows them."""

from collections.abc import Collection
from typing import NamedTuple

from app.storage.mailbag import has_foreign_games
from app.web.http import session
from app.web.http.cookies import APART
from app.web.play.apart import Apart, address_of
from app.web.play.post import Post, post_of


class Shelves(NamedTuple):
    running: list[Post]
    put_away: list[Post]
    finished: dict[str, Post]
    """By the id of the game, which is among the earlier games."""
    has_lost_some: bool
    """Whether some were signed with a key that this server lacks."""


def shelves_of(filed: Collection[str]) -> Shelves:
    """Each game is as far on as the relay knows it. `filed` are the ids of the earlier games."""
    shelves = Shelves([], [], {}, has_foreign_games(APART.read(), session.letters()))
    for kept in session.load_mailbag():
        venue = Apart.open(kept.letter)
        letter = venue.letter
        post = post_of(letter, venue.holder, address_of(letter))
        if kept.is_put_away:
            shelves.put_away.append(post)
        elif letter.game.is_over and (letter.game.id in filed or kept.game.is_over):
            shelves.finished[letter.game.id] = post
        elif not letter.is_unplayed:
            shelves.running.append(post)
    return shelves
