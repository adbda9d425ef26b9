"""Every word that a player reads is a message, and every number follows the locale."""

import re
import subprocess
from gettext import NullTranslations
from pathlib import Path

import pytest
from babel import Locale
from babel.numbers import format_decimal, format_percent

from app.game.names import BadNameError, clean_name
from app.game.setup import Seat, Setup
from app.game.strategies import STRATEGIES
from app.game.variants import RuleChoice
from app.web.text import language, numbers, words
from tests.support.player import Player
from tests.support.pseudo import KEPT, TEMPLATE, messages_in, pseudo_language
from tests.support.tour import NAMES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pseudo():
    return pseudo_language()


def test_the_extracted_messages_are_up_to_date(tmp_path):
    subprocess.run([ROOT / "scripts" / "messages", tmp_path / "fresh.pot"], check=True)
    assert messages_in(tmp_path / "fresh.pot") == messages_in(TEMPLATE), "Run scripts/messages."


def test_every_place_is_named_and_no_message_waits_to_be_glued():
    for form in (form for forms in messages_in(TEMPLATE) for form in forms):
        assert "%" not in re.sub(KEPT, "", form)
        assert form == form.strip(" ,")


def test_the_core_speaks_english_in_any_language(pseudo):
    token = language.current.set(pseudo)
    try:
        setup = Setup((Seat(NAMES[0]), Seat("", "easy"), Seat("", "easy")))
        assert setup.names[1:] == ("Easy Pig", "Easy Pig 2")
        assert words.say(setup.names[2]) == "жжжж жжж 2"
        assert RuleChoice("doubles", single1=True).title == "Doubles (standard, single 1 busts)"
        assert STRATEGIES["easy"].summary == "Easy holds at 10."
        with pytest.raises(BadNameError, match=r"^Use at most 24 characters\. This name has 25\.$"):
            clean_name("x" * 25)
    finally:
        language.current.reset(token)


@pytest.mark.parametrize("name", ["Roll", "%(name)s 100%", "<b>Easy Pig</b>"])
def test_a_name_is_never_taken_for_a_message(make_app, pseudo, name):
    player = Player(make_app(LANGUAGE=pseudo))
    player.start(name1=name)
    page = player.hold()
    assert (page.names[0], page.words(".turns p b")) == (name, name)
    assert page.words(".stage").startswith(name)


@pytest.mark.parametrize("tag", ["en", "de", "es", "ar", "tr", "zh_Hans"])
def test_numbers_are_written_as_babel_writes_them(tag):
    token = language.current.set(language.Language(Locale.parse(tag), NullTranslations()))
    try:
        assert numbers.whole(1234567) == format_decimal(1234567, locale=tag)
        assert numbers.decimal(12345.678, 3) == format_decimal(12345.678, locale=tag)
        assert numbers.percent(0.53, 0) == format_percent(0.53, locale=tag)
    finally:
        language.current.reset(token)
