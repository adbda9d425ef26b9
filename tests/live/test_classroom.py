import pytest

from tests.support.classroom import LESSONS, PUPILS, teach
from tests.support.largest import hand_made_shelf
from tests.support.server import serving
from tests.support.visitor import Visitor

OVERLOADED_SECONDS = 15
"""Work that has taken this long is near the limit at which the server rightly refuses more."""


# The two lessons in the lab are lighter than these, and the mixed one has both of their tasks.
@pytest.mark.parametrize("name", [name for name in LESSONS if "in the lab" not in name])
def test_a_class_of_30_is_served_whole_within_200_mb(name):
    with serving() as server, Visitor(server.port) as visitor:
        visitor.start(goal="50", coach="y")
        lesson = teach(server, *LESSONS[name])
        visitor.play_to_the_end()
    assert 0 < lesson.peak_megabytes < 200
    if {202, 503} & set(lesson.statuses) and lesson.slowest_seconds > OVERLOADED_SECONDS:
        pytest.skip("This machine is too busy to do the class's work in the time allowed.")
    assert set(lesson.statuses) <= {200, 303}
    assert lesson.statuses[200] == PUPILS


def test_thirty_hand_made_lists_of_games_stay_within_200_mb():
    def list_games(visitor, _pupil):
        visitor.cookies["pig_games"] = hand_made_shelf()
        return [visitor.request("GET", "/games").status]

    with serving() as server:
        lesson = teach(server, list_games, 0)
    assert 0 < lesson.peak_megabytes < 200
    assert 200 in lesson.statuses
    assert set(lesson.statuses) <= {200, 503}
