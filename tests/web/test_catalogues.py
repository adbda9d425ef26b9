"""The real languages: their catalogues, and how one is chosen."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tests.support.frozen import FROZEN
from tests.support.player import Page, speaking

FOLDER = Path(__file__).parents[2] / "app" / "locale"
CATALOGUES = sorted(path.stem for path in FOLDER.glob("*.po"))
every_catalogue = pytest.mark.parametrize("name", CATALOGUES)


def read(name):
    with (FOLDER / name).open("rb") as file:
        return read_po(file)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return set(re.findall(r"%\(\w+\)s|</?\w+>|%", text))


@every_catalogue
def test_no_message_is_missing_or_stale(name):
    catalogue = read(f"{name}.po")
    assert {each.id for each in catalogue} == {each.id for each in read("messages.pot")}
    unfinished = [each.id for each in catalogue if each.fuzzy or not all(forms(each.string))]
    assert (unfinished, list(catalogue.obsolete)) == ([], [])


@every_catalogue
def test_every_form_has_the_places_and_tags_of_its_english(name):
    catalogue = read(f"{name}.po")
    for message in list(catalogue)[1:]:
        wanted, written = places(forms(message.id)[-1]), forms(message.string)
        # A form for exactly one or two may say the number in words.
        spare = {"%(count)s"} if message.pluralizable else set()
        assert len(written) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        assert all(wanted - spare <= places(each) <= wanted for each in written), message.id
        assert places(written[-1]) == wanted, message.id


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        *((each, "es") for each in ("es", "es-419", "ES-mx,en;q=0.8", "fr,es;q=0.9,en;q=0.8")),
        *((each, "de") for each in ("de-CH", "en;q=0.2,de_AT;q=0.7", "es;q=0,de")),
        *((each, "zh-Hans") for each in ("zh", "zh-CN", "zh-Hans-SG", "zh-TW")),
        *((each, "en") for each in ("", "*", "fr", "en-GB,de", "est", "es;q=0", "../de", ";;,q=")),
        ("ar-EG", "ar"),
        ("zh-TW,zh;q=0.9,en;q=0.8", "en"),
        ("zh-HK,zh-TW;q=0.9,zh;q=0.8,de;q=0.7", "de"),
        ("zh-TW,zh;q=0.9", "zh-Hans"),
        ("zh-TW,zh-CN;q=0.9,zh;q=0.8,en;q=0.7", "zh-Hans"),
        ("zh,zh-TW;q=0.9,en;q=0.8", "zh-Hans"),
    ],
)
def test_the_language_comes_from_the_browser(app, accepted, tag):
    response = speaking(app, accepted).client.get("/rules")
    html = Page.of(response)
    assert (html["lang"], html["dir"]) == (tag, "rtl" if tag == "ar" else "ltr")
    assert {"accept-language", "cookie"} <= response.vary.as_set()
    assert "Set-Cookie" not in response.headers


def test_files_that_are_cached_for_good_do_not_vary_by_language(player):
    response = player.client.get(player.open().select_one("[rel=stylesheet]")["href"])
    assert response.vary.as_set() == {"accept-encoding"}


def test_the_switch_is_remembered_and_leaves_the_game_and_the_page_alone(app):
    player = speaking(app, "de")
    player.start()
    page = player.roll(4)
    cookie = player.cookie
    assert page.texts(".languages a") == ["English", "العربية", "Deutsch", "Español", "中文 (简体)"]
    link = player.open("/strategy?score=41").select_one("a[lang=es]")["href"]
    page = player.open(f"/strategy{link}")
    assert (page["lang"], page.select_one("#score")["value"]) == ("es", "41")
    assert (player.open()["lang"], player.cookie) == ("es", cookie)


def test_the_menus_switch_keeps_what_was_typed(player):
    typed = {"name1": "Ada", "seat3": "easy", "goal": "77"}
    page = player.from_the_menu("/setup/language", **typed, lang="de")
    assert (page["lang"], page.menu_fields().items() >= typed.items()) == ("de", True)
    assert player.open()["lang"] == "de"


@pytest.mark.parametrize("sample", FROZEN["languages"], ids=lambda sample: sample["version"])
def test_a_choice_from_every_release_still_holds(player, sample):
    player.client.set_cookie("pig_language", sample["cookie"])
    assert player.open()["lang"] == sample["tag"]


def test_a_game_and_its_link_open_in_the_readers_language(app):
    writer = speaking(app, "es")
    names = writer.start(name1="", name2="", seat2="easy", seat3="human", name3="Roll").names
    link = writer.open("/review").select_one("a[data-share]")["href"]
    assert speaking(app, "en").open(link, move=0).names == ["Player 1", "Easy Pig", "Roll"]
    assert writer.open(link, move=0).names == names
    assert set(names) & {"Player 1", "Easy Pig", "Roll"} == {"Roll"}
    sheets = (speaking(app, tag).client.get(f"{link}/moves.csv").text for tag in ("en", "ar"))
    assert len(set(sheets)) == 1


def test_a_typed_name_cannot_look_the_same_as_another_seats_default(app):
    player = speaking(app, "es")
    default = player.open().select_one("#name2")["placeholder"]
    assert player.start(name1=default, name2="").names == ["Persona 2", "Persona 1"]
    assert player.start(name1=default, name2="Player 2").status == 422


@pytest.mark.parametrize("tag", ["es", "de", "ar", "zh"])
def test_numbers_in_a_list_never_run_together(app, tag):
    player = speaking(app, tag)
    player.start(seat2="easy")
    assert not re.search("34|45", player.hold(then=[3, 4, 5]).words("#announcer"))
