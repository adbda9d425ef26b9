"""A request that cannot read the game never destroys it."""

import pytest

from tests.support.frozen import FROZEN
from tests.support.server import running_first, serving
from tests.support.visitor import Visitor


@pytest.mark.parametrize("behind", [0.05, 2, 500 * 86400, -500 * 86400])
def test_a_game_alternates_between_instances_whose_clocks_differ(server, tmp_path, behind):
    skew = f"import time; true = time.time; time.time = lambda: true() - {behind}"
    with serving(**running_first(skew, tmp_path)) as other, Visitor(server.port) as visitor:
        visitor.start(goal="50")
        for count in visitor.until_won():
            visitor.go_to((server, other)[count % 2].port)
            visitor.open()
            visitor.checked_move()


@pytest.mark.parametrize(
    "stray",
    [
        "user=Zoë".encode().decode("latin-1"),
        "user=Zo\xeb",
        'quote="open',
        'json={"a": [1, "b"]}',
        "nameless",
        "pig_game=another; pig_form=app",
        "; ".join(f"big{n}={'x' * 4000}" for n in range(15)),
    ],
    ids=lambda stray: ascii(stray[:14]),
)
def test_another_apps_cookies_change_nothing(server, stray):
    with Visitor(server.port) as visitor:
        visitor.cookies = {"before": f"1; {stray}"}
        visitor.open()
        visitor.cookies |= {"pig_game": "", "after": f'close"; {stray}'}
        visitor.press("/setup", goal="50")
        visitor.play_to_the_end()


def test_a_game_and_its_open_form_outlast_a_deploy_with_the_wrong_key(server):
    with serving(SECRET_KEY="wrong") as wrong, Visitor(server.port) as visitor:
        visitor.start(goal="50")
        visitor.checked_move()
        board, cookie = visitor.page, visitor.cookies["pig_game"]

        visitor.go_to(wrong.port)
        for path in ("/roll", "/new", "/setup"):
            assert visitor.request("POST", path, visitor.hidden_fields).status in {303, 400}
        for path in ("/setup", "/rules", "/"):
            visitor.open(path)
        assert "It is kept under Earlier games" in visitor.page
        assert visitor.cookies["pig_game"] == cookie

        visitor.go_to(server.port)
        visitor.page = board
        visitor.play_to_the_end()


def test_a_form_left_open_under_any_release_still_works():
    with serving(SECRET_KEY="frozen sample") as server:
        for sample in FROZEN["forms"]:
            with Visitor(server.port) as visitor:
                visitor.cookies = dict([sample["cookies"].split("=", 1)])
                visitor.open()  # Another tab, which must not outdate the form.
                visitor.press(sample["action"], **sample["fields"])
                assert list(visitor.position.totals) == sample["totals"]
                visitor.play_to_the_end()
