"""What one request may cost, and all of them together."""

import random
from unittest.mock import patch

from app.analysis.cache import WorkCache
from app.game.variants import RuleChoice
from app.storage import earlier
from app.work.cache import Cache
from app.work.line import MOST_SECONDS, Rank, StillWorkingError
from tests.support.games import endless, humans, token_of
from tests.support.largest import hand_made_shelf
from tests.support.old_formats import full_old_shelf
from tests.support.player import Player


def test_a_hand_made_list_keeps_every_position_but_not_every_move():
    games = earlier.read_shelf(hand_made_shelf()).earlier
    assert [game.move_count for game in games] == [2200] * 40
    assert sum(game.move_count - game.folded for game in games) < earlier.MAX_MOVES_IN_ALL


def test_with_a_full_line_a_heavy_page_is_refused_at_once_and_an_ordinary_move_is_made(make_app):
    work = WorkCache()
    app = make_app(WORK_CACHE=work)
    player, heavy = Player(app), Player(app)
    player.start()
    player.client.set_cookie("pig_games", full_old_shelf("classic", 2, 100)[1])
    heavy.client.set_cookie("pig_games", hand_made_shelf())
    long_game = f"/games/{token_of(endless(humans(RuleChoice()), 400, random.Random(1)))}"
    assert player.open("/review").status == 200
    # Nothing ever serves this place, so a request that waited behind it would be "still working".
    place = work.line.join(Rank.GAME, MOST_SECONDS)
    player.open()
    assert player.roll(4).turn_totals == [4, 0]
    assert [player.open(path).status for path in ("/health", "/setup", "/review")] == [200] * 3
    for page in player.open(long_game), heavy.open("/setup"), player.open("/strategy?goal=77"):
        assert (page.status, "try again in a few seconds" in page.words()) == (503, True)
    work.line.leave(place)
    assert [player.open(long_game).status, heavy.open("/setup").status] == [200, 200]
    assert len(work.line) == 0


def test_on_a_slow_host_a_page_says_that_it_is_working_and_comes_back_by_itself(player):
    player.start()
    with patch.object(Cache, "get", side_effect=StillWorkingError):
        review = player.client.get("/review")
        lab = player.open("/strategy")
    assert ("still working that out" in review.text, review.headers["Refresh"]) == (True, "3")
    assert (lab.status, "still working this out" in lab.words("#answer")) == (202, True)
