"""What a pupil's page shows."""

from typing import NamedTuple

from app.analysis.lab.experiment import Thrown
from app.game.classroom import MOST_TURNS, Experiment, Played, Pupil
from app.game.rules import Roll
from app.game.variants import RuleChoice
from app.web.pages.class_game.view import fate_of
from app.web.pages.classroom import pool
from app.web.pages.lab.experiment import summary_of
from app.web.pages.lab.strategy_words import meaning_of, name_of_strategy, strategy_in
from app.web.text.words import _, sentences

TOURNAMENT = RuleChoice()
"""The game for which a strategy is checked and explained."""


class GameView(NamedTuple):
    key: str
    round: int
    """Counted from 1."""
    rounds: int
    rolls: tuple[Roll, ...]
    total: int
    score: int
    state: str
    """It is ready, standing, sitting, caught, between or over."""
    call: str


class ExperimentView(NamedTuple):
    key: str
    title: str
    turns: int
    latest: Thrown | None
    summary: str

    @property
    def is_full(self) -> bool:
        return self.turns >= MOST_TURNS


class EntryView(NamedTuple):
    name: str
    meaning: str
    formula: str


def game_view(played: Played, pupil: Pupil) -> GameView:
    game, score = played.game, played.scores(pupil)[-1]
    current, number = game.rounds[-1], len(game.rolls)
    kept = played.kept_by(pupil, number - 1)
    if game.is_over:
        state, call = "over", _("The game is over.")
    elif kept is not None:
        state, call = "sitting", _("You sat down, and keep %(total)s.", total=kept)
    elif not played.has_played(pupil, number - 1):
        state, call = "between", _("You will play from the next round.")
    elif current.bust:
        state, call = "caught", sentences([_("Bust!"), fate_of(current)])
    elif current.rolls:
        state, call = (
            "standing",
            _("Sit down to keep %(total)s, or stay standing.", total=current.total),
        )
    else:
        state, call = "ready", _("Everybody stand up!")
    return GameView(
        played.key, number, game.length, current.rolls, current.total, score, state, call
    )


def experiment_view(experiment: Experiment, pupil: Pupil) -> ExperimentView:
    points, latest = pool.points_of(pupil, experiment), pool.latest_turn(pupil, experiment)
    title, summary = pool.title_of_experiment(experiment), summary_of(points) if points else ""
    return ExperimentView(experiment.key, title, len(points), latest, summary)


def entry_view(entry: str) -> EntryView:
    strategy = strategy_in(entry)
    return EntryView(
        name_of_strategy(strategy), meaning_of(strategy, TOURNAMENT.goal), strategy.formula
    )
