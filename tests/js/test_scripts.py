"""Runs the scripts' own tests with `node --test`, using the Node that comes with Playwright."""

import re
import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver"))
FILES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_script_passes_its_own_tests(file):
    command = [NODE, "--test", "--test-reporter=spec", file]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    # Node counts a file with no tests in it as one test that passed.
    assert int(re.search(r" pass (\d+)", done.stdout)[1]) > 1
