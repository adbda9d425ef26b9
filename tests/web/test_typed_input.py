"""Links and numbers, as they arrive from mail, chat and spreadsheets."""

import random
from urllib.parse import quote, unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.variants import RuleChoice
from app.storage.links import find_token
from app.storage.packing import unspelled
from tests.support.games import endless, humans, token_of
from tests.support.old_formats import old_token
from tests.support.strategies import records

TOKEN = token_of(endless(humans(RuleChoice()), 50, random.Random(1)))
TAILS = [*".),/!>'\"*_。”", ").", "%20", "%0A", "%C2%A0", "%E2%80%8B", "&utm_source=mail"]


@pytest.mark.parametrize("tail", [*TAILS, "%20see%20this", "?utm=a&utm=b"])
def test_a_shared_link_opens_whatever_follows_it(player, tail):
    clean = player.open(f"/games/{TOKEN}")
    page = player.open(f"/games/{TOKEN}{tail}")
    assert (page.status, page.words()) == (200, clean.words())
    assert page.select_one("a[data-share]")["href"] == f"http://localhost/games/{TOKEN}"
    assert page.select_one("a[href*=csv]")["href"] == f"/games/{TOKEN}/moves.csv"


@pytest.mark.parametrize("tail", TAILS)
def test_so_does_any_other_link(player, tail):
    assert player.open(f"/games/{TOKEN}?move=42{tail}").words("h2") == "After move 42 of 50"
    assert player.open(f"/rules{tail}").words("h1") == "How to play Pig"
    assert (
        player.open(f"/strategy?goal=101&rules=big{tail}").words("summary").endswith("Pig to 101")
    )
    download = player.client.get(f"/games/{TOKEN}/moves.csv{tail}", follow_redirects=True)
    assert download.mimetype == "text/csv"


@pytest.mark.parametrize(
    "link",
    [
        "/practice?day=2027-01-02",
        "/practice?day=2027-01-02&answers=rh",
        "/practice/more?rules=big&goal=60",
        f"/practice/mistakes?seat=1&game={TOKEN}",
        f"/practice/mistakes?game={TOKEN}&seat=2",
        f"/games/{TOKEN}?move=9&before=y",
        "/setup?goal=80",
        "/strategy?score=41&opponent=49&turn=27",
        "/strategy/turn?hold_at=7",
        "/rules?lang=de",
    ],
    ids=lambda link: link.replace(TOKEN, ""),
)
def test_every_address_reads_the_same_with_a_chat_apps_additions(player, link):
    def shown(address):
        page = player.open(address)
        player.client.delete_cookie("pig_language")
        values = [each["value"] for each in page.select("input[value]:not([type=hidden])")]
        return page.status, page.words(), values

    clean = shown(link)
    assert clean[0] == 200
    for tail in ("?utm_source=chat", "?fbclid=a-b&x=1", ").?si=1", "%3Fref%3Dx", "?", ")."):
        assert shown(link + tail) == clean, tail
    assert shown(link.replace("&", "&amp;")) == clean


@pytest.mark.parametrize("name", ["Who?", "Bo!", "a%3Fb%3Dc"])
def test_a_name_keeps_its_own_punctuation_at_the_end_of_a_link(player, name):
    page = player.open(f"/setup?name1={name}?utm_source=chat")
    assert page.select_one("#name1")["value"] == unquote(name)


@pytest.mark.parametrize("gap", ["%20", "%0D%0A", "%E2%80%8B", "%C2%AD"])
def test_a_link_that_was_wrapped_opens(player, gap):
    assert player.open(f"/games/{TOKEN[:30]}{gap}{TOKEN[30:]}").words("h1") == "A shared game"


@pytest.mark.parametrize("tail", ["%20see%20this", "?utm_source=mail", ".0"])
def test_a_move_number_may_be_followed_by_more(player, tail):
    assert player.open(f"/games/{TOKEN}?move=42{tail}").words("h2") == "After move 42 of 50"


@given(records(), st.text("AZaz09_-.=", max_size=6))
def test_a_token_says_where_it_ends(record, tail):
    for token in token_of(record), old_token(record):
        assert unspelled(find_token(token + tail)) == unspelled(token)


@pytest.mark.parametrize("tail", ["", ".", "/"])
@pytest.mark.parametrize("kept", [1, 20, -1])
def test_a_link_that_is_cut_off_says_so(player, kept, tail):
    page = player.open(f"/games/{TOKEN[:kept]}{tail}")
    assert page.status == 400
    assert "cut off" in page.words(".apology")


@settings(max_examples=150)
@given(st.integers(0, len(TOKEN)), st.integers(0, 9), st.text(max_size=4))
def test_an_altered_link_opens_the_same_game_or_gets_a_clear_page(player, place, removed, added):
    token = TOKEN[:place] + added + TOKEN[place + removed :]
    page = player.open(f"/games/{quote(token, safe='')}")
    if page.status == 200:
        assert page.select_one("a[data-share]")["href"].endswith(TOKEN)
    else:
        assert page.status in {400, 404}
        assert not token.startswith(TOKEN)
        assert page.select_one('.apology a[href="/"]')


@pytest.mark.parametrize(
    ("typed", "games"),
    [
        *((typed, "100") for typed in ("100.0", "100.00", "100.", "+100", "１００．０", "١٠٠٫٠")),
        *((f"{space}100{space}", "100") for space in "\t\n\xa0\u2009\u3000\u200b\u200e\ufeff"),
        *((f"1{mark}000", "1000") for mark in ", \xa0\u202f'’"),
        *((typed, "10000") for typed in ("10,000", "10,000.00", "", " ", "\u200b")),
    ],
    ids=ascii,
)
def test_a_number_is_read_as_it_was_meant(player, typed, games):
    page = player.open("/strategy/duel", games=typed, goal=50)
    assert (page.status, page.select_one("#games")["value"]) == (200, games)


@pytest.mark.parametrize(
    "typed", ["10.000", "10,00", "1.234", "1,5", "1,0000,0", "12 34", "100.01", "."]
)
def test_a_number_that_is_unclear_or_not_whole_is_refused_as_typed(player, typed):
    page = player.open("/strategy", games=typed, goal=101)
    assert (page.status, page.select_one("#games")["value"]) == (422, typed)


@pytest.mark.parametrize("typed", ["10.000", "10,00"])
def test_a_number_that_could_mean_two_things_is_refused_with_that_cause(player, typed):
    page = player.open("/strategy/experiment", throws=typed)
    assert "could mean two numbers" in page.words(".error-summary")


@pytest.mark.parametrize("tag", ["de", "es"])
def test_a_dot_between_thousands_is_read_where_the_pages_write_one(player, tag):
    player.open("/rules", lang=tag)
    page = player.open("/strategy/duel", games="2.000", goal=50)
    assert (page.status, page.select_one("#games")["value"]) == (200, "2000")


def test_an_emptied_box_in_the_menu_takes_its_default(player):
    player.start(goal="", rules="doubles", penalties="custom", double1=" ", double6="7.0")
    page = player.open("/setup")
    values = [page.select_one(f"#{name}")["value"] for name in ("goal", "double1", "double6")]
    assert values == ["100", "40", "7"]


def test_a_field_that_is_never_read_may_repeat(player):
    fields = player.start().hidden_fields("/hold")
    assert player.send("/hold", fields | {"extra": ["a", "b"]}).active == 2
    assert player.open("/?ref=a&ref=b").active == 2
