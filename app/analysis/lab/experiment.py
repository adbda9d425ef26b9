"""Turns thrown die by die. A seed's first ten turns are also the first ten of its thousand."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from app.analysis.lab.strategies import Limit
from app.game.rules import Gain, Roll, Rules


class Thrown(NamedTuple):
    rolls: list[Roll]
    points: int
    """What the turn scored, which is 0 after a bust."""


def thrown_turns(rules: Rules, limit: Limit, seed: int) -> Iterator[Thrown]:
    # Only `random` is used, as Python promises its sequence in every version.
    draw, outcomes = Random(seed).random, sorted(rules.outcomes.items(), key=lambda each: each[0])
    while True:
        rolls: list[Roll] = []
        points = 0
        while (len(rolls) if limit.counts_rolls else points) < limit.target:
            roll, outcome = outcomes[int(draw() * len(outcomes))]
            rolls.append(roll)
            if not isinstance(outcome, Gain):
                points = 0
                break
            points += outcome.points
        yield Thrown(rolls, points)
