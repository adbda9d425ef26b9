"""Every word that a player reads is a message, and every number follows the locale."""

import re
import subprocess
from gettext import NullTranslations
from pathlib import Path

import pytest
from babel import Locale
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from app.names import BadNameError, clean_name
from app.players import POLICIES
from app.setup import Kind, Seat, Setup
from app.variants import RuleChoice
from app.web.shared import language, numbers, words
from tests.support.player import Player
from tests.support.tour import NAMES, every_page

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "app" / "locale" / "messages.pot"
KEPT = r"(%\(\w+\)s|</?\w+>)"
READ_OUT = [
    "alt",
    "aria-label",
    "data-title",
    "data-say",
    "placeholder",
]


def messages_in(path):
    with path.open("rb") as file:
        return {each.id if each.pluralizable else (each.id,) for each in read_po(file) if each.id}


class Pseudo(NullTranslations):
    """Turns each Latin letter of an extracted message into a Cyrillic one."""

    def __init__(self):
        super().__init__()
        self.known = {forms[0] for forms in messages_in(TEMPLATE)}
        self.used = set()

    def gettext(self, message):
        if message not in self.known:
            return message
        self.used.add(message)
        parts = re.split(KEPT, message)
        parts[::2] = [re.sub("[A-Za-z]", "ж", part) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


@pytest.fixture
def pseudo():
    return language.Language(Locale("ru"), Pseudo())


def everything_shown(page):
    yield from page.find_all(string=lambda text: text != "html")
    yield from (each[name] for name in READ_OUT for each in page.select(f"[{name}]"))
    yield from (each["value"] for each in page.select("input[type=text]:not([readonly])"))


def test_no_text_and_no_number_escapes_translation(make_app, pseudo):
    escaped = set()
    for page in every_page(Player(make_app(LANGUAGE=pseudo, TESTING=False))):
        assert page.html["lang"] == "ru"
        for names in page.select(".languages__list"):
            names.decompose()  # Each is in its own language.
        for text in everything_shown(page):
            as_typed = re.sub(r"https?://\S+|“stamp”|^1\.000$", "", text)
            # This locale writes 53,1 %, and its lists have no Latin letter either.
            if re.search(r"[A-Za-z]|\d%|\d\.\d", as_typed):
                escaped.add(text.strip())
    assert not escaped, sorted(escaped)
    missed = pseudo.translations.known - pseudo.translations.used
    assert not missed, f"The tour never shows {sorted(missed)}"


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
        setup = Setup((Seat(NAMES[0]), Seat("", Kind.EASY), Seat("", Kind.EASY)))
        assert setup.names[1:] == ("Easy Pig", "Easy Pig 2")
        assert words.say(setup.names[2]) == "жжжж жжж 2"
        assert RuleChoice("doubles", single1=True).title == "Doubles (standard, single 1 busts)"
        assert POLICIES[Kind.EASY].summary == "holds at 10"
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
