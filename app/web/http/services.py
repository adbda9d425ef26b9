"""The two long-lived objects of an app. Tests replace them through `DICE` and `WORK_CACHE`."""

import time
from typing import cast

from flask import Flask, current_app

from app.analysis.cache import WorkCache
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.world import World
from app.game.dice import Dice
from app.web.http import session


def init_app(app: Flask) -> None:
    app.extensions["pig.work"] = app.config.get("WORK_CACHE") or WorkCache()
    keys = session.keys_of(app)
    app.extensions["pig.dice"] = [app.config.get("DICE") or Dice(key) for key in keys]


def work() -> WorkCache:
    return cast(WorkCache, current_app.extensions["pig.work"])


def table_of(game: Game) -> Table:
    return table_for(work().table, game.setup.rules)


def world(key: int = 0) -> World:
    """What this request's action takes from outside the evening, with the dice of that key."""
    dice = current_app.extensions["pig.dice"][key]
    return World(dice, work().table, int(1000 * time.time()), session.form_identity())
