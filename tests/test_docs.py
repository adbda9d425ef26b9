import re
import tomllib
from pathlib import Path

import pytest

from app.analysis.review.books import Grade
from app.config import Setting
from app.server import cli

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def text_of(path):
    return (ROOT / path).read_text("utf-8")


def test_exactly_the_settings_that_exist_are_documented():
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", text_of("docs/deployment.md"), re.M)) == set(
        Setting
    )


def test_no_module_reads_the_environment_behind_the_settings_back():
    reads = re.compile(r"os\.(getenv|environ\.get)|os\.environ\[[^]]*\](?! =)")
    readers = [path.name for path in (ROOT / "app").rglob("*.py") if reads.search(text_of(path))]
    assert readers == ["config.py"]


def test_every_flag_is_documented(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    flags = set(re.findall(r"--[a-z]+", capsys.readouterr().out)) - {"--help"}
    assert flags == set(re.findall(r"^\| `(--[a-z]+)", text_of("docs/deployment.md"), re.M))


def test_every_route_is_documented(app):
    routes = {
        re.sub(r"<[^>]*:", "<", rule.rule)
        for rule in app.url_map.iter_rules()
        if rule.endpoint != "static"
    }
    assert not {each for each in routes if f"{each}`" not in text_of("docs/interface.md")}


@pytest.mark.parametrize("grade", Grade)
def test_the_grades_are_documented_as_they_are(grade):
    assert f"| {grade.name.title()} | {100 * grade.value:g} |" in text_of("docs/review.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text_of(page))
    assert not [target for target in targets if not (page.parent / target).exists()]


def test_every_dependency_is_pinned():
    wanted = tomllib.loads(text_of("pyproject.toml"))["project"]["dependencies"]
    pinned = re.findall(r"^([\w-]+)==", text_of("requirements.txt"), re.M)
    assert {each.partition(">")[0] for each in wanted} <= set(pinned)
