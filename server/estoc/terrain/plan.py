"""What is drawn on a map. A plan never changes, and all the states of a fight share it."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import orjson

from estoc.terrain.grid import Cell, Grid
from estoc.terrain.walls import Wall

if TYPE_CHECKING:
    from estoc.terrain.geometry import Geometry
    from estoc.terrain.network import Network
    from estoc.terrain.ways import Ways

Json = dict[str, Any]


class Plan:
    """Built by `plan_of`, from the JSON in which it is stored and sent. Doors' states are not in it."""

    def __init__(self, encoded: bytes) -> None:
        self.encoded = encoded
        self.key = hashlib.sha256(encoded).hexdigest()[:24]
        self.form: Json = orjson.loads(encoded)
        form = self.form
        self.grid = Grid(form["size"][0], form["size"][1], form["grid"], form["even"])
        self.cell: float = form["cell"]
        """In metres."""
        self.walls = [Wall(tuple(each["from"]), tuple(each["to"]), each["kind"]) for each in form["walls"]]
        self.doors = [index for index, wall in enumerate(self.walls) if wall.kind == "door"]
        exits = self.grid.edge() if form["exits"] is None else form["exits"]
        self.exits: frozenset[Cell] = frozenset([(column, row) for column, row in exits])
        self.ways = lru_cache(maxsize=32)(self._ways)
        self.form_hiding = lru_cache(maxsize=2)(self._form_hiding)
        self._network: Network | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plan) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[Callable[[bytes], "Plan"], tuple[bytes]]:
        """A worker process is sent the JSON alone, and keeps what it has prepared from it."""
        return plan_of, (self.encoded,)

    @property
    def geometry(self) -> "Geometry":
        return self._prepared().geometry

    def _prepared(self) -> "Network":
        """The first call may take seconds: a server makes it in a thread, through `Ground.prepare`."""
        if self._network is None:
            from estoc.terrain.geometry import Geometry
            from estoc.terrain.network import Network

            self._network = Network(Geometry(self.grid, self.walls))
        return self._network

    def _ways(self, opened: frozenset[int], barred: frozenset[int]) -> "Ways":
        from estoc.terrain.ways import Ways

        return Ways(self._prepared(), opened, barred)

    def _form_hiding(self, secret: frozenset[int]) -> Json:
        """The form in which those doors are walls."""
        if not secret:
            return self.form
        walls = list(self.form["walls"])
        for door in secret:
            walls[door] = {"from": walls[door]["from"], "to": walls[door]["to"], "kind": "wall"}
        return self.form | {"walls": walls}


@lru_cache(maxsize=8)
def plan_of(encoded: bytes) -> Plan:
    return Plan(encoded)
