"""Writes what earlier releases stored, from the layout in app/storage/legacy/lines.py."""

import random
import zlib
from datetime import date

from app.game.variants import RuleChoice
from app.storage import links, packing
from tests.support.games import casual, humans, played

SHELF_LENGTH = 2600


def _numbers(*values):
    return " ".join(f"{each:d}" for each in values)


def _start(record):
    return _numbers(
        record.folded, record.start.active, record.start.turn_total, *record.start.totals
    )


def _record(record):
    setup, choice = record.setup, record.setup.choice
    numbers = _numbers(choice.goal, *choice.custom, choice.single1, choice.bust, *setup.head_starts)
    seats = "\t".join(f"{seat.kind} {seat.name}" for seat in setup.seats)
    rules = f"{choice.variant} {choice.penalties} {setup.first} {numbers}"
    return "\n".join((rules, seats, _start(record), record.codes))


def old_token(record):
    """A link of version 2."""
    return links.seal(zlib.compress(_record(record).encode(), 9, packing.RAW_DEFLATE), "2")


def old_game(
    record, wins, id="0" * 16, *, recent=None, replaced="", starter=0, revision=0, **switches
):
    """The text of a `pig_game` of version 3."""
    on = {"counts": True} | switches
    flags = (on.get(name, False) for name in ("counts", "forgotten", "quiet", "chosen"))
    identity = f"{id} {replaced} {_numbers(revision, *flags)}"
    table = _numbers(on.get("coach", False), starter, *wins)
    return "\n".join(("3", identity, table, _start(recent or record), _record(record)))


def old_shelf(games):
    """A `pig_games` of version 1."""
    text = "\f".join(f"{date(2026, 1, 1)}\n{game}" for game in games)
    return f"1.{packing.to_base64(zlib.compress(text.encode(), 9))}"


def full_old_shelf(variant, seats, goal):
    """As many casual games as that cookie had room for: their records, and the cookie."""
    setup, dice = humans(RuleChoice(variant, goal), seats), random.Random(1)
    records = [played(setup, casual(setup, dice), dice) for _ in range(20)]
    games = [old_game(each, (1,) * seats, f"{dice.getrandbits(64):016x}") for each in records]
    while len(old_shelf(games)) > SHELF_LENGTH:
        games.pop()
    return records[: len(games)], old_shelf(games)
