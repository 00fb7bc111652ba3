"""A plan's steps as a graph, with all that can be kept from one state of its doors to the next."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from estoc.terrain.geometry import Geometry
from estoc.terrain.grid import Cell
from estoc.terrain.walls import OPENING

Doors = frozenset[int]
Distances = NDArray[np.float64]
"""By a cell's number."""


class Step(NamedTuple):
    cost: float
    opens: tuple[int, ...] = ()
    """The closed doors that it opens."""
    doorway: bool = False


class Network:
    def __init__(self, geometry: Geometry) -> None:
        self.geometry, self.grid = geometry, geometry.grid
        by_a_door = list(geometry.doors)
        self.by_a_door = frozenset(map(self.grid.cell, geometry.origin[by_a_door].tolist()))
        """The cells from which a step passes a door."""
        self._plain_step = cache(Step)
        self.steps = lru_cache(maxsize=8192)(self._steps)
        self.regions = lru_cache(maxsize=4)(self._regions)
        self.distances = lru_cache(maxsize=32)(self._distances)
        self._costs = lru_cache(maxsize=2)(self._costs_with)

    def _steps(self, cell: Cell) -> Mapping[Cell, Step]:
        """Where one step leads. Each lists all its doors under `opens`, and its cost leaves them out."""
        geometry, number = self.geometry, self.grid.number(cell)
        first, last = geometry.first_step[number : number + 2].tolist()
        ends, costs = (
            map(self.grid.cell, geometry.end[first:last].tolist()),
            geometry.cost[first:last].tolist(),
        )
        steps = list(map(self._plain_step, costs))
        if cell in self.by_a_door:
            for index, cost in enumerate(costs):
                if doors := geometry.doors.get(first + index):
                    steps[index] = Step(cost, tuple(doors), doorway=True)
        return dict(zip(ends, steps, strict=True))

    def _regions(self, barred: Doors) -> NDArray[np.int32]:
        """By a cell's number: a number shared by all the cells between which there is a way."""
        passable = self._graph(np.isfinite(self._costs(frozenset(), barred)).astype(float)).copy()
        passable.eliminate_zeros()
        regions: NDArray[np.int32] = connected_components(passable, connection="strong")[1]
        return regions

    def _distances(
        self, opened: Doors, barred: Doors, sources: frozenset[Cell], blocked: frozenset[Cell], limit: float
    ) -> Distances:
        """From the nearest source. They are infinite past the limit, and no step leaves a blocked cell."""
        cost, first = self._costs(opened, barred), self.geometry.first_step
        cost = cost.copy() if blocked else cost
        for number in map(self.grid.number, blocked):
            cost[first[number] : first[number + 1]] = math.inf
        numbers = [self.grid.number(cell) for cell in sources if cell not in blocked]
        if not numbers:
            return np.full(len(first) - 1, math.inf)
        field: Distances = dijkstra(self._graph(cost), indices=numbers, min_only=True, limit=limit)
        return field

    def _costs_with(self, opened: Doors, barred: Doors) -> NDArray[np.float64]:
        steps, doors = self.geometry.door_steps
        cost: NDArray[np.float64] = self.geometry.cost.copy()
        # A step that passes two closed doors is listed twice, and is still added to once.
        cost[steps[~np.isin(doors, list(opened))]] += OPENING
        cost[steps[np.isin(doors, list(barred))]] = math.inf
        return cost

    def _graph(self, weights: NDArray[np.float64]) -> csr_array:
        geometry, cells = self.geometry, len(self.geometry.standable)
        return csr_array((weights, geometry.end, geometry.first_step), shape=(cells, cells))
