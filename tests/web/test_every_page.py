"""What must hold on every page, in every state."""

import re

import pytest

from app.web.text.language import offers
from tests.support.player import Player, speaking
from tests.support.pseudo import pseudo_language
from tests.support.tour import NAMES, every_page

READ_OUT = "alt", "aria-label", "data-title", "data-say", "placeholder"
AS_TYPED = r"^(Name|Total), |min\(|\(rival - me\)|me, rival\)|^[A-Z3479]{6}$"
"""What the tour types into lists and formulas, and a class's code."""
ENGLISH_ONLY = {"the", "and", "turn", "Roll", "Hold", "Player", "game", "wins"}


@pytest.fixture(scope="module")
def pseudo():
    return pseudo_language()


@pytest.fixture(scope="module")
def pages(make_app, pseudo):
    pages = list(every_page(Player(make_app(LANGUAGE=pseudo, TESTING=False))))
    for page in pages:
        page.clear(".languages__list")  # Each is in its own language.
        page.clear(".formula, .room__code")  # These are the same in every language.
    return pages


def everything_shown(page):
    yield from page.strings()
    yield from (each[name] for name in READ_OUT for each in page.select(f"[{name}]"))
    yield from (
        each["value"] for each in page.select("input[type=text]:not([readonly]):not([hidden])")
    )


def test_no_text_and_no_number_escapes_translation(pages):
    escaped = set()
    for page in pages:
        assert page["lang"] == "ru"
        for text in set(everything_shown(page)):
            as_typed = re.sub(r"https?://\S+|“stamp”|" + AS_TYPED, "", text)
            # This locale writes 53,1 %, and its lists have no Latin letter either.
            if re.search(r"[A-Za-z]|\d%|\d\.\d", as_typed):
                escaped.add(text.strip())
    assert not escaped, sorted(escaped)


@pytest.mark.usefixtures("pages")
def test_the_tour_shows_every_message(pseudo):
    unseen = pseudo.translations.known - pseudo.translations.used
    assert not unseen, "\n".join(sorted(unseen))


def test_every_picture_exists(pages, player):
    wanted = {each["href"] for page in pages for each in page.select("use")}
    assert len(wanted) > 20
    for address, _, name in (each.partition("#") for each in wanted):
        assert f'<symbol id="{name}"' in player.client.get(address).text


def test_every_name_is_marked_as_no_word_to_translate(pages):
    texts = {text for page in pages for text in page.strings(outside="head, [translate=no]")}
    assert len(texts) > 500
    assert list(filter(re.compile("|".join(NAMES)).search, texts)) == []


@pytest.mark.heavy
@pytest.mark.parametrize("tag", [offer.tag for offer in offers() if offer.tag != "en"])
def test_every_page_opens_and_has_no_english_left(make_app, tag):
    left, crashes = set(), 0
    for page in every_page(speaking(make_app(TESTING=False), tag)):
        assert page["lang"] == tag
        crashes += page.status == 500
        page.clear(".languages__list, .formula, .room__code, textarea, [data-left-out] bdi")
        words = re.sub(r"https?://\S+|min\(|\b(me|rival|goal)\b", "", " ".join(page.strings()))
        left |= set(re.findall(r"[A-Za-z]{2,}", words))
    names = (
        "MrCoser EliTu Jonas Schmedtmann CSV Cookie Host Referer stamp Tab QR host docs Excel SKUNK"
    )
    assert crashes == 1  # The tour provokes one.
    assert not (left - set(names.split()) if tag in {"ar", "zh-Hans"} else left & ENGLISH_ONLY)
