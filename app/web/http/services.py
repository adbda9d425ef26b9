"""The two long-lived objects of an app. Tests replace them through `DICE` and `WORK_CACHE`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

from flask import Flask, current_app

from app.analysis.cache import WorkCache
from app.analysis.review.books import Review
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.review import review_of
from app.evening.world import World
from app.game.dice import Dice
from app.web.http import session

LONG_GAME = 300
"""Beyond this many moves, a review takes megabytes to build."""


def init_app(app: Flask) -> None:
    app.extensions["pig.work"] = app.config.get("WORK_CACHE") or WorkCache()
    keys = app.config["SECRET_KEY"], *(app.config["SECRET_KEY_FALLBACKS"] or ())
    app.extensions["pig.dice"] = [app.config.get("DICE") or Dice(key) for key in keys]


def work() -> WorkCache:
    return cast(WorkCache, current_app.extensions["pig.work"])


def table_of(game: Game) -> Table:
    return table_for(work().table, game.setup.rules)


@contextmanager
def reviewing(game: Game) -> Iterator[tuple[Review, Table]]:
    """The review, and room in memory to present it."""
    table = table_of(game)
    with work().one_at_a_time() if game.move_count - game.folded > LONG_GAME else nullcontext():
        yield review_of(game, table), table


def world(key: int = 0) -> World:
    """All that this request's action takes from outside the evening. `key` is in `session.keys`."""
    dice = current_app.extensions["pig.dice"][key]
    return World(dice, work().table, int(1000 * time.time()), session.form_identity())
