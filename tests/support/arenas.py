"""Fights of every game for the tests and benchmarks of pilots: mirror duels, and four against six."""

from random import Random

from estoc.engine import GM
from estoc.engine.chance import Seeds
from estoc.engine.run import Run
from estoc.opening import open_encounter
from estoc.tactics.pilots import with_effort
from estoc.wire.encounter import EncounterSpec

DUELLIST = {
    "gant-epee": {
        "agilite": 5,
        "escrime": 5,
        "endurance": 5,
        "bravoure": 5,
        "bagarre": 3,
        "pv": 25,
        "armes": ["rapiere"],
    },
    "te-deum": {"adresse": "d8", "escrime": 4, "esquive": 3, "bagarre": 2, "armes": ["rapiere", "dague"]},
    "solomon-kane": {"attaque": 8, "defense": 7, "adresse": 7, "endurance": 8, "destin": 1, "pistolets": 1},
    "flamberge": {"sabre": 4, "bagarre": 3, "acrobatie": 3, "resistance": 3, "armes": ["sabre"]},
    "lames-du-cardinal": {
        "persuasion": 6,
        "tenacite": 5,
        "feintes": ["arguments_frappants", "replique_cinglante"],
    },
}
GUARD = {
    "gant-epee": {"agilite": 4, "endurance": 4, "bravoure": 4, "escrime": 3, "bagarre": 2, "armes": ["epee"]},
    "te-deum": {"adresse": "d6", "complexion": "d6", "escrime": 3, "esquive": 1, "armes": ["forte_epee"]},
    "solomon-kane": {"attaque": 7, "defense": 6, "endurance": 6},
    "flamberge": {"sabre": 3, "resistance": 2, "armes": ["sabre"]},
    "lames-du-cardinal": {"attaques": 3, "defenses": 2, "tenacite": 3},
}
GAMES = list(DUELLIST)


def duel(game, first=None, second=None):
    """`a` against `b`, with one sheet. `first` and `second` add to their descriptions."""
    return {
        "ruleset": game,
        "fighters": [
            {"id": key, "side": key, "sheet": DUELLIST[game], **(more or {})}
            for key, more in (("a", first), ("b", second))
        ],
    }


def brawl(game, pilot="plain"):
    heroes = {"id": "hero", "side": "heroes", "count": 4, "hero": True, "sheet": DUELLIST[game]}
    guards = {"id": "guard", "side": "guards", "count": 6, "pilot": pilot, "sheet": GUARD[game]}
    return {"ruleset": game, "fighters": [heroes, guards]}


def opened(encounter):
    return open_encounter(EncounterSpec(**encounter))


def started(encounter, seed=1):
    return Run(*opened(encounter), Seeds.chosen(seed))


def questions(run, pilot="plain", seed=0, effort=0):
    """Play to the end, and yield each fighter just before that pilot answers for him."""
    rng = Random(seed)
    while prompt := run.prompt:
        for who in prompt.waiting:
            if who != GM:
                yield who
            run.answer(who, with_effort("plain" if who == GM else pilot, effort)(run, who, rng).answer)
