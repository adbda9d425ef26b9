import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.analysis import cache
from app.analysis.cache import WorkCache
from app.analysis.lab.duel import duel
from app.analysis.lab.strategies import Strategy
from app.game.variants import RuleChoice
from app.server import limits
from app.work import line
from app.work.cache import Cache
from app.work.line import BusyError, Rank, StillWorkingError, Visit, current_visit

UNKNOWN_JOBS = 4
"""How many jobs of unknown cost fill the line."""


class Job:
    """Work that lasts until the test lets it finish."""

    __name__ = "job"

    def __init__(self):
        self.started = []
        self.release = threading.Event()

    def __call__(self, key):
        self.started.append(key)
        assert self.release.wait(30)
        return key


@pytest.fixture
def job():
    return Job()


@pytest.fixture
def ask(job):
    """Leaves a request waiting for `key`."""

    def ask(work, key):
        waiting = len(work.line)
        future = pool.submit(work.get, job, key)
        while not future.done() and (len(work.line) == waiting or not job.started):
            time.sleep(0.001)
        return future

    with ThreadPoolExecutor(line.MOST_PLACES) as pool:
        yield ask
        job.release.set()


def test_requests_for_one_result_share_one_job_and_few_may_wait(job, ask):
    work = WorkCache()
    requests = [ask(work, "same") for _ in range(line.MOST_PLACES)]
    with pytest.raises(BusyError):
        work.get(job, "same")
    job.release.set()
    assert {request.result() for request in requests} == {"same"}
    assert job.started == ["same"]


def test_one_job_runs_at_a_time_and_finished_results_never_wait(job, ask):
    work = WorkCache()
    work.get(abs, -1)
    requests = [ask(work, key) for key in range(UNKNOWN_JOBS)]
    with pytest.raises(BusyError):
        work.get(job, "one too many")
    assert work.get(abs, -1) == 1
    assert job.started == [0]
    job.release.set()
    assert [request.result() for request in requests] == job.started


def test_a_wait_that_runs_out_leaves_the_job_to_finish_for_the_retry(job, monkeypatch):
    work = WorkCache()
    with monkeypatch.context() as patch:
        patch.setattr(line, "PATIENCE_SECONDS", 0)
        with pytest.raises(BusyError):
            work.get(job, "slow")
    job.release.set()
    assert (work.get(job, "slow"), job.started) == ("slow", ["slow"])


def test_the_least_recently_used_result_makes_way(job):
    work, keys = WorkCache(), list(range(cache.MAX_RESULTS))
    job.release.set()
    for key in [*keys, 0, "new", 0, 1]:
        work.get(job, key)
    assert job.started == [*keys, "new", 1]


def test_a_job_may_use_another_without_queueing_again(job):
    work = WorkCache()
    job.release.set()
    assert work.get(work.get, job, "inner") == work.get(job, "inner")
    assert job.started == ["inner"]


def test_a_failure_reaches_the_caller_and_frees_its_place():
    work = WorkCache()
    for number in range(UNKNOWN_JOBS + 1):
        with pytest.raises(ZeroDivisionError):
            work.get(divmod, number, 0)


def test_waiters_can_never_take_all_of_the_servers_threads():
    assert limits.THREADS >= 2 * line.MOST_PLACES + 4


def odds_for(goal):
    return RuleChoice(goal=goal).rules.odds


@pytest.fixture
def held_up(job, ask, monkeypatch):
    """A cache whose line is being served, and whose callers give up at once."""
    work = WorkCache()
    ask(work, "in the way")
    monkeypatch.setattr(line, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Cache, "_compute", lambda _, job: work.done.append(job))
    work.done = []
    yield work
    drain(work, job)


def drain(work, job):
    job.release.set()
    while len(work.line):
        time.sleep(0.001)


def queue_duel(work, goal, seed=0):
    with pytest.raises(BusyError):
        work.get(duel, work.table, odds_for(goal), Strategy("steady"), Strategy("steady"), 1, seed)


@pytest.mark.parametrize(("goal", "admitted"), [(100, 30), (250, 9)])
def test_work_is_admitted_by_its_cost_and_a_players_table_still_gets_in(held_up, goal, admitted):
    for seed in range(30):
        queue_duel(held_up, goal, seed)
    assert len(held_up.line) == 1 + admitted
    for players_goal in (249, 250):
        held_up.prepare_table(odds_for(players_goal))
    assert len(held_up.line) == 3 + admitted


def test_less_is_admitted_while_jobs_run_slower_than_estimated(held_up):
    held_up.line.leave(held_up.line.join(Rank.STUDY, 3), seconds_taken=9)
    for seed in range(30):
        queue_duel(held_up, 250, seed)
    assert len(held_up.line) == 1 + 3


def test_a_players_table_goes_ahead_of_the_labs_work(held_up, job):
    queue_duel(held_up, 50)
    for goal in (51, 52):
        with pytest.raises(BusyError):
            held_up.table_to_study(odds_for(goal))
    for goal in (53, 52):
        held_up.prepare_table(odds_for(goal))
    drain(held_up, job)
    goals = [each.goal for done in held_up.done for each in done.arguments if hasattr(each, "goal")]
    assert goals == [52, 53, 50, 51]


def test_a_request_that_has_waited_once_is_not_refused_later(held_up):
    current_visit.set(Visit())
    try:
        for seed in range(30):
            queue_duel(held_up, 250, seed)
    finally:
        current_visit.set(None)
    assert len(held_up.line) == 1 + 30


def test_a_turn_that_does_not_come_in_time_gives_up_its_place(held_up):
    with pytest.raises(StillWorkingError), held_up.line.turn(Rank.PAGE, 1):
        pytest.fail("Two places were served at once.")
    assert len(held_up.line) == 1


def test_turns_never_overlap_and_go_by_rank_and_then_by_arrival():
    draw, queue, served = random.Random(1), line.Line(), []
    places = [queue.join(draw.choice(list(Rank)), 0.1) for _ in range(30)]

    def serve(place):
        with queue.served(place):
            served.append(place)
            time.sleep(0.001)
            assert served[-1] is place

    with ThreadPoolExecutor(len(places)) as pool:
        list(pool.map(serve, reversed(places)))
    assert (served, len(queue)) == (sorted(places, key=lambda place: place.rank), 0)


def test_other_results_never_push_out_a_table():
    work = WorkCache()
    table = work.table(odds_for(50))
    for number in range(2 * cache.MAX_RESULTS):
        work.get(abs, number)
    assert work.table(odds_for(50)) is table


def test_a_games_table_does_not_wait_for_a_long_job_to_end():
    cache, begun, solved = WorkCache(), threading.Event(), threading.Event()
    own, other = (RuleChoice(goal=goal).rules.odds for goal in (50, 51))

    def long_job():
        begun.set()
        for _ in range(2000):
            cache.table(own)
            if solved.wait(0.01):
                return "gave way"
        return "did not"

    with pytest.raises(StillWorkingError):
        cache.get(long_job, patience=0)
    begun.wait()
    assert cache.table(other).odds == other
    solved.set()
    assert cache.get(long_job) == "gave way"


def test_a_page_that_will_not_wait_starts_no_search_on_a_busy_server():
    work, odds = WorkCache(), RuleChoice(goal=20).rules.odds
    other = work.line.join(Rank.STUDY, 1, wants_a_turn=False)
    assert (work.thumb(odds, patience=0), len(work.line)) == (None, 1)
    found = work.thumb(odds, patience=30)
    assert work.thumb(odds, patience=0) == found is not None
    work.line.leave(other)


def test_a_page_that_can_do_without_the_search_does_not_overfill_the_line():
    work, odds = WorkCache(), RuleChoice(goal=20).rules.odds
    work.line.join(Rank.STUDY, line.MOST_SECONDS, wants_a_turn=False)
    current_visit.set(Visit(is_admitted=True))
    try:
        assert (work.thumb(odds, patience=30), len(work.line)) == (None, 1)
    finally:
        current_visit.set(None)
