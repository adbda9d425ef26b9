"""Imports point one way: a module may use only what comes before it here."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    "messages", "rules", "variants", "strategies", "dice", "names", "setup", "record", "game",
    "formats", "analysis", "players", "play", "config", "logs", "web", "server", "__init__", "cli",
    "__main__",
]  # fmt: skip
MODULES = sorted(path.relative_to(ROOT / "app") for path in (ROOT / "app").rglob("*.py"))


def imports_of(module):
    for node in ast.walk(ast.parse((ROOT / "app" / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "Relative imports would hide from this test."
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers_of(prefix):
    return {
        module.as_posix()
        for module in MODULES
        if any(f"{name}.".startswith(f"{prefix}.") for name in imports_of(module))
    }


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_imports_point_towards_the_rules(module):
    allowed = LAYERS[: LAYERS.index(module.parts[0].removesuffix(".py")) + 1]
    used = {name.split(".")[1] for name in imports_of(module) if name.startswith("app.")}
    assert used <= set(allowed)


def test_flask_stays_in_the_web_layer_and_the_cookie_in_one_module():
    assert {each.split("/")[0] for each in importers_of("flask")} == {"web", "__init__.py"}
    assert importers_of("flask.session") == {"web/session.py"}


def test_views_know_nothing_of_requests():
    users = importers_of("flask") | importers_of("app.web.routes")
    assert not {each for each in users if each.startswith("web/views/")}


def test_the_rules_use_nothing_random_and_no_input_or_output():
    used = {name.split(".")[0] for name in imports_of("rules.py")}
    assert used <= {"collections", "dataclasses", "enum", "functools", "typing"}


def test_importing_the_rules_loads_neither_flask_nor_numpy():
    program = "import sys, app.rules; print({'flask', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"set()"
