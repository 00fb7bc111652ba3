import importlib
import shutil
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from estoc import rulesets

PACKAGE = Path(__file__).parents[2] / "docs" / "example-ruleset" / "estoc_canne"


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """The class of the guide's game, as if installed, from a copy in `tmp_path` that a test may spoil."""
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name)
    monkeypatch.syspath_prepend(tmp_path)
    kind = importlib.import_module(PACKAGE.name).Canne
    _forget_the_games()
    rulesets._entry_points()[kind.id] = EntryPoint(kind.id, f"{PACKAGE.name}:Canne", "estoc.rulesets")
    assert kind.id in rulesets.installed()
    yield kind
    del sys.modules[PACKAGE.name]
    _forget_the_games()


def _forget_the_games():
    for name, function in vars(rulesets).items():
        # Catalogues are slow to read, and are kept by class, which is new each time.
        if hasattr(function, "cache_clear") and name not in ("_catalogue_of", "own_catalogues"):
            function.cache_clear()
