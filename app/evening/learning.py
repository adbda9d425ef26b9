"""What a browser remembers of its puzzles: the latest answers, and how each rule has gone."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from app.game.thumb import Rule

KEPT_RESULTS = 40
KEPT_SETS = 3
FEWEST_TO_COMPARE = 10
_CLEAR = 1.96
"""In standard errors. Luck alone makes a larger gap about once in twenty times."""

Results = tuple[bool, ...]
"""Whether each choice was right, oldest first."""


class Learning(NamedTuple):
    results: Mapping[Rule, Results] = {}
    answers: Mapping[str, str] = {}
    """Those given so far in each of the latest sets, by the set's key."""

    def with_answers(self, key: str, answers: str) -> "Learning":
        others = [each for each in self.answers.items() if each[0] != key]
        return self._replace(answers=dict([*others, (key, answers)][-KEPT_SETS:]))

    def with_result(self, rule: Rule, is_right: bool) -> "Learning":
        latest = (*self.results.get(rule, ()), is_right)[-KEPT_RESULTS:]
        return self._replace(results={**self.results, rule: latest})

    def merged(self, other: "Learning") -> "Learning":
        """For each rule the longer record stands, as the two could be of the same puzzles."""
        pairs = {rule: [each.results.get(rule, ()) for each in (self, other)] for rule in Rule}
        return self._replace(results={rule: max(pair, key=len) for rule, pair in pairs.items()})


class Trend(NamedTuple):
    earlier: Results
    """Empty until there are enough results for two halves."""
    recent: Results

    @classmethod
    def of(cls, results: Results) -> "Trend":
        results = results[-KEPT_RESULTS:]
        half = len(results) // 2 if len(results) >= 2 * FEWEST_TO_COMPARE else 0
        return cls(results[:half], results[half:])

    @property
    def direction(self) -> int:
        """1 if clearly better than before, -1 if clearly worse, and otherwise 0."""
        if not self.earlier:
            return 0
        old, new = len(self.earlier), len(self.recent)
        share = sum(self.earlier + self.recent) / (old + new)
        error = math.sqrt(share * (1 - share) * (1 / old + 1 / new))
        gap = sum(self.recent) / new - sum(self.earlier) / old
        return (gap > _CLEAR * error) - (gap < -_CLEAR * error)
