"""Hypothesis strategies for setups and games."""

import random

from hypothesis import strategies as st

from app.game.rules import Action
from app.game.variants import CUSTOM, PRESETS, VARIANTS, Penalties, RuleChoice
from tests.support.games import humans, played

penalties = st.integers(0, 250)
choices = st.builds(
    RuleChoice,
    st.sampled_from(list(VARIANTS)),
    st.integers(50, 250),
    st.sampled_from([*PRESETS, CUSTOM]),
    st.builds(Penalties, penalties, penalties),
    st.booleans(),
    st.integers(1, 6),
)


@st.composite
def records(draw, choices=choices, seats=None):
    """Games, finished or not, between players who press at random."""
    setup = humans(draw(choices), seats or draw(st.integers(2, 6)))
    whim, holding = random.Random(draw(st.integers(0, 10**6))), draw(st.floats(0.05, 0.6))
    length = draw(st.sampled_from([0, 1, 7, 60, 600]))
    return played(
        setup, lambda _: Action.HOLD if whim.random() < holding else Action.ROLL, whim, length
    )
