"""The guide's ruleset, really installed as a package of its own, in a folder that only these tests see."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "example-ruleset"
OURS = ("PYTEST_XDIST", "SLIPCOVER")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the plug-in installed, away from its source."""
    folder = tmp_path_factory.mktemp("plug-in")
    # The inner pytest is no worker of this run, and is not measured.
    environment = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
    environment["PYTHONPATH"] = str(folder / "site")

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
    run("-m", "pip", "install", *offline, "--target", "site", EXAMPLE)
    shutil.copy(EXAMPLE / "test_canne.py", folder)
    return run


def test_the_plug_in_passes_its_own_conformance_test(python):
    assert "1 passed" in python("-m", "pytest", "test_canne.py")


def test_the_command_line_plays_the_plug_ins_example(python):
    estoc = ("-c", "from estoc.cli import main; main()")
    python(*estoc, "example", "canne", "--output", "salle.yaml")
    result = json.loads(python(*estoc, "run", "salle.yaml", "--seed", "1", "--json"))
    fates = sorted((each["status"], each["gauges"]["touches"]) for each in result["fighters"].values())
    assert result["finished"]
    assert fates[0][0] == "active"
    assert fates[1] == ("out", 3)
    assert "touche l’Élève" in python(*estoc, "run", "salle.yaml", "--seed", "1", "--lang", "fr")


def test_the_guide_quotes_the_example_as_it_is():
    files = [EXAMPLE / name for name in ("estoc_canne/__init__.py", "test_canne.py", "pyproject.toml")]
    source = "".join(file.read_text("utf-8") for file in files)
    quotes = re.findall(
        r"```(?:python|toml)\n(.*?)```", (DOCS / "writing-a-ruleset.md").read_text("utf-8"), re.S
    )
    assert quotes
    for quote in quotes:
        assert any(textwrap.indent(quote, " " * depth) in source for depth in (0, 4, 8)), quote
