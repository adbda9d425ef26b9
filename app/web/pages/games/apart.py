"""The games played apart, as the list of games shows them."""

from collections.abc import Callable
from typing import NamedTuple

from app.evening.apart import Letter, Mailbag
from app.web.play.post import Post, post_of


class Shelves(NamedTuple):
    running: list[Post]
    put_away: list[Post]
    finished: dict[str, Post]
    """By the id of the game, which is among the earlier games."""


def shelves_of(bag: Mailbag, address_of: Callable[[Letter], str]) -> Shelves:
    shelves = Shelves([], [], {})
    for kept in bag:
        post = post_of(kept, address_of(kept.letter))
        if kept.is_put_away:
            shelves.put_away.append(post)
        elif kept.game.is_over:
            shelves.finished[post.game_id] = post
        else:
            shelves.running.append(post)
    return shelves
