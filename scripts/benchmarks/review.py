"""The review page with a warm table: the mean of 20 Two-Dice games of each length."""

import logging
import random
from functools import partial
from itertools import product

from flask.testing import FlaskClient

from app import create_app
from app.game.variants import RuleChoice
from scripts.benchmarks.measure import heading, row, seconds
from tests.support.games import endless, humans, token_of

GAMES = 20


def main() -> None:
    client = create_app({"SECRET_KEY": "bench"}).test_client()
    logging.disable()
    dice, times = random.Random(1), {}
    for seats, moves in product((2, 6), (100, 1000)):
        setup = humans(RuleChoice("two-dice"), seats)
        tokens = [token_of(endless(setup, moves, dice)) for _ in range(GAMES)]
        times[seats, moves] = seconds(partial(_open_all, client, tokens), 3) / GAMES
    heading("Seats", "Moves", "Time", "Against 100 moves", "Against two seats")
    for (seats, moves), time in times.items():
        ratios = (f"{time / other:.1f}×" for other in (times[seats, 100], times[2, moves]))
        row(seats, f"{moves:,}", f"{time * 1e3:.1f} ms", *ratios)


def _open_all(client: FlaskClient, tokens: list[str]) -> None:
    for token in tokens:
        assert client.get(f"/games/{token}").status_code == 200
