"""Imports point one way: a module may use only what comes before it here."""

import ast
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    "messages", "rules", "variants", "strategies", "dice", "names", "setup", "record", "streak",
    "_class_game", "analysis", "players", "_evening", "game", "seating", "play", "_stored",
    "formats", "shelf", "config", "logs", "web", "server", "__init__", "cli", "__main__",
]  # fmt: skip
MODULES = sorted(path.relative_to(ROOT / "app") for path in (ROOT / "app").rglob("*.py"))


@cache
def imports_of(module):
    return list(_imports_of(module))


def _imports_of(module):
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


def test_flask_stays_in_the_web_layer_and_the_session_in_one_module():
    assert {each.split("/")[0] for each in importers_of("flask")} == {"web", "__init__.py"}
    assert importers_of("flask.session") == {"web/http/session.py"}


def dotted(module):
    return ".".join(["app", *module.with_suffix("").parts]).removesuffix(".__init__")


OURS = {dotted(each): each for each in MODULES if each.parts != ("__init__.py",)}


def reached_from(module):
    """Every name that this module imports, and that those import in turn."""
    reached, waiting = set(), [module]
    while waiting:
        for name in imports_of(waiting.pop()):
            parts = name.split(".")
            new = {".".join(parts[:count]) for count in range(1, len(parts) + 1)} - reached
            reached |= new
            waiting += [OURS[each] for each in new if each in OURS]
    return reached


WEB = [module for module in MODULES if len(module.parts) > 2 and module.parts[0] == "web"]
HANDLES_REQUESTS = {"routes", "page", "form", "rules_form"}


@pytest.mark.parametrize("module", WEB, ids=str)
def test_the_web_layer_keeps_its_order_however_far_imports_are_followed(module):
    reached, folder = reached_from(module), module.parts[1]
    assert not {name for name in reached if name.endswith(".routes")}
    if folder != "pages":
        assert "app.web.pages" not in reached
    if folder != "http" and module.stem not in HANDLES_REQUESTS:
        assert not reached & {"flask", "flask_wtf", "app.web.http"}


def test_the_core_and_the_views_load_no_flask():
    plain = [
        dotted(module)
        for module in MODULES
        if "http" not in module.parts and module.stem not in HANDLES_REQUESTS
    ]
    program = f"import sys, {', '.join(plain)}; print('flask' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"False"


def test_the_templates_mirror_the_pages():
    def folders(path):
        return {each.parent.name for each in (ROOT / path).glob("*/*.*") if each.suffix != ".pyc"}

    assert folders("templates/pages") == folders("app/web/pages")


def test_the_rules_use_nothing_random_and_no_input_or_output():
    used = {name.split(".")[0] for name in imports_of("rules.py")}
    assert used <= {"collections", "dataclasses", "enum", "functools", "typing"}


def test_importing_the_rules_loads_neither_flask_nor_numpy():
    program = "import sys, app.rules; print({'flask', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"set()"
