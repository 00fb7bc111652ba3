"""Every installed game passes the conformance suite. For a longer search, set ESTOC_FIGHTS and ESTOC_SEED."""

import os
from importlib.metadata import entry_points

import pytest

from estoc.conformance import check

FIGHTS = int(os.environ.get("ESTOC_FIGHTS", "6"))
SEED = int(os.environ.get("ESTOC_SEED", "0"))


@pytest.mark.parametrize("game", entry_points(group="estoc.rulesets"), ids=lambda game: game.name)
def test_the_game_conforms(game):
    faults = check(game.load(), fights=FIGHTS, seed=SEED)
    assert not faults, "\n\n".join(map(str, faults))
