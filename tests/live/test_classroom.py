import pytest

from tests.support.classroom import LESSONS, PUPILS, teach
from tests.support.server import serving
from tests.support.visitor import Visitor


@pytest.mark.parametrize("name", LESSONS)
def test_a_class_of_30_is_served_whole_within_200_mb(name):
    with serving() as server, Visitor(server.port) as visitor:
        visitor.start(goal="50", coach="y")
        lesson = teach(server, *LESSONS[name])
        visitor.play_to_the_end()
    assert set(lesson.statuses) <= {200, 303}
    assert lesson.statuses[200] == PUPILS
    assert 0 < lesson.peak_megabytes < 200
