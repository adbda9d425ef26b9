"""What a module loads. The order of the layers is in pyproject.toml, for import-linter."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
HANDLES_REQUESTS = {"routes", "page", "form", "rules_form", "child"}
USES_SERVICES = {"contests", "guessing", "parts", "results", "guesses"}
VENUES = {"buttons", "venue", "hot_seat", "practice", "apart", "live"}


def loaded_by(modules):
    program = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    return set(
        subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    )


def test_the_core_and_the_views_load_no_flask():
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "app").rglob("[!_]*.py"))
    plain = [
        path
        for path in paths
        if "http" not in path.parts
        and path.stem not in HANDLES_REQUESTS | USES_SERVICES
        and not ({"play", "games"} & {*path.parts} and path.stem in VENUES)
    ]
    assert "flask" not in loaded_by(".".join(path.parts) for path in plain)


def test_importing_the_rules_loads_neither_flask_nor_numpy():
    assert not {"flask", "numpy"} & loaded_by(["app.game.rules"])


def test_the_rules_use_nothing_random_and_no_input_or_output():
    nodes = list(ast.walk(ast.parse((ROOT / "app/game/rules.py").read_text("utf-8"))))
    used = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    used |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert used <= {"collections.abc", "collections", "dataclasses", "enum", "functools", "typing"}


def test_the_templates_mirror_the_pages():
    def folders(path):
        return {each.parent.name for each in (ROOT / path).glob("*/*.*") if each.suffix != ".pyc"}

    assert folders("templates/pages") <= folders("app/web/pages")
