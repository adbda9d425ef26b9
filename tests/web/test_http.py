import gzip
import io

import pytest
from werkzeug.test import create_environ, run_wsgi_app

from app.web.pages.review import routes
from tests.support.player import COOKIE, Page, Player

PROXY = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "pig.example"}


@pytest.mark.parametrize("path", ["/", "/rules", "/strategy", "/nope"])
def test_pages_carry_the_security_headers_and_no_inline_code(player, path):
    player.start()
    response = player.client.get(path)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["Referrer-Policy"] == "same-origin"
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert not Page.of(response).select("style, [style], script:not([src])")


@pytest.mark.parametrize("production", [True, False])
def test_forwarded_headers_count_in_production_only(make_app, production):
    headers = make_app(PRODUCTION=production).test_client().get("/", headers=PROXY).headers
    assert "HttpOnly" in headers["Set-Cookie"]
    assert "SameSite=Lax" in headers["Set-Cookie"]
    assert ("Secure" in headers["Set-Cookie"]) == production
    assert ("Strict-Transport-Security" in headers) == production


def test_a_visitors_header_never_chooses_the_host_in_a_link(make_app):
    response = make_app(PRODUCTION=True).test_client().get("/", headers=PROXY)
    assert Page.of(response).select_one("#link")["value"].startswith("https://localhost/setup")
    assert "pig.example" not in response.text


@pytest.mark.parametrize("token", [{}, {"csrf_token": "forged"}])
def test_a_move_needs_the_csrf_token(player, token):
    stamp = player.start().hidden_fields("/hold")["stamp"]
    assert player.send("/hold", {"stamp": stamp} | token).status == 400
    assert player.open().active == 1


def test_a_menu_that_outlived_its_cookie_keeps_what_was_typed(player):
    player.open()
    player.client.delete_cookie("pig_form")
    page = player.press("/setup", name1="Ada")
    assert (page.status, page.select_one("#name1")["value"]) == (400, "Ada")
    assert player.press("/setup", name1="Ada").names[0] == "Ada"


def test_a_menu_that_did_not_know_of_the_running_game_says_so_before_it_replaces_it(app, player):
    form = Player(app).open().hidden_fields("/setup")
    player.start()
    player.roll(4)
    page = player.send("/setup", form)
    assert "you have a game here already" in page.words(".notice")
    assert player.open(page.select_one("#cancel")["href"]).turn_totals == [4, 0]


@pytest.mark.parametrize("action", ["/setup", "/new"])
@pytest.mark.parametrize("origin", ["https://other.example", "null"])
def test_another_sites_form_cannot_replace_the_cookie(player, action, origin):
    response = player.client.post(action, data={"csrf_token": "x"}, headers={"Origin": origin})
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/nope", 404),
        ("POST", "/nope", 404),
        ("GET", "/roll", 405),
        ("PUT", "/", 405),
        ("GET", "/?notice=1&notice=2", 400),
    ],
)
def test_error_pages_lead_back_to_the_game(player, method, path, status):
    response = player.client.open(path, method=method)
    assert response.status_code == status
    assert ("Allow" in response.headers) == (status == 405)
    assert Page.of(response).words('.apology a[href="/"]') == "Back to the game"


def test_a_crash_gets_a_friendly_page_and_a_log_with_no_names(make_app, monkeypatch, capsys):
    def crash(venue):
        raise KeyError(venue.game.setup.names[0])

    monkeypatch.setattr(routes, "render_history", crash)
    player = Player(make_app(TESTING=False))
    player.start(name1="Secret Squirrel")
    page = player.open("/history")
    assert (page.status, page.words("h1")) == (500, "Something broke")
    log = capsys.readouterr().out
    assert "KeyError" in log
    assert "Squirrel" not in log


@pytest.mark.parametrize(
    "body",
    [
        {"json": {"name1": 5}},
        {"json": [1]},
        {"data": {"name1": (io.BytesIO(b"x"), "name.txt")}},
        {"data": b"\xff\xfe=%ff", "content_type": "application/x-www-form-urlencoded"},
        {"data": b"--x", "content_type": "multipart/form-data"},
    ],
)
def test_a_body_that_is_no_form_is_refused(player, body):
    player.start()
    cookie = player.cookie
    assert player.client.post("/setup", **body).status_code == 400
    assert player.cookie == cookie


@pytest.mark.parametrize("accepted", ["gzip", "gzip;q=0", "br", "", "*", "identity, gzip;q=0.5"])
def test_pages_are_compressed_for_those_who_ask(player, accepted):
    plain = player.client.get("/rules").data
    response = player.client.get("/rules", headers={"Accept-Encoding": accepted})
    wanted = accepted not in {"gzip;q=0", "br", ""}
    assert (gzip.decompress(response.data) if wanted else response.data) == plain
    assert response.content_length == len(response.data)
    assert "Accept-Encoding" in response.vary


def test_static_files_are_cached_for_good_only_at_their_current_address(player):
    address = player.open().select_one("script")["src"]
    response = player.client.get(address)
    assert response.mimetype == "text/javascript"
    assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert player.client.get("/static/older/js/main.js").headers["Cache-Control"] == "no-cache"
    assert player.client.get("/static/older/../../pyproject.toml").status_code == 404


def test_styles_can_be_asked_for_together(player):
    def sheet(name):
        return player.client.get(f"/static/any/css/{name}.css")

    assert sheet("tokens+base+tokens").data == sheet("tokens").data + sheet("base").data
    assert sheet("tokens+nope").status_code == 404


@pytest.fixture(scope="module")
def in_production(make_app):
    return make_app(PRODUCTION=True)


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host", "X-Forwarded-Proto", "Referer"])
@pytest.mark.parametrize("value", ["", "a b", "[", "http://[", "a:99999999", "é..x", "x" * 300])
def test_an_odd_header_never_gives_a_500(player, in_production, header, value):
    def send(app, path, **request):
        environ = create_environ(path, **request)
        environ |= {"HTTP_X_FORWARDED_PROTO": "https", "HTTP_REFERER": "https://localhost/"}
        environ[f"HTTP_{header.upper().replace('-', '_')}"] = value
        return int(run_wsgi_app(app, environ)[1].split()[0])

    form = player.start().hidden_fields("/roll")
    cookie = {"Cookie": f"{COOKIE}={player.cookie}"}
    for path, request in [("/review", {}), ("/roll", {"method": "POST", "data": form})]:
        assert send(in_production, path, headers=cookie, **request) in {200, 303, 400}
