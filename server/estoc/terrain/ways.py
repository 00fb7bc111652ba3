"""Steps and shortest ways on a plan, for one state of its doors. Making one costs next to nothing."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np

from estoc.terrain.grid import Cell, distance_to_segment
from estoc.terrain.network import Distances, Doors, Network, Step
from estoc.terrain.walls import OPENING

Cells = frozenset[Cell]

_SAME = 1e-6
_NOWHERE: Cells = frozenset()
_NEAR = 250
"""The most cells that a search visits in Python. Past that, scipy's fixed costs are worth paying."""


class _Far(Exception):
    """A near search has given up."""


class Ways:
    def __init__(self, network: Network, opened: Doors, barred: Doors) -> None:
        """Doors that are neither `opened` nor `barred` are closed, and anybody can open them."""
        self._network, self._grid, self._opened, self._barred = network, network.grid, opened, barred
        self._regions = network.regions(barred)
        self.steps = lru_cache(maxsize=1024)(self._steps)
        self.beside = lru_cache(maxsize=256)(self._beside)
        self.region = lru_cache(maxsize=256)(self._region)
        self.regions = lru_cache(maxsize=2)(self._regions_of)
        self._way = lru_cache(maxsize=256)(self._shortest)

    def _steps(self, cell: Cell) -> Mapping[Cell, Step]:
        """Where one step leads."""
        steps = self._network.steps(cell)
        if cell not in self._network.by_a_door:
            return steps
        return {
            end: self._through(step) if step.doorway else step
            for end, step in steps.items()
            if self._barred.isdisjoint(step.opens)
        }

    def _through(self, step: Step) -> Step:
        closed = tuple([door for door in step.opens if door not in self._opened])
        return Step(step.cost + OPENING * bool(closed), closed, doorway=True)

    def _beside(self, cell: Cell) -> Cells:
        """The cells that a blade reaches: one step away, with no closed door between."""
        return frozenset([end for end, step in self.steps(cell).items() if not step.opens])

    def _region(self, cell: Cell) -> int:
        """A number shared by all the cells between which there is a way."""
        return int(self._regions.item(self._grid.number(cell)))

    def _regions_of(self, cells: Cells) -> frozenset[int]:
        return frozenset(self._regions[[self._grid.number(cell) for cell in cells]].tolist())

    def cost(self, start: Cell, goals: Cells, blocked: Cells = _NOWHERE) -> float:
        """Of the shortest way to the nearest goal. It is infinite if there is none."""
        return self._way(start, goals, blocked)[0]

    def path(self, start: Cell, goals: Cells, blocked: Cells = _NOWHERE) -> list[Cell] | None:
        """The shortest way to the nearest goal, less `start`. Among equals, a straight one."""
        cost, path = self._way(start, goals, blocked)
        return list(path) if cost < math.inf else None

    def within(self, start: Cell, budget: float, blocked: Cells = _NOWHERE) -> dict[Cell, float]:
        """The cost of each cell that he can get to, the nearest first."""
        field = self._distances(frozenset([start]), blocked, budget + _SAME)
        numbers = np.flatnonzero(np.isfinite(field))
        numbers = numbers[np.argsort(field[numbers].round(6), kind="stable")]
        costs = zip(map(self._grid.cell, numbers.tolist()), field[numbers].tolist(), strict=True)
        return {cell: cost for cell, cost in costs if cell not in blocked}

    def _shortest(self, start: Cell, goals: Cells, blocked: Cells) -> tuple[float, list[Cell]]:
        """Ties are settled here, not by a library's order of search, so that one seed gives one fight."""
        if not (goals := goals - blocked):
            return math.inf, []
        distance = self._grid.distance
        nearest = min([(distance(start, goal), goal) for goal in goals])[1]
        try:
            return self._near_way(start, goals, blocked, nearest)
        except _Far:
            return self._far_way(start, goals, blocked, nearest)

    def _near_way(self, start: Cell, goals: Cells, blocked: Cells, nearest: Cell) -> tuple[float, list[Cell]]:
        """A*, from the goals back to `start`. Most ways are a few cells long, whatever the map's size."""
        estimate, steps = self._estimator(start, nearest), self.steps
        costs, onward = dict.fromkeys(goals, 0.0), dict[Cell, Cell]()
        queue = [(*estimate(goal, 0), goal, 0.0) for goal in goals]
        heapify(queue)
        for _ in range(_NEAR):
            if not queue:
                return math.inf, []
            _, _, here, cost = heappop(queue)
            if here == start:
                path = []
                while here in onward:
                    path.append(here := onward[here])
                return cost, path
            if cost == costs[here]:
                for end, step in steps(here).items():
                    further = cost + step.cost
                    if further + _SAME < costs.get(end, math.inf) and end not in blocked:
                        costs[end], onward[end] = further, here
                        heappush(queue, (*estimate(end, further), end, further))
        raise _Far

    def _estimator(self, start: Cell, goal: Cell) -> Callable[[Cell, float], tuple[float, float]]:
        """For a cell reached at some cost: the least that the whole way can cost, and a rank among equals."""
        centre, open_way, discount = self._grid.centre, self._grid.open_way, self._network.geometry.shortcut
        (x0, y0), (x1, y1) = centre(start), centre(goal)
        length = math.hypot(x1 - x0, y1 - y0) or 1
        across_x, across_y = (y1 - y0) / length, (x0 - x1) / length

        def estimate(cell: Cell, cost: float) -> tuple[float, float]:
            x, y = centre(cell)
            left = open_way(x - x0, y - y0) * discount
            return (cost + left + _SAME / 2) // _SAME, left + 2 * abs(
                (x - x0) * across_x + (y - y0) * across_y
            )

        return estimate

    def _far_way(self, start: Cell, goals: Cells, blocked: Cells, nearest: Cell) -> tuple[float, list[Cell]]:
        grid = self._grid
        # Limits are powers of two, so that all who make for the same goals share a few fields.
        for limit in (2.0 ** math.ceil(math.log2(1.5 * grid.distance(start, nearest) + 16)), math.inf):
            field = self._distances(goals, blocked, limit)
            if (cost := field.item(grid.number(start))) < math.inf:
                break
        else:
            return math.inf, []
        line, path, here, left = (grid.centre(start), grid.centre(nearest)), [], start, cost
        while left > 0:
            onward = [
                end
                for end, step in self.steps(here).items()
                if abs(field.item(grid.number(end)) + step.cost - left) < _SAME and end not in blocked
            ]
            here = min(onward, key=lambda end: round(distance_to_segment(grid.centre(end), *line), 6))
            left = field.item(grid.number(here))
            path.append(here)
        return cost, path

    def _distances(self, sources: Cells, blocked: Cells, limit: float) -> Distances:
        return self._network.distances(self._opened, self._barred, sources, blocked, limit)
