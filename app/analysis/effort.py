"""Roughly how long a job will take, known before it starts."""

from collections.abc import Callable, Hashable, Sequence

from app.analysis.lab.duel import duel, duel_length
from app.analysis.lab.evenest import evenest
from app.analysis.lab.handicap import fairest
from app.analysis.lab.league import league
from app.analysis.lab.par import par
from app.analysis.lab.thumbs import stages
from app.analysis.solver.solve import solve
from app.analysis.solver.table import RoundOdds
from app.game.rules import Odds

# Seconds at goal 250, fitted to timings of every rule set. Single jobs are up to three times out.
_GOAL = 250
_SOLVE = 0.6
_DUEL = 1.0
_LEAGUE = 15.0
_CROWD = 6.0
_THUMB = 7.0
_ROUND = 2.5
"""How many times as long the work takes if the round is finished."""
_UNKNOWN = 5.0


def estimated_seconds(function: Callable[..., object], arguments: Sequence[Hashable]) -> float:
    key = next((each for each in arguments if isinstance(each, Odds | RoundOdds)), None)
    if key is None or function not in (
        solve,
        duel,
        duel_length,
        league,
        fairest,
        evenest,
        par,
        stages,
    ):
        return _UNKNOWN
    odds, ending = (key.odds, _ROUND) if isinstance(key, RoundOdds) else (key, 1)
    size = odds.goal / _GOAL
    if function is league:
        return (_SOLVE + _LEAGUE) * size**3
    if function is stages:
        return (_SOLVE + _THUMB) * size**2
    if function is evenest:
        return _SOLVE * size**3 + _CROWD * size
    return ending * (_SOLVE * size**3 + (_DUEL * size**2 if function is not solve else 0))
