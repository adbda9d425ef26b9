"""The two long-lived objects of an app. Tests replace them through `DICE` and `WORK_CACHE`."""

from typing import cast

from flask import Flask, current_app

from app.analysis.cache import WorkCache
from app.dice import Dice
from app.play import Referee


def init_app(app: Flask) -> None:
    work = app.config.get("WORK_CACHE") or WorkCache()
    dice = app.config.get("DICE") or Dice(app.config["SECRET_KEY"])
    app.extensions["pig.work"] = work
    app.extensions["pig.referee"] = Referee(dice, work.table)


def work() -> WorkCache:
    return cast(WorkCache, current_app.extensions["pig.work"])


def referee() -> Referee:
    return cast(Referee, current_app.extensions["pig.referee"])
