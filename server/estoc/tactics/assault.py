"""Shares out the places beside their foes among those of a side who attack on a map.

The nearest chooses first. He takes the free cell beside a foe that costs least: the way there, and more for
each friend who already has that foe. A place that is taken is no place, so the second to come to a door
looks for another way in. The plan rests on cells alone, so all of a side find the same, and it is cached.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from estoc.combat.space import covered
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

# Costs are in cells.
_CROWDING = 3.0
_NO_BLOW = 4.0
"""For a place that he must run to."""
_EMPTY_GUN = 4.0
_IN_THE_LINE = 2.5
_DETOUR = 3.0
"""A place that is this much further than the foe's nearest is reached by another way."""


class Attacker(NamedTuple):
    id: str
    at: Cell
    walk: float
    """In cells."""
    quarry: Cell | None = None
    """Where the foe stands whom he is told to attack."""


class Field(NamedTuple):
    """The fight as a side sees it."""

    ground: Ground
    foes: tuple[Cell, ...]
    friends: tuple[Cell, ...]
    attackers: tuple[Attacker, ...]
    """Those who have nobody to fight yet."""
    unloaded: frozenset[Cell] = frozenset()
    """Foes whose guns are empty."""
    shooters: tuple[Cell, ...] = ()
    """Friends whose line of fire is to be kept."""


class Place(NamedTuple):
    foe: Cell
    cell: Cell | None
    """None if there is no room for him."""
    cost: float
    goes_round: bool = False
    spreads: bool = False
    """Another foe is nearer."""


@lru_cache(maxsize=4096)
def places(field: Field) -> dict[str, Place]:
    """By attacker. One from whom no way leads to a foe has none."""
    ways, distance = field.ground.ways, field.ground.plan.grid.distance
    taken, found = {*field.foes, *field.friends}, {}
    crowd = {foe: len(ways.beside(foe).intersection(field.friends)) for foe in field.foes}
    for attacker in sorted(
        field.attackers, key=lambda each: min(distance(each.at, foe) for foe in field.foes)
    ):
        foes = [foe for foe in field.foes if ways.region(foe) == ways.region(attacker.at)]
        if not foes:
            continue
        named = [attacker.quarry] if attacker.quarry in foes else []
        nearest = min(named or foes, key=lambda foe: distance(attacker.at, foe))
        place = _best_place(field, attacker, named or foes, taken, crowd)
        if place is None or place.cell is None:
            found[attacker.id] = Place(nearest, None, math.inf)
            continue
        found[attacker.id] = place._replace(
            spreads=place.foe != nearest and crowd[nearest] > crowd[place.foe]
        )
        taken.add(place.cell)
        crowd[place.foe] += 1
    return found


def _best_place(
    field: Field, attacker: Attacker, foes: list[Cell], taken: set[Cell], crowd: dict[Cell, int]
) -> Place | None:
    ground, start, blocked = field.ground, attacker.at, frozenset(field.foes)
    ways, distance = ground.ways, ground.plan.grid.distance
    candidates = []
    for foe in foes:
        extra = _CROWDING * crowd[foe] - _EMPTY_GUN * (foe in field.unloaded)
        for cell in ways.steps(foe):
            if cell not in taken or cell == start:
                candidates.append((distance(start, cell) + extra, extra, cell, foe))
    best, least = None, math.inf
    # The straight line is a lower bound, so few ways need to be measured.
    for bound, extra, cell, foe in sorted(candidates):
        if bound >= least:
            break
        cost = way(ground, start, cell, blocked) + bool(ways.steps(foe)[cell].opens)
        screens = any(covered(ground, shooter, foe, frozenset([cell])) for shooter in field.shooters)
        if (score := cost + extra + _NO_BLOW * (cost > attacker.walk) + _IN_THE_LINE * screens) < least:
            best, least = Place(foe, cell, cost), score
    if best is None or best.cost <= _DETOUR:
        return best
    near = [cell for cell in ways.steps(best.foe) if distance(start, cell) < best.cost - _DETOUR]
    direct = (way(ground, start, cell, blocked) for cell in near if cell not in blocked)
    return best._replace(goes_round=any(cost < best.cost - _DETOUR for cost in direct))


@lru_cache(maxsize=16384)
def way(ground: Ground, start: Cell, end: Cell, blocked: frozenset[Cell] = frozenset()) -> float:
    """The cost of the shortest way. Ways are measured from `start`, whose one field serves every end."""
    ways = ground.ways
    if start == end:
        return 0
    step = ways.steps(start).get(end)
    return step.cost if step and step.cost < 2 else ways.cost(end, frozenset([start]), blocked)
