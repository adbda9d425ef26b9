"""What one request may cost, and all of them together."""

from unittest.mock import patch

from app.analysis._admission import Allowance, StillWorkingError
from app.analysis.cache import WorkCache
from app.storage import earlier
from tests.support.largest import hand_made_shelf
from tests.support.player import Player


def test_a_hand_made_list_keeps_every_position_but_not_every_move():
    games = earlier.read_shelf(hand_made_shelf()).earlier
    assert [game.move_count for game in games] == [2200] * 40
    assert sum(game.move_count - game.folded for game in games) < earlier.MAX_MOVES_IN_ALL


def test_with_no_room_left_a_heavy_page_is_refused_and_an_ordinary_move_is_not(make_app):
    app = make_app()
    player = Player(app)
    player.start()
    app.extensions["pig.room"] = room = Allowance(5000, patience_seconds=0)
    with room.share(4000):
        assert player.roll(4).turn_totals == [4, 0]
        assert player.client.get("/health").status_code == 200
        assert "try again in a few seconds" in player.open("/review").words()
    assert [player.open("/review").status for _ in range(3)] == [200] * 3


def test_on_a_slow_host_a_page_says_that_it_is_working_and_comes_back_by_itself(player):
    player.start()
    with patch.object(WorkCache, "_ask", side_effect=StillWorkingError):
        review = player.client.get("/review")
        lab = player.open("/strategy")
    assert ("still working that out" in review.text, review.headers["Refresh"]) == (True, "3")
    assert (lab.status, "still working this out" in lab.words("#answer")) == (202, True)
