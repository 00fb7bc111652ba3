"""One suite for every game. In a plug-in's own tests: `assert check(MyGame) == []`.

`check` and `Fault` are public. The modules behind them are not.
"""

from collections import Counter
from random import Random

from estoc.conformance.agreement import check_agreement
from estoc.conformance.faults import Fault, noting
from estoc.conformance.game import Game
from estoc.conformance.maps import on_a_map
from estoc.conformance.package import check_package
from estoc.conformance.trial import Trial
from estoc.conformance.variations import varied
from estoc.engine.lineup import Rules

__all__ = ["Fault", "check"]


def check(ruleset: type[Rules], *, fights: int = 12, seed: int = 0) -> list[Fault]:
    """The faults of an installed game, each told once.

    It reads the game's files, plays each example as it is, then plays `fights` varied ones, in which a GM
    interferes, and as many duels. If the game states its paces, one fight in three is on a map.
    One seed, one set of fights.
    """
    faults: list[Fault] = []
    game = Game(ruleset)
    check_package(game, faults)
    if any(fault.kind == "files" for fault in faults):
        return faults
    tried: Counter[str] = Counter()
    examples = list(game.examples.items())
    for name, example in examples:
        with noting(faults, f"example {name}"):
            Trial(game, example, Random(f"{seed}/{name}"), tried).play(unruly_inputs=0)
    for number in range(fights):
        name, example = examples[number % len(examples)]
        rng = Random(f"{seed}/{number}")
        with noting(faults, f"fight {number} of seed {seed}, after example {name}"):
            spec = varied(game, example, rng)
            spec = on_a_map(game.rules, spec, rng) if number % 3 == 1 else spec
            Trial(game, spec, rng, tried).play(unruly_inputs=40)
        with noting(faults, f"duel {number} of seed {seed}, after example {name}"):
            check_agreement(game, example, Random(f"{seed}/duel/{number}"))
    return faults
