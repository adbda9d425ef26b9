"""The two long-lived objects of an app. Tests replace them through `DICE` and `WORK_CACHE`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

from flask import Flask, current_app

from app.analysis.cache import WorkCache
from app.analysis.review import Review, review
from app.analysis.table import Table
from app.dice import Dice
from app.play import Referee
from app.record import Record

LONG_GAME = 300
"""Beyond this many moves, a review takes megabytes to build."""


def init_app(app: Flask) -> None:
    work = app.config.get("WORK_CACHE") or WorkCache()
    dice = app.config.get("DICE") or Dice(app.config["SECRET_KEY"])
    app.extensions["pig.work"] = work
    app.extensions["pig.referee"] = Referee(dice, work.table)


def work() -> WorkCache:
    return cast(WorkCache, current_app.extensions["pig.work"])


@contextmanager
def reviewing(record: Record) -> Iterator[tuple[Review, Table]]:
    """The review, and room in memory to present it."""
    table = work().table(record.setup.rules.odds)
    with work().one_at_a_time() if len(record.codes) > LONG_GAME else nullcontext():
        yield review(record, table), table


def referee() -> Referee:
    return cast(Referee, current_app.extensions["pig.referee"])
