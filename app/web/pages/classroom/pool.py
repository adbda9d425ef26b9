"""The class's experiment. Each pupil throws their own turns, and the projector pools them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, zip_longest

from app.analysis.lab.experiment import Thrown, thrown_turns
from app.analysis.lab.strategies import Limit
from app.game.classroom import MOST_TURNS, Experiment, Pupil
from app.web.pages.lab.answer import Answer
from app.web.pages.lab.earnings import title_of
from app.web.pages.lab.experiment import results_of
from app.web.text.words import _


def limit_of(experiment: Experiment) -> Limit:
    return Limit(experiment.target, experiment.counts_rolls)


def title_of_experiment(experiment: Experiment) -> str:
    strategy = title_of(limit_of(experiment))
    return _("“%(strategy)s” in %(rules)s", strategy=strategy, rules=experiment.choice.title)


def points_of(pupil: Pupil, experiment: Experiment) -> Sequence[int]:
    """A pupil's part holds only how many turns they threw. Their dice follow from their id."""
    return _points(experiment, _seed(pupil, experiment))[: pupil.turns.get(experiment.key, 0)]


def latest_turn(pupil: Pupil, experiment: Experiment) -> Thrown | None:
    turns = thrown_turns(experiment.choice.rules, limit_of(experiment), _seed(pupil, experiment))
    return [None, *islice(turns, pupil.turns.get(experiment.key, 0))][-1]


def pooled(pupils: Sequence[Pupil], experiment: Experiment) -> Answer | None:
    """Everyone's first turn comes first, then everyone's second, and so on."""
    rounds = zip_longest(*(points_of(each, experiment) for each in pupils))
    points = [each for turns in rounds for each in turns if each is not None]
    if not points:
        return None
    answer = results_of(points, experiment.choice.rules, limit_of(experiment), with_exact=True)
    return answer._replace(charts=answer.charts[::-1])


def _seed(pupil: Pupil, experiment: Experiment) -> int:
    return int(f"{pupil.id}{experiment.number:04x}", 16)


@lru_cache(maxsize=512)
def _points(experiment: Experiment, seed: int) -> tuple[int, ...]:
    turns = thrown_turns(experiment.choice.rules, limit_of(experiment), seed)
    return tuple(each.points for each in islice(turns, MOST_TURNS))
