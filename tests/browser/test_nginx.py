import random
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.full import long_names
from tests.support.old_formats import full_old_shelf
from tests.support.server import ROOT, free_port, serving

NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {
        listen 127.0.0.1:%d ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        %s
    }
}"""
OURS = {"Sec-Fetch-Site": "same-origin"}
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pig -keyout key.pem -out cert.pem"


@pytest.fixture(scope="module")
def site(tmp_path_factory, missing):
    """Pig under a prefix, behind TLS on a port of its own, by the manual's very words."""
    recipe = (
        (ROOT / "docs" / "deployment.md").read_text("utf-8").split("```nginx")[1].split("```")[0]
    )
    nginx = shutil.which("nginx") or missing("No nginx on PATH.")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with serving("--production", "--host", "127.0.0.1", PIG_PATH_PREFIX="/pig") as pig:
        (folder / "nginx.conf").write_text(NGINX % (port, recipe.replace("8000", str(pig.port))))
        command = [nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
        with serving(command=command, cwd=folder, PORT=str(port)):
            yield f"https://127.0.0.1:{port}/pig/"


@pytest.mark.parametrize("script", [False, True], ids=["script off", "script on"])
def test_a_whole_game_and_its_link_through_nginx(open_tab, site, script):
    tab = open_tab(java_script_enabled=script, ignore_https_errors=True)
    page = tab.page
    page.goto(site)
    page.evaluate("document.cookie = 'user=Zoë; path=/'")
    page.fill("#goal", "50")
    page.click("text=House rules")
    page.click("text=A fair start")
    for field in ("#start1", "#start2"):
        page.fill(field, "30")
    tab.button("setup").click()
    expect(tab.button("roll")).to_be_visible()
    tab.play_to_the_end()
    tab.ready()
    page.click("text=Review this game")
    page.click("text=Share this game")
    page.click("text=Open the shared link")
    page.wait_for_url(f"{site}games/*")
    page.context.clear_cookies()
    page.reload()
    expect(page.locator("h1")).to_have_text("A shared game")


def test_a_full_evening_gets_through(open_tab, site):
    page = open_tab(ignore_https_errors=True).page
    earlier = full_old_shelf("two-dice", 2, 250)[1]
    page.goto(site)
    page.context.add_cookies([{"name": "pig_games", "value": earlier, "url": site}])
    form = {"csrf_token": page.input_value("[name=csrf_token]")} | long_names(random.Random(1))
    answer = page.request.post(f"{site}setup", form=form, headers=OURS, max_redirects=0)
    assert answer.status == 303
    lines = (f"{each['name']}: {each['value']}\r\n" for each in answer.headers_array)
    assert sum(map(len, lines)) > 4000

    page.goto(f"{site}setup")
    form["csrf_token"] = page.input_value("[name=csrf_token]")
    for goal in range(100, 104):
        fields = form | {"apart": "y", "goal": goal}
        assert page.request.post(f"{site}setup", form=fields, headers=OURS).ok
    assert page.request.post(f"{site}class", form=form, headers=OURS).ok
    assert 4500 < sum(len(each["value"]) for each in page.context.cookies()) < 6500
    assert page.goto(f"{site}games").ok
