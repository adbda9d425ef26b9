import re
import threading
from concurrent.futures import ThreadPoolExecutor

from app.game.variants import RuleChoice
from tests.support.flood import flood_of_solves
from tests.support.player import Page
from tests.support.server import serving, wait_for
from tests.support.visitor import Visitor

RULES = RuleChoice(goal=50).rules


def test_a_game_alternates_between_instances_and_outlives_one_being_killed(server):
    with serving() as other, Visitor(server.port) as visitor:
        visitor.start(goal="50")
        for count in visitor.until_won():
            if count == 6:
                other.kill()
            visitor.go_to(other.port if count % 2 and count < 6 else server.port)
            visitor.checked_move(RULES)
        assert other.process.returncode is not None


def test_a_killed_worker_is_replaced_and_the_open_form_still_works():
    with serving() as server, Visitor(server.port) as visitor:
        visitor.start(goal="50")
        visitor.checked_move(RULES)
        for worker in server.workers:
            worker.kill()
            worker.wait(30)
        wait_for(server)
        visitor.go_to(server.port)
        visitor.checked_move(RULES)


def turns_of(visitor):
    return Page(visitor.request("GET", "/history").text, 200).words(".turns")


def test_a_key_is_rotated_while_a_form_is_open():
    with (
        serving(SECRET_KEY="old") as old,
        serving(SECRET_KEY="new", SECRET_KEY_FALLBACKS="older,old") as rotated,
        serving(SECRET_KEY="new") as new,
        Visitor(old.port) as visitor,
    ):
        visitor.start(goal="50")
        for _ in range(5):
            visitor.checked_move(RULES)
        history = turns_of(visitor)
        assert "Player 1" in history
        visitor.go_to(rotated.port)
        assert turns_of(visitor) == history
        visitor.checked_move(RULES)
        visitor.go_to(new.port)
        for _ in visitor.until_won():
            visitor.checked_move(RULES)


def test_one_form_sent_many_times_at_once_gives_one_move_and_one_result():
    together = threading.Barrier(20)

    def send(twin):
        with twin:
            together.wait(30)
            twin.press("/roll")
            return twin.hidden_fields["stamp"], re.findall(r'data-last-roll="[^"]+"', twin.page)[0]

    with serving(WEB_CONCURRENCY="2") as server, Visitor(server.port) as visitor:
        visitor.start(rules="doubles")
        with ThreadPoolExecutor(20) as pool:
            ((stamp, _),) = set(pool.map(send, [visitor.twin() for _ in range(20)]))
        assert stamp.endswith(".1")
        assert len(server.workers) >= 2


def test_behind_a_tls_proxy_forms_redirects_and_links_work_and_the_log_holds_no_names():
    proxy = {"X-Forwarded-Proto": "https", "Host": "pig.example"}
    with (
        serving("--production", "--host", "127.0.0.1") as server,
        Visitor(server.port, proxy | {"Referer": "https://pig.example/"}) as visitor,
    ):
        visitor.start(name1="Secret Squirrel", goal="50")
        cookie = visitor.request("POST", "/roll", visitor.hidden_fields).headers["Set-Cookie"]
        assert "; Secure" in cookie
        visitor.open("/review")
        token = re.findall(r'data-share href="https://pig.example/games/([^"]+)"', visitor.page)[0]
        assert visitor.request("GET", f"/games/{token[:-1]}").status == 400
        assert visitor.request("GET", f"/game/{token}").status == 404
        assert "400 at /games/<anything:token>" in server.log
        for secret in ("Squirrel", token[:20], cookie[10:30], "a key for tests"):
            assert secret not in server.log


def test_production_also_works_on_plain_localhost():
    with serving("--production", "--host", "127.0.0.1") as server, Visitor(server.port) as visitor:
        assert "Secure" not in visitor.request("GET", "/").headers["Set-Cookie"]
        visitor.start(goal="50")
        visitor.checked_move(RULES)


def test_a_flood_of_solves_and_duels_leaves_other_games_running_in_bounded_memory():
    with serving() as server:
        flood = flood_of_solves(server, jobs=6, pause=0.1)
    assert set(flood.statuses) - {200, 202} == {503}
    assert flood.jobs >= 6
    # A move that queued behind the solver would get through about once for each job.
    assert flood.moves_while_refusing > 4 * flood.jobs
    assert flood.peak_megabytes < 200
