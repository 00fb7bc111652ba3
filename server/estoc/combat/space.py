"""What the map says of fighters: reach, sight, cover and room. Hidden fighters count for nothing in it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any

from estoc.combat.sharing import once_a_state
from estoc.combat.visibility import in_view, takes_part
from estoc.engine.fields import Field, Values
from estoc.engine.state import Fighter, State
from estoc.engine.text import map_text
from estoc.terrain.grid import Cell, distance_to_segment
from estoc.terrain.ground import Ground

AnyState = State[Any, Any]

COVER = Field("couvert", "flag", map_text("field.couvert"), hint=map_text("field.couvert.hint"), gm_only=True)

_BODY = 0.49
"""A fighter screens a line that passes this near the centre of his cell."""
_STRAIGHT = 1.16
"""At worst, the shortest steps across open ground are this much longer than the straight line."""


def cell_of(fighter: Fighter[Any]) -> Cell:
    assert fighter.at is not None, "an active fighter on a map has a cell"
    return fighter.at


def foes_beside(state: AnyState, fighter: Fighter[Any]) -> tuple[str, ...]:
    """Those on a neighbouring cell, with nothing between that stops a blade."""
    assert state.map is not None
    beside, side, everybody = state.map.ways.beside(cell_of(fighter)), fighter.side, state.fighters.values()
    return tuple(
        [each.id for each in everybody if each.at in beside and each.side != side and takes_part(each)]
    )


def foes_cells(state: AnyState, fighter: Fighter[Any]) -> frozenset[Cell]:
    """The cells that he knows he cannot cross."""
    return frozenset([cell_of(foe) for foe in state.opponents(fighter.id)])


def within_reach(ground: Ground, one: Cell, other: Cell, metres: float = 0) -> bool:
    if other in ground.ways.beside(one):
        return True
    return metres > 0 and ground.metres(one, other) <= metres + 1e-6 and ground.is_clear(one, other)


def cells_in_reach(ground: Ground, target: Cell, metres: float = 0) -> frozenset[Cell]:
    """Those from which a blow of that reach lands on the target."""
    beside = ground.ways.beside(target)
    if not metres:
        return beside
    # Lines of hexes are less than a cell apart.
    span = int(metres / ground.plan.cell * 1.2) + 1
    around = product(*[range(each - span, each + span + 1) for each in target])
    near = [(column, row) for column, row in around if (column, row) != target]
    return beside.union(
        [cell for cell in near if ground.can_stand(cell) and within_reach(ground, cell, target, metres)]
    )


def in_reach(state: AnyState, who: str, target: str, metres: float = 0) -> bool:
    """Whether a blow of his can land: on a neighbour, or up to so many metres. With no map it always can."""
    ground, fighters = state.ground, state.fighters
    return ground is None or within_reach(ground, cell_of(fighters[who]), cell_of(fighters[target]), metres)


def in_sight(state: AnyState, who: str, target: str) -> bool:
    """With no map, everybody is."""
    if (ground := state.ground) is None:
        return True
    one, other = cell_of(state.fighters[who]), cell_of(state.fighters[target])
    return ground.sees(one, other) or other in ground.ways.beside(one)


def unseen_by(state: AnyState, who: str, watcher: str) -> bool:
    """Whether the map lets him surprise the watcher: he is out of sight, or was hiding until this round."""
    fighter = state.fighters[who]
    hiding = not takes_part(fighter) or fighter.sprang == state.round
    return state.ground is not None and (hiding or not in_sight(state, watcher, who))


def has_cover(state: AnyState, shooter: str, target: str, params: Values | None = None) -> bool:
    """From a low wall or a body in the line, unless the GM says otherwise in the shot's parameters."""
    if params and COVER.id in params:
        return bool(params[COVER.id])
    if (ground := state.ground) is None:
        return False
    start, end = cell_of(state.fighters[shooter]), cell_of(state.fighters[target])
    return covered(ground, start, end, _bodies(None, state))


@once_a_state
def _bodies(_data: None, state: AnyState) -> frozenset[Cell]:
    return frozenset([cell_of(each) for each in in_view(state)])


@lru_cache(maxsize=1024)
def covered(ground: Ground, shooter: Cell, target: Cell, bodies: frozenset[Cell]) -> bool:
    centre = ground.plan.grid.centre
    line = centre(shooter), centre(target)
    others = [body for body in bodies if body not in (shooter, target)]
    screened = any(distance_to_segment(centre(body), *line) < _BODY for body in others)
    return screened or ground.low_wall_covers(shooter, target)


def paces_between(state: AnyState, one: str, other: str, pace_in_metres: float) -> float | None:
    """The range of a shot, if it is known. On a map, a neighbour is at one pace."""
    here, there, ground = state.fighters[one].at, state.fighters[other].at, state.ground
    if ground and here and there and ground.plan.grid.are_neighbours(here, there):
        return 1
    metres = state.distance(one, other)
    return None if metres is None else metres / pace_in_metres


def in_narrow_place(state: AnyState, fighter: Fighter[Any]) -> bool:
    """Whether he stands between two walls that are less than two cells apart."""
    ground = state.ground
    return ground is not None and fighter.at is not None and ground.plan.geometry.is_narrow(fighter.at)


def straight_run(state: AnyState, fighter: Fighter[Any], start: Cell) -> float:
    """The length in metres of his latest move, from `start`, if it was straight over open ground; else 0."""
    assert state.map is not None
    metres = state.map.metres(start, cell_of(fighter))
    is_straight = fighter.moved <= metres * _STRAIGHT + 0.01 and state.map.is_clear(start, cell_of(fighter))
    return metres if is_straight else 0


def cell_behind(state: AnyState, fighter: Fighter[Any], metres: float) -> Cell | None:
    """Where he would step back to: straight away from the foes beside him, if there is room."""
    assert state.map is not None
    start, grid = cell_of(fighter), state.map.plan.grid
    near = [cell_of(state.fighters[foe]) for foe in foes_beside(state, fighter)]

    def preference(cell: Cell) -> tuple[float, float]:
        away = min([grid.distance(cell, foe) for foe in near], default=0)
        return round(grid.distance(start, cell) - away, 6), -away

    return min(sorted(_cells_behind(state, fighter, metres)), key=preference, default=None)


def has_room_behind(state: AnyState, fighter: Fighter[Any], metres: float) -> bool:
    """Whether he could step so far back, out of all his foes' reach."""
    return any(_cells_behind(state, fighter, metres))


def _cells_behind(state: AnyState, fighter: Fighter[Any], metres: float) -> Iterator[Cell]:
    """The free cells that are about so far off and beside no foe, with no door to open."""
    assert state.map is not None
    ways, cells = state.map.ways, {cell_of(fighter)}
    sides = {each.at: each.side for each in state.fighters.values() if takes_part(each)}
    foes = [cell for cell, side in sides.items() if side != fighter.side]
    for _ in range(max(1, round(metres / state.map.plan.cell))):
        # A step that costs 2 or more opens a door, or vaults a low wall.
        cells = {end for cell in cells for end, step in ways.steps(cell).items() if step.cost < 2}
        cells.difference_update(sides)
    return (cell for cell in cells if ways.beside(cell).isdisjoint(foes))
