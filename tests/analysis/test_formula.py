"""Formulas, against Python's own meanings and against an independent solver's figures."""

import csv
import math
import weakref
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.analysis.lab.duel import exact_chances
from app.analysis.lab.duel_turns import turns_of
from app.analysis.lab.formula import Formula
from app.analysis.lab.league import league
from app.analysis.lab.strategies import Strategy
from app.game.formula import FormulaError
from app.game.variants import VARIANTS, RuleChoice

REFERENCE = (Path(__file__).parents[1] / "data" / "formula-values.csv").read_text().splitlines()
GOAL = 12
SIGNS = "+", "-", "*", "/", "//", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or"


def strategy(text):
    return Strategy("perfect") if text == "perfect" else Strategy("formula", rule=Formula(text))


def targets(text):
    return Formula(text).target(GOAL, *np.indices((GOAL, GOAL))).tolist()


@pytest.mark.parametrize("row", [*csv.DictReader(REFERENCE)], ids=lambda row: row["formula"])
def test_a_formula_wins_as_often_as_the_reference_says(work, row):
    odds = RuleChoice(row["rules"], int(row["goal"])).rules.odds
    pair = strategy(row["formula"]), strategy(row["against"])
    in_a_duel = sum(exact_chances(odds, *(each.holds(work.table(odds)) for each in pair))) / 2
    in_a_league = league(work.table, odds, pair)[0, 1]
    assert [in_a_duel, in_a_league] == pytest.approx([float(row["won"])] * 2, abs=1e-8)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_league_of_formulas_agrees_with_the_general_method(work, variant):
    odds = RuleChoice(variant, 33).rules.odds
    field = *map(strategy, ("goal", "-3", "me % 7 + rival / 2")), Strategy("hold", 9)
    general = [lambda *at, x=each: x.holds(work.table(odds))(*at) for each in field]
    grid = league(work.table, odds, field)
    for one, other in combinations(range(len(field)), 2):
        wanted = sum(exact_chances(odds, general[one], general[other])) / 2
        assert grid[one, other] == pytest.approx(wanted, abs=1e-9)


def test_a_league_holds_only_two_strategies_turns_in_memory(work, monkeypatch):
    alive, counts = weakref.WeakSet(), []

    def counted(*arguments):
        alive.add(turns := turns_of(*arguments))
        counts.append(len(alive))
        return turns

    monkeypatch.setattr("app.analysis.lab.league.turns_of", counted)
    field = Strategy("hold", 9), strategy("me + 5"), Strategy("perfect"), Strategy("gentle")
    league(work.table, RuleChoice("sixes", 20).rules.odds, field)
    assert max(counts) == 2


def _larger(inner):
    return st.one_of(
        st.builds("{} {} {}".format, inner, st.sampled_from(SIGNS), inner),
        st.builds(str.format, st.sampled_from(["({})", "-{}", "abs({})", "(not {})"]), inner),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("{} if ({}) else {}".format, inner, inner, inner),
    )


@settings(max_examples=300)
@given(
    st.recursive(
        st.sampled_from(["me", "rival", "goal", "0", "2", "7", "0.3"]), _larger, max_leaves=9
    )
)
def test_a_formula_means_what_it_does_in_python(text):
    def by_python(me, rival):
        value = eval(code, {"me": me, "rival": rival, "goal": GOAL})
        return min(max(math.ceil(value), 1), GOAL)

    code = compile(text, "formula", "eval")
    try:
        wanted = [[by_python(me, rival) for rival in range(GOAL)] for me in range(GOAL)]
    except ZeroDivisionError:
        with pytest.raises(FormulaError, match="divides by zero") as caught:
            Formula(text).check(GOAL)
        with pytest.raises(ZeroDivisionError):
            by_python(**caught.value.problem.places)
    else:
        assert targets(text) == wanted


PIECES = [*SIGNS, *"(),;=.^_'٣²\0", "me", "if", "else", "not", "min", "abs", "9" * 90, "1", " "]


@settings(max_examples=500)
@given(st.one_of(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.text()))
def test_any_text_gives_sound_targets_or_a_mistake_with_its_place(text):
    try:
        is_sound = {*np.ravel(targets(text))} <= {*range(1, GOAL + 1)}
    except FormulaError as error:
        is_sound = text[error.token.start :].startswith(error.token.text)
    assert is_sound


@pytest.mark.parametrize("nested", ["(" * 200, "-" * 199 + "1", "1<(" * 33 + "1" + ")<1" * 33])
def test_the_deepest_formulas_overflow_nothing(nested):
    with suppress(FormulaError):
        assert len(targets(nested)) == GOAL


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("=GOAL − Me ÷ 2 × 3", "goal - me / 2 * 3"),
        ("IF(me<rival, 9, 4)", "9 if me < rival else 4"),
        (
            "=if(AND(me=0;rival<>3);9;IF(OR(me≥5,rival≤1),2,7))",
            "9 if me == 0 and rival != 3 else 2 if me >= 5 or rival <= 1 else 7",
        ),
        ("9if(me)else ٠٣", "9 if me else 3"),
    ],
)
def test_a_formula_reads_the_same_however_it_was_typed(typed, clean):
    assert targets(typed) == targets(clean)
