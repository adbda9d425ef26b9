import numpy as np
import pytest

from app.analysis.lab import simulation
from app.analysis.lab.duel import duel
from app.analysis.lab.strategies import Strategy
from app.analysis.lab.turns import hold_at
from app.game.thumb import Thumb
from app.game.variants import VARIANTS, RuleChoice

CLASSIC = RuleChoice().rules.odds
CHOICES = [*map(RuleChoice, VARIANTS), RuleChoice("doubles", 77, "light", single1=True)]


def test_a_turn_of_hold_at_20_matches_nellers_figures():
    ends = hold_at(CLASSIC, 20)
    expected = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert list(ends.held) == [20, 21, 22, 23, 24, 25]
    assert [ends.bust, *ends.held.values()] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("rival", "perfect_starts", "rival_starts"),
    [
        (Strategy("hold", 10), 0.73038, 0.32812),
        (Strategy("hold", 20), 0.57150, 0.49166),
        (Strategy("steady"), 0.57150, 0.49166),
        (Strategy("hold", 25), 0.55127, 0.50914),
        (Strategy("pace", rule=Thumb(21, 8, 29)), 0.53505, 0.52583),
    ],
)
def test_perfect_against_each_strategy(rival, perfect_starts, rival_starts, work):
    starting, second = duel(work.table, CLASSIC, Strategy("perfect"), rival, 1, 1).exact
    assert (starting, 1 - second) == pytest.approx((perfect_starts, rival_starts), abs=5e-6)


def test_the_starter_when_both_hold_at_20(work):
    assert duel(work.table, CLASSIC, Strategy("hold", 20), Strategy("hold", 20), 1, 1).exact[
        0
    ] == pytest.approx(0.53470, abs=5e-6)


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.title)
def test_perfect_against_itself_gives_the_solvers_value(choice, work):
    table = work.table(choice.rules.odds)
    exact = duel(work.table, table.odds, Strategy("perfect"), Strategy("perfect"), 1, 1).exact
    assert exact == pytest.approx((table.starts[0, 0], 1 - table.starts[0, 0]), abs=1e-7)


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.title)
def test_the_simulation_closes_in_on_the_exact_chances(choice, work):
    result = duel(
        work.table, choice.rules.odds, Strategy("hold", 12), Strategy("hold", 30), 10_000, seed=1
    )
    assert result.won.shape == (2, 10_000)
    assert result.won.mean(axis=1) == pytest.approx(np.array(result.exact), abs=0.015)


def test_long_games_are_simulated_less_or_not_at_all(monkeypatch, work):
    monkeypatch.setattr(simulation, "_ROLL_BUDGET", 50_000)
    assert (
        100
        < duel(work.table, CLASSIC, Strategy("steady"), Strategy("steady"), 10_000, 1).won.shape[1]
        < 1000
    )
    monkeypatch.setattr(simulation, "_LONGEST_GAME", 100)
    assert (
        duel(work.table, CLASSIC, Strategy("steady"), Strategy("steady"), 10_000, 1).won.size == 0
    )
