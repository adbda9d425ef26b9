"""The review page with a warm table: the mean of 20 Two-Dice games of each length."""

import logging
import random
from functools import partial

from flask.testing import FlaskClient

from app import create_app
from app.formats import write_token
from app.variants import RuleChoice
from scripts.benchmarks.measure import heading, row, seconds
from tests.support.games import endless, humans

GAMES = 20


def main() -> None:
    client = create_app({"SECRET_KEY": "bench"}).test_client()
    logging.disable()
    setup, dice = humans(RuleChoice("two-dice")), random.Random(1)
    times = {}
    for moves in (100, 1000):
        tokens = [write_token(endless(setup, moves, dice)) for _ in range(GAMES)]
        times[moves] = seconds(partial(_open_all, client, tokens), 5) / GAMES
    heading("Moves", "Time", "Against 100 moves")
    for moves, time in times.items():
        row(f"{moves:,}", f"{time * 1e3:.1f} ms", f"{time / times[100]:.1f}×")


def _open_all(client: FlaskClient, tokens: list[str]) -> None:
    for token in tokens:
        assert client.get(f"/games/{token}").status_code == 200
