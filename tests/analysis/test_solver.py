import csv
import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from app.analysis.lab.turns import all_in_starter_chance
from app.analysis.solver import fixed_point
from app.analysis.solver.solve import solve
from app.analysis.solver.sweep import TurnSweep, bust_values
from app.game.variants import VARIANTS, Penalties, RuleChoice
from tests.support import plain_solver

REFERENCE = Path(__file__).parents[1] / "data" / "reference-values.csv"


def reference_rows():
    rows = list(csv.DictReader(REFERENCE.read_text().splitlines()))
    assert len(rows) == 152
    return rows


def test_the_solver_gives_every_reference_value(work):
    for row in reference_rows():
        custom = Penalties(int(row["double1"] or 0), int(row["double6"] or 0))
        penalties, single1 = row["penalties"] or "standard", row["single1"] == "1"
        choice = RuleChoice(row["rules"], int(row["goal"]), penalties, custom, single1)
        position = (int(row[name]) for name in ("score", "opponent", "turn"))
        expected = float(row["win_roll"]), float(row["win_hold"])
        found = work.table(choice.rules.odds).chances(*position)
        assert found == pytest.approx(expected, abs=2e-8), row


def test_the_lab_gives_a_reference_value_for_each_set_of_rules(player):
    for row in {tuple(row.values())[:5]: row for row in reference_rows()}.values():
        expected = [float(row.pop("win_roll")), float(row.pop("win_hold"))]
        row["single1"] = "y" if row["single1"] == "1" else ""
        page = player.open("/strategy", **row)
        found = page.numbers("data-win-roll") + page.numbers("data-win-hold")
        assert found == pytest.approx(expected, abs=2e-8), row


@pytest.mark.parametrize("goal", [7, 26])
@pytest.mark.parametrize(
    "choice",
    [
        *map(RuleChoice, VARIANTS),
        *(RuleChoice(bust=face) for face in range(2, 7)),
        RuleChoice("doubles", 100, "custom", Penalties(3, 11), single1=True),
        RuleChoice("doubles", 100, "custom", Penalties(0, 0)),
    ],
    ids=lambda choice: choice.title,
)
def test_every_position_of_a_small_game_agrees_with_plain_value_iteration(choice, goal):
    rules = replace(choice.rules, goal=goal)
    table, plain = solve(rules.odds), plain_solver.solve(rules)
    found = np.array([table.chances(*where) for where in product(range(goal), repeat=3)])
    assert np.abs(found[:, 0] - plain.roll.ravel()).max() < 1e-8
    assert np.abs(found[:, 1] - plain.hold.ravel()).max() < 1e-8
    maps = np.stack([table.hold_map(rival) for rival in range(goal)], axis=1)
    assert (maps == (plain.hold > plain.roll)).all()


@pytest.mark.parametrize("seed", range(20))
def test_random_custom_rules_converge_and_never_reward_a_pass(seed):
    draw = random.Random(seed)
    penalties = Penalties(
        *(draw.choice([0, draw.randrange(30), draw.randrange(251)]) for _ in "16")
    )
    odds = RuleChoice(
        "doubles", draw.randint(50, 250), "custom", penalties, seed % 2 == 0
    ).rules.odds
    starts = solve(odds).starts
    held = 1 - starts.T
    assert np.abs(TurnSweep(odds)(held, bust_values(odds, held)) - starts).max() < 1e-8
    assert (starts > held).all()


def test_an_unconverged_table_is_never_returned(monkeypatch):
    monkeypatch.setattr(fixed_point, "MAX_STEPS", 6)
    with pytest.raises(fixed_point.NotConvergedError):
        solve(RuleChoice().rules.odds)


def test_classic_matches_neller_and_presser(work):
    table = work.table(RuleChoice().rules.odds)
    assert table.chances(0, 0, 0).roll == pytest.approx(0.5306, abs=5e-5)
    assert min(table.hold_map(rival)[0].tolist().index(True) for rival in range(50)) == 21
    assert not any(table.hold_map(rival)[0, :21].any() for rival in range(100))


def test_in_standard_doubles_nobody_holds_early_as_the_menu_says(work):
    odds = RuleChoice("doubles").rules.odds
    table = work.table(odds)
    assert not table.hold_map(0)[0].any()
    assert all_in_starter_chance(odds) == pytest.approx(table.starts[0, 0], abs=1e-9)
    assert table.starts[0, 0] == pytest.approx(0.637388, abs=5e-7)
