import base64
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.storage.fields import FormatError
from app.storage.links import read_link
from tests.support import games
from tests.support.frozen import FROZEN
from tests.support.old_formats import old_token
from tests.support.player import Player
from tests.support.strategies import records

VALID = "classic standard player1 50 40 20 0\nhuman Ada\teasy \n0 0 0 0 0\n66-1"


def read_token(token):
    return read_link(token).game.record


def token_of(text):
    """Sealed as app/storage/links.py says, as anyone could."""
    packed = zlib.compress(text.encode(), 9, -15)
    sealed = packed + zlib.crc32(packed).to_bytes(4, "big")
    return "1." + base64.urlsafe_b64encode(sealed).decode().rstrip("=")


@given(records())
def test_a_link_carries_the_whole_record(record):
    assert read_token(games.token_of(record)) == read_token(old_token(record)) == record


@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["version"])
def test_a_link_keeps_the_ids_under_which_a_browser_may_have_counted_it(sample):
    game = read_link(sample["token"]).game
    assert [game.id, *game.ids] == sample["ids"]


def test_a_link_can_be_written_from_the_documented_format():
    assert read_token(token_of(VALID)).position.totals == (12, 0)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("classic", "chess"),
        ("standard", "harsh"),
        ("player1", "me"),
        (" 50 ", " 251 "),
        (" 40 ", " 251 "),
        ("Ada", ""),
        ("Ada", "A" * 25),
        ("Ada", "\u202eAda"),
        ("Ada", " Ada"),
        ("easy ", "easy ADA"),
        ("easy ", "wizard "),
        ("human", "easy"),
        ("\teasy ", ""),
        ("0 0 0 0 0", "0 0 0 10 0"),
        ("0 0 0 0 0", "9 0 0 50 0"),
        ("0 0 0 0 0", "0 2 0 0 0"),
        ("0 0 0 0 0", "0 0 0 0 0 0"),
        ("0 0 0 0 0", "9 0 -1 0 0"),
        ("66-1", "7"),
        pytest.param("66-1", "6" * 9 + "-2", id="a move after the win"),
        pytest.param("66-1", "-" * 2201, id="too many moves"),
        pytest.param("66-1", "-" * 2_000_000, id="a zip bomb"),
    ],
)
def test_a_well_sealed_link_must_still_obey_the_form_and_the_rules(old, new):
    with pytest.raises(FormatError, match="cut off or altered"):
        read_token(token_of(VALID.replace(old, new)))


def test_every_cut_off_link_is_refused():
    token = token_of(VALID)
    for length in range(len(token)):
        with pytest.raises(FormatError):
            read_token(token[:length])


def test_an_overlong_link_and_a_later_version_each_get_their_own_message():
    with pytest.raises(FormatError, match="too long"):
        read_token("1." + "A" * 4000)
    with pytest.raises(FormatError, match="newer version"):
        read_token("9" + token_of(VALID)[1:])


@settings(max_examples=400)
@given(st.integers(0, len(VALID)), st.integers(0, 3), st.text("0123456789 -\n\tax", max_size=4))
def test_an_edited_record_is_refused_or_is_a_legal_game(place, removed, added):
    record = read_token(token_of(VALID))
    with suppress(FormatError):
        record = read_token(token_of(VALID[:place] + added + VALID[place + removed :]))
    assert len(record.moves) == len(record.codes)
    assert read_token(old_token(record)) == record


@given(records())
def test_a_new_token_has_only_letters_and_digits(record):
    token = games.token_of(record)
    assert (token.isascii(), token.isalnum()) == (True, True)


@pytest.mark.parametrize("mark", ["%0D%0A%3E%20", "%20%3E%3E%20", "%3E"])
def test_a_link_that_a_mail_has_wrapped_and_quoted_opens(make_app, mark):
    def wrapped(text):
        return mark.join(text[at : at + 31] for at in range(0, len(text), 31))

    player = Player(make_app(SECRET_KEY="frozen sample"))
    for sample in FROZEN["links"]:
        assert player.open(f"/games/{wrapped(sample['token'])}").words("h1") == "A shared game"
    for token in FROZEN["apart"]["token"], FROZEN["apart"]["spelled"]:
        assert player.open(f"/play/{wrapped(token)}").totals
    for sample in FROZEN["tournaments"]:
        page = player.open(f"/strategy/tournament?goal=20&pac{mark}ked={wrapped(sample['packed'])}")
        assert len(page.select("[data-entrant]")) == len(sample["entrants"])
