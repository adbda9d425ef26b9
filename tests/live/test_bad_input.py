import random
import socket
from http.client import HTTPResponse
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.variants import RuleChoice
from tests.support.games import endless, humans, token_of
from tests.support.visitor import Visitor

SHARED = "/games/" + token_of(endless(humans(RuleChoice(goal=50)), 30, random.Random(1)))
RULE_FIELDS = "rules goal penalties double1 double6 single1 bust"
SEAT_FIELDS = " ".join(f"name{n} seat{n} start{n}" for n in range(1, 7))
LAB_FIELDS = "score opponent turn hold_at strategy1 target1 strategy2 target2 games seed duel"
FIELDS = (
    {
        ("POST", "/setup"): f"{RULE_FIELDS} {SEAT_FIELDS} first coach replaces csrf_token",
        ("POST", "/players"): f"{RULE_FIELDS} {SEAT_FIELDS} first coach reset new1 new2",
        ("POST", "/setup/even"): f"{RULE_FIELDS} seat2 start1 plays1 plays2",
        ("GET", "/setup"): f"{RULE_FIELDS} {SEAT_FIELDS} first coach",
        ("POST", "/resume"): "token stamp back",
        ("POST", "/games/delete"): "game",
        ("POST", "/games/restore"): "game",
        ("GET", "/strategy"): f"{RULE_FIELDS} {LAB_FIELDS}",
        ("GET", "/strategy/turn"): f"{RULE_FIELDS} by hold_at rolls guess show csv switch",
        ("GET", "/strategy/experiment"): f"{RULE_FIELDS} rolls throws thrown seed guess csv",
        ("GET", "/strategy/length"): f"{RULE_FIELDS} hold_at rolls csv",
        ("GET", "/strategy/duel"): f"{RULE_FIELDS} strategy1 target1 games seed guess run",
        ("GET", "/strategy/tournament"): "rules name1 plan1 n1 name4 plan4 n4 plan2 csv",
        ("GET", "/"): "notice",
        ("GET", "/review"): "move before back",
        ("POST", "/practice/play"): "token move",
        ("GET", SHARED): "move",
    }
    | {
        (method, path): f"{fields} answers answer told"
        for method in ("GET", "POST")
        for path, fields in [
            ("/practice", "day"),
            ("/practice/more", f"{RULE_FIELDS} seed"),
            ("/practice/mistakes", "game seat"),
        ]
    }
    | {
        ("POST", place + path): "stamp csrf_token coach quiet"
        for place in ("", "/practice/game")
        for path in ("/roll", "/hold", "/new", "/undo", "/coach", "/coach/quiet")
    }
)
PATHS = sorted(
    {path for _, path in FIELDS} | {"/health", "/rules", "/history", "/review/moves.csv"}
)

values = st.one_of(
    st.text(max_size=30),
    st.binary(max_size=8),
    st.integers(-2, 60).map(str),
    st.sampled_from(
        ["", "y", "nan", "²", "9" * 4400, "doubles", "custom", "perfect", "empty", "pace"]
    ),
    st.sampled_from(
        ["roll", "rolls", "rh", "0000-01-01", "9999-12-31", SHARED.removeprefix("/games/")]
    ),
)


@pytest.fixture(scope="module")
def playing(server):
    with Visitor(server.port) as visitor:
        visitor.start(goal="50")
        position = {"token": SHARED.removeprefix("/games/"), "move": "1"}
        visitor.request("POST", "/practice/play", visitor.hidden_fields | position)
        yield visitor


@pytest.mark.parametrize(("method", "path"), FIELDS, ids=lambda each: each[:9])
def test_odd_values_in_any_field_never_give_a_500(playing, method, path):
    """A route gets more tries the more fields it has."""
    tries = settings(max_examples=min(80, 6 * len(FIELDS[method, path].split())))
    tries(given(data=st.data())(send_odd_values))(playing, method, path)


def send_odd_values(playing, method, path, data):
    names = st.sampled_from(FIELDS[method, path].split())
    fields = {"goal": "50"} | data.draw(st.dictionaries(names, values, min_size=1, max_size=4))
    with playing.twin() as visitor:
        if path.startswith("/practice/game"):
            visitor.open("/practice/game")
        if method == "POST":
            answer = visitor.request(method, path, visitor.hidden_fields | fields)
        else:
            answer = visitor.request(method, f"{path}?{urlencode(fields)}")
        assert answer.status in {200, 303, 400, 422}
        if answer.status >= 400:
            assert "Set-Cookie" not in answer.headers
        assert visitor.request("GET", "/").status == 200


@given(st.sampled_from(list(FIELDS)), st.data())
def test_a_repeated_field_is_refused_by_name(playing, route, data):
    (method, path), name = route, data.draw(st.sampled_from(FIELDS[route].split()))
    pairs = [(name, data.draw(values)), (name, data.draw(values))]
    with playing.twin() as visitor:
        if method == "POST":
            answer = visitor.request(method, path, pairs)
        else:
            answer = visitor.request(method, f"{path}?{urlencode(pairs)}")
    assert answer.status == 400
    assert f"“{name}” was sent more than once" in answer.text


@given(st.sampled_from(["PUT", "DELETE", "PATCH", "TRACE", "BREW"]), st.sampled_from(PATHS))
def test_a_wrong_method_gets_a_405(playing, method, path):
    with playing.twin() as visitor:
        assert visitor.request(method, path).status == 405


@given(
    st.text(st.characters(min_codepoint=33, max_codepoint=255, exclude_characters="\x7f")),
    st.sampled_from(PATHS),
)
def test_any_cookie_and_any_path_are_survived(server, junk, path):
    with Visitor(server.port, {"Cookie": f"pig_game={junk}"}) as visitor:
        # A GET of a button's route under /games/ is read as a link with a bad token.
        is_bad_link = path in {"/practice/mistakes", "/games/delete", "/games/restore"}
        needs_a_game = {400} if is_bad_link else set()
        assert visitor.request("GET", path).status in (needs_a_game or {200, 303, 405})
        assert visitor.request("GET", f"/games/{quote(junk)}").status in {303, 308, 400, 404}


@pytest.mark.parametrize("path", ["/setup", "/roll"])
@pytest.mark.parametrize(
    ("framing", "body"),
    [
        ("Content-Length: 20000000", b""),
        ("Transfer-Encoding: chunked", b"11000\r\n" + b"a" * 0x11000 + b"\r\n0\r\n\r\n"),
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_is_refused_unread(server, path, framing, body):
    head = (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(head.encode() + body)
        answer = HTTPResponse(connection)
        answer.begin()
        assert answer.status == 413
        assert b"Back to the game" in answer.read()
