"""Mapped fights for the tests and benchmarks of pilots."""

from random import Random

from estoc.engine.map_spec import MapSpec
from tests.support.arenas import DUELLIST, GUARD, brawl
from tests.support.maps import field, two_rooms, wall
from tests.support.random_maps import free_cells, random_fighters, random_map

MAPPED = ("gant-epee", "te-deum", "solomon-kane", "flamberge")
COURTYARD = field(
    22,
    11,
    wall(11, 0, 11, 3),
    wall(11, 8, 11, 11),
    wall(6, 2, 6, 4, "low"),
    wall(16, 2, 16, 4, "low"),
)
"""Its two halves are alike."""
FENCER = {
    "gant-epee": DUELLIST["gant-epee"] | {"agilite": 7, "escrime": 6},
    "te-deum": DUELLIST["te-deum"] | {"adresse": "d12", "escrime": 6},
    "solomon-kane": DUELLIST["solomon-kane"] | {"attaque": 9, "defense": 9},
    "flamberge": DUELLIST["flamberge"] | {"sabre": 6},
}


def courtyard(game, west, east):
    """Three against three, with one sheet. `west` and `east` are their pilots."""
    fighters = [
        {"id": side, "side": side, "count": 3, "pilot": pilot, "sheet": DUELLIST[game]}
        | {"at": [[column, row] for row in (3, 5, 7)]}
        for side, pilot, column in (("west", west, 2), ("east", east, 19))
    ]
    return {"ruleset": game, "map": COURTYARD, "fighters": fighters}


def at_the_door(game, *, walls=True, guards=4):
    """One good fencer holds his cell: behind a doorway or, with no `walls`, in the open."""
    fighters = [
        {"id": "hero", "side": "hero", "sheet": FENCER[game], "at": [9, 4], "orders": {"hold": [9, 4]}},
        {"id": "guard", "side": "guards", "count": guards, "sheet": GUARD[game], "at": [13, 4]},
    ]
    return {"ruleset": game, "map": two_rooms(open=True) if walls else field(), "fighters": fighters}


def mapped_brawl(game):
    encounter = brawl(game)
    for fighters, cell in zip(encounter["fighters"], ([4, 5], [17, 5]), strict=True):
        fighters["at"] = cell
    return encounter | {"map": COURTYARD}


def random_fight(game, seed, *, size=16, fighters=6, ordered=False):
    """On a random map on which a way leads everywhere. If `ordered`, half of them have random orders."""
    rng = Random(seed)
    while True:
        drawn = random_map(rng, size, size)
        people = random_fighters(rng, game, drawn, fighters)
        ways = MapSpec.model_validate(drawn).ground().ways
        if len({ways.region(tuple(each["at"])) for each in people}) == 1:
            break
    for each in people if ordered else ():
        friend = rng.choice(
            [other for other in people if other["side"] == each["side"] and other is not each]
        )
        (cell,) = free_cells(rng, drawn, 1)
        orders = [
            "gang_up",
            {"hold": cell},
            {"guard": friend["id"]},
            "skirmish",
            "ambush",
            "flee",
            {"flee": cell},
        ]
        each["orders"] = rng.choice(orders) if rng.random() < 0.5 else None
    return {"ruleset": game, "map": drawn, "fighters": people}
