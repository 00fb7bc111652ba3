"""A map as a file or a client describes it."""

import math
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, StringConstraints

from estoc.engine.refusal import Refusal, within
from estoc.engine.text import map_text
from estoc.terrain.grid import Cell, GridKind
from estoc.terrain.ground import Ground
from estoc.terrain.plan import plan_of
from estoc.terrain.walls import DoorState, WallKind

MAX_SIDE = 500
MAX_CELLS = 62_500
MAX_WALLS = 20_000
MAX_WALL_LENGTH = 100_000
"""Of all the walls together, in cells."""

Coordinate = Annotated[float, Field(ge=-10 * MAX_SIDE, le=10 * MAX_SIDE)]
Reference = Annotated[str, StringConstraints(max_length=200)]


class WallSpec(BaseModel):
    """Its ends are in cells from the top left corner, and may be decimals."""

    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True, defer_build=True)

    start: tuple[Coordinate, Coordinate] = Field(alias="from")
    end: tuple[Coordinate, Coordinate] = Field(alias="to")
    kind: WallKind = "wall"
    open: bool = False
    locked: bool = False
    secret: bool = Field(default=False, description="To players it is a wall, until it opens.")
    id: Reference | None = Field(default=None, description="A door's id on the tabletop.")

    def model_post_init(self, _context: Any) -> None:
        """Running any Python here lets other threads have their turn while thousands of walls are read."""

    @property
    def state(self) -> DoorState:
        return "open" if self.open else "secret" if self.secret else "locked" if self.locked else "closed"


class MapSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    size: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1)]] = Field(
        description="Columns, rows."
    )
    cell: float = Field(default=1.5, ge=0.25, le=10, description="In metres.")
    grid: GridKind = "square"
    even: bool = Field(default=False, description="For hexes: Foundry's even grid, in place of its odd one.")
    walls: list[WallSpec] = Field(default=[], max_length=MAX_WALLS)
    exits: list[Cell] | None = Field(
        default=None, max_length=4 * MAX_SIDE, description="Where a fugitive is gone. By default, the edge."
    )
    picture: Reference | None = Field(default=None, description="The id of a picture that covers the map.")
    scene: Reference | None = Field(default=None, description="The tabletop's scene that it stands for.")

    _ground: Ground | None = PrivateAttr(default=None)

    def ground(self) -> Ground:
        """The map, checked and prepared. That may take seconds, so a server first calls it in a thread."""
        if self._ground is None:
            self._check()
            form = self.model_dump(exclude={"walls"}) | {"walls": [_wall_form(wall) for wall in self.walls]}
            doors = {index: wall.state for index, wall in enumerate(self.walls) if wall.kind == "door"}
            ground = Ground(plan_of(orjson.dumps(form, option=orjson.OPT_SORT_KEYS))).with_doors(doors)
            for index, cell in enumerate(self.exits or ()):
                with within("exits", index):
                    check_cell(ground, cell)
            ground.prepare()
            self._ground = ground
        return self._ground

    def _check(self) -> None:
        columns, rows = self.size
        if max(self.size) > MAX_SIDE or columns * rows > MAX_CELLS:
            text = map_text("error.too_large", columns=columns, rows=rows, cells=MAX_CELLS, side=MAX_SIDE)
            raise Refusal("limit", text, ("size",))
        for index, wall in enumerate(self.walls):
            if wall.start == wall.end:
                raise Refusal("invalid", map_text("error.no_length"), ("walls", index))
            if wall.kind != "door" and wall.state != "closed":
                raise Refusal("invalid", map_text("error.not_a_door"), ("walls", index))
            if wall.open and wall.locked:
                raise Refusal("invalid", map_text("error.open_and_locked"), ("walls", index))
        if sum(math.dist(wall.start, wall.end) for wall in self.walls) > MAX_WALL_LENGTH:
            raise Refusal("limit", map_text("error.walls_too_long", limit=MAX_WALL_LENGTH), ("walls",))


def walls_of(ground: Ground) -> list[WallSpec]:
    """Its walls as they would be described, with the doors as they stand."""
    doors = {door: ground.door(door) for door in ground.plan.doors}
    flags = {door: {state: True} for door, state in doors.items() if state != "closed"}
    forms = enumerate(ground.plan.form["walls"])
    return [WallSpec.model_validate(form | flags.get(index, {})) for index, form in forms]


def check_cell(ground: Ground, cell: Cell) -> None:
    """Refuse a cell where nobody can stand."""
    grid = ground.plan.grid
    if not grid.holds(cell):
        last = cell_name((grid.columns - 1, grid.rows - 1))
        raise Refusal("invalid", map_text("error.off_the_map", cell=cell_name(cell), last=last))
    if not ground.can_stand(cell):
        raise Refusal("invalid", map_text("error.in_a_wall", cell=cell_name(cell)))


def cell_name(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def _wall_form(wall: WallSpec) -> dict[str, Any]:
    form: dict[str, Any] = {"from": wall.start, "to": wall.end, "kind": wall.kind}
    return form | {"id": wall.id} if wall.id and wall.kind == "door" else form
