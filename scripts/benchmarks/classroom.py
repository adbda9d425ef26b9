"""Thirty browsers at one fresh worker. They arrive within 3 s, or at once."""

from scripts.benchmarks.measure import heading, row
from tests.support.classroom import LESSONS, teach
from tests.support.server import serving


def main() -> None:
    heading("Each pupil", "Refused", "Longest wait", "Server CPU", "Peak memory")
    for name, (task, arriving_over) in LESSONS.items():
        with serving() as server:
            lesson = teach(server, task, arriving_over)
            refused = sum(count for status, count in lesson.statuses.items() if status >= 400)
            times = (f"{each:.1f} s" for each in (lesson.slowest_seconds, server.cpu_seconds))
            row(name, refused, *times, f"{lesson.peak_megabytes:.0f} MB")
