"""Steps and shortest ways on a plan, for one state of its doors."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from estoc.terrain.geometry import Geometry
from estoc.terrain.grid import Cell, distance_to_segment

OPENING = 1.0
"""What a closed door adds to a step."""
_SAME = 1e-6
_NOWHERE: frozenset[Cell] = frozenset()


class Step(NamedTuple):
    cost: float
    opens: tuple[int, ...] = ()
    """The closed doors that it opens."""
    doorway: bool = False


class Ways:
    def __init__(self, geometry: Geometry, opened: Collection[int], barred: Collection[int]) -> None:
        """Doors that are neither `opened` nor `barred` are closed, and anybody can open them."""
        self._geometry, self._grid, self._opened = geometry, geometry.grid, opened
        self._cost = cost = geometry.cost.copy()
        for step, doors in geometry.doors.items():
            if any(door in barred for door in doors):
                cost[step] = math.inf
            elif any(door not in opened for door in doors):
                cost[step] += OPENING
        passable = self._graph(np.isfinite(cost).astype(float)).copy()
        passable.eliminate_zeros()
        self._regions = connected_components(passable, connection="strong")[1]
        self.steps = lru_cache(maxsize=4096)(self._steps)
        self.beside = lru_cache(maxsize=4096)(self._beside)
        self.region = lru_cache(maxsize=4096)(self._region)
        self.regions = lru_cache(maxsize=2)(self._regions_of)
        self._field = lru_cache(maxsize=32)(self._distances)

    def _steps(self, cell: Cell) -> Mapping[Cell, Step]:
        """Where one step leads."""
        geometry, number, steps = self._geometry, self._grid.number(cell), {}
        first, last = geometry.first_step[number : number + 2].tolist()
        ends, costs = geometry.end[first:last].tolist(), self._cost[first:last].tolist()
        for step, end, cost in zip(range(first, last), ends, costs, strict=True):
            if cost < math.inf:
                doors = geometry.doors.get(step, ())
                closed = tuple([door for door in doors if door not in self._opened])
                steps[self._grid.cell(end)] = Step(cost, closed, bool(doors))
        return steps

    def _beside(self, cell: Cell) -> frozenset[Cell]:
        """The cells that a blade reaches: one step away, with no closed door between."""
        return frozenset([end for end, step in self.steps(cell).items() if not step.opens])

    def _region(self, cell: Cell) -> int:
        """A number shared by all the cells between which there is a way."""
        return int(self._regions[self._grid.number(cell)])

    def _regions_of(self, cells: frozenset[Cell]) -> frozenset[int]:
        return frozenset(map(self._region, cells))

    def cost(self, start: Cell, goals: frozenset[Cell], blocked: frozenset[Cell] = _NOWHERE) -> float:
        """Of the shortest way to the nearest goal. It is infinite if there is none."""
        return float(self._reaching(start, goals, blocked)[self._grid.number(start)]) if goals else math.inf

    def path(
        self, start: Cell, goals: frozenset[Cell], blocked: frozenset[Cell] = _NOWHERE
    ) -> list[Cell] | None:
        """The shortest way to the nearest goal, less `start`. Among equals, the straightest."""
        if not goals:
            return None
        grid, field = self._grid, self._reaching(start, goals, blocked)
        left = field.item(grid.number(start))
        if left == math.inf:
            return None
        line = (
            grid.centre(start),
            grid.centre(min(goals, key=lambda goal: (grid.distance(start, goal), goal))),
        )
        path, here = [], start
        # Ties are settled here, not by the library's order of search, so that a seed always gives one fight.
        while left > 0:
            onward = [
                end
                for end, step in self.steps(here).items()
                if abs(field.item(grid.number(end)) + step.cost - left) < _SAME and end not in blocked
            ]
            here = min(onward, key=lambda end: round(distance_to_segment(grid.centre(end), *line), 6))
            left = field.item(grid.number(here))
            path.append(here)
        return path

    def within(self, start: Cell, budget: float, blocked: frozenset[Cell] = _NOWHERE) -> dict[Cell, float]:
        """The cost of each cell that he can get to, the nearest first."""
        field = self._field(frozenset([start]), blocked, budget + _SAME)
        numbers = np.flatnonzero(np.isfinite(field))
        numbers = numbers[np.argsort(field[numbers].round(6), kind="stable")]
        costs = zip(map(self._grid.cell, numbers.tolist()), field[numbers].tolist(), strict=True)
        return {cell: cost for cell, cost in costs if cell not in blocked}

    def _reaching(self, start: Cell, goals: frozenset[Cell], blocked: frozenset[Cell]) -> NDArray[np.float64]:
        """Distances from the goals, as far as `start`. A near search is tried first: maps may be large."""
        direct = min([self._grid.distance(start, goal) for goal in goals])
        # Limits are powers of two, so that all who make for the same goals share a few fields.
        limit = 2.0 ** math.ceil(math.log2(1.5 * direct + 8))
        while True:
            field = self._field(goals, blocked, limit)
            if limit == math.inf or field.item(self._grid.number(start)) < math.inf:
                return field
            limit = math.inf

    def _distances(
        self, sources: frozenset[Cell], blocked: frozenset[Cell], limit: float
    ) -> NDArray[np.float64]:
        cost, first = self._cost.copy() if blocked else self._cost, self._geometry.first_step
        for number in map(self._grid.number, blocked):
            cost[first[number] : first[number + 1]] = math.inf
        numbers = [self._grid.number(cell) for cell in sources if cell not in blocked]
        if not numbers:
            return np.full(len(first) - 1, math.inf)
        field: NDArray[np.float64] = dijkstra(self._graph(cost), indices=numbers, min_only=True, limit=limit)
        return field

    def _graph(self, weights: NDArray[np.float64]) -> csr_array:
        geometry, cells = self._geometry, len(self._geometry.standable)
        return csr_array((weights, geometry.end, geometry.first_step), shape=(cells, cells))
