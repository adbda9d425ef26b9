"""The long-lived objects of an app. Tests replace them through `DICE`, `WORK_CACHE` and `STORE`."""

import shutil
import time
import weakref
from pathlib import Path
from typing import cast

from flask import Flask, current_app

from app.analysis.cache import WorkCache
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Table
from app.evening.game import Game
from app.evening.world import World
from app.game.dice import Dice
from app.storage.relay.embedded import EmbeddedStore, fresh_folder
from app.storage.relay.store import Relay, Store
from app.web.http import session


def init_app(app: Flask) -> None:
    app.extensions["pig.work"] = app.config.get("WORK_CACHE") or WorkCache()
    keys = session.keys_of(app)
    app.extensions["pig.dice"] = [app.config.get("DICE") or Dice(key) for key in keys]
    app.extensions["pig.relay"] = Relay(app.config.get("STORE") or _store_of(app))


def _store_of(app: Flask) -> Store:
    if url := app.config["REDIS_URL"]:
        from app.storage.relay.shared import SharedStore  # Only then is its library loaded.

        return SharedStore(url)
    if folder := app.config["RELAY_FOLDER"]:
        return EmbeddedStore(Path(folder))
    weakref.finalize(app, shutil.rmtree, own := fresh_folder(), ignore_errors=True)
    return EmbeddedStore(own)


def relay() -> Relay:
    return cast(Relay, current_app.extensions["pig.relay"])


def work() -> WorkCache:
    return cast(WorkCache, current_app.extensions["pig.work"])


def table_of(game: Game) -> Table:
    return table_for(work().table, game.setup.rules)


def world(key: int = 0) -> World:
    """What this request's action takes from outside the evening, with the dice of that key."""
    dice = current_app.extensions["pig.dice"][key]
    return World(dice, work().table, int(1000 * time.time()), session.form_identity())
