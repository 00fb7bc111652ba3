"""Where fighters fell in a balance check, as figures and as a drawing."""

from typing import NamedTuple

from estoc.engine.lineup import AnyState
from estoc.engine.map_spec import MapSpec, WallSpec, walls_of
from estoc.tactics.simulation import Tally
from estoc.terrain.grid import Grid, Point
from estoc.terrain.ground import Ground
from estoc.wire.requests.tactics import Fall, Falls

_COLOURS = 4


def described(ground: Ground) -> MapSpec:
    """With its doors as they stand."""
    return MapSpec.model_validate(ground.plan.form | {"walls": walls_of(ground)})


def falls_of(tally: Tally, state: AnyState) -> Falls | None:
    if state.ground is None:
        return None
    cells = [
        Fall(cell=cell, side=side, mean=count / tally.runs)
        for (cell, side), count in sorted(tally.falls.items())
    ]
    starts = {each.id: each.at for each in (*state.active(), *state.arrivals) if each.at}
    return Falls(map=described(state.ground), starts=starts, cells=cells)


class Spot(NamedTuple):
    centre: Point
    radius: float
    colour: int


class Drawing(NamedTuple):
    """In cells. A spot's area goes with the number who fell there."""

    size: Point
    walls: list[WallSpec]
    falls: list[Spot]
    starts: list[Spot]
    colours: dict[str, int]


def drawing(falls: Falls, sides: dict[str, str]) -> Drawing:
    """`sides` is by fighter."""
    spec = falls.map
    grid = Grid(*spec.size, spec.grid, spec.even)
    names = dict.fromkeys([*sides.values(), *(each.side for each in falls.cells)])
    colours = {side: index % _COLOURS for index, side in enumerate(names)}
    most = max([each.mean for each in falls.cells], default=1)
    spots = [
        Spot(grid.centre(each.cell), 0.6 * (each.mean / most) ** 0.5, colours[each.side])
        for each in sorted(falls.cells, key=lambda each: -each.mean)
    ]
    starts = [Spot(grid.centre(cell), 0.42, colours[sides[who]]) for who, cell in falls.starts.items()]
    x, y = grid.centre((grid.columns - 1, grid.rows - 1))
    return Drawing((x + 0.5, y + 0.5), spec.walls, spots, starts, colours)
