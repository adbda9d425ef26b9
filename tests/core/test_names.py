from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.names import BadNameError, clean_name, name_key
from app.game.setup import Seat, Setup

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["A", "🐷" * 24, FAMILY, WALES, "שרה", "علی\u200cرضا", "山田", "<b>&", "O’Neil", "\U0001fae9"],
)
def test_names_in_any_script_are_kept_as_they_are(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ada\t", "Ada"), ("Ann\xa0 Lee", "Ann Lee"), ("e\u0301" * 24, "é" * 24), ("\u3000山", "山")],
)
def test_names_are_normalised_and_trimmed(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("Enter a name", ["", "  ", "\u3000"]),
        ("at most 24", ["a" * 25, "🐷" * 25]),
        ("control", ["A\x00", "A\nB", "A\tB", "A\x85", "\u202eAda", "A\u2028B", "A\u2069"]),
        ("invisible", ["\u200b", "\u3164", "\u2800", "\ufe0f", "\u0301", "\u200d \u200d"]),
    ],
)
def test_a_refused_name_is_told_the_cause(cause, names):
    for name in names:
        with pytest.raises(BadNameError, match=cause):
            clean_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "ADA"),
        ("Ann Lee", "annlee"),
        ("Straße", "STRASSE"),
        ("Ada", "A\u200bda"),
        ("A", "\uff21"),
    ],
)
def test_case_spacing_and_unseen_characters_do_not_make_a_new_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("René", "Rene"), (WALES, SCOTLAND), ("👍🏻", "👍🏿")])
def test_names_that_look_different_are_different(one, other):
    assert name_key(one) != name_key(other)


@given(st.text(max_size=26))
def test_an_accepted_name_is_accepted_again_unchanged(typed):
    name = "Ada"
    with suppress(BadNameError):
        name = clean_name(typed)
    assert clean_name(name) == name


def test_unnamed_computers_get_names_that_nobody_else_has():
    setup = Setup((Seat("easy pig"), Seat("", "easy"), Seat("", "easy")))
    assert setup.names == ("easy pig", "Easy Pig 2", "Easy Pig 3")
