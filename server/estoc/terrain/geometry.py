"""A plan's walls, indexed, and the steps that they allow. It is built once, whatever the doors do."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from estoc.terrain.grid import Cell, Grid, Point
from estoc.terrain.walls import Wall

TOUCH = 0.01
"""A line this near a wall touches it. Walls drawn by hand seldom meet exactly, and rooms must not leak."""
_PIECE = 2.0
"""Walls are indexed in pieces no longer than this: a long diagonal's box would cover the whole map."""
_VAULT = 1.0
_DOOR_REACH = 2.5
"""How far from a door to look for the cells on its two sides."""
_NARROW = 2.0
_BATCH = 1000

Numbers = NDArray[np.intp]


class Geometry:
    """Cells are known by their numbers. Step `i` goes from `origin[i]` to `end[i]`, sorted by origin."""

    def __init__(self, grid: Grid, walls: Sequence[Wall]) -> None:
        self.grid, self.walls = grid, walls
        self._centres = np.fromiter(map(grid.centre, grid.cells()), dtype=(float, 2))
        self._kinds = np.array([wall.kind for wall in walls], dtype="U6")
        self._lines = _segments(np.fromiter((wall[:2] for wall in walls), dtype=(float, (2, 2))))
        pieces = _in_batches(partial(shapely.segmentize, max_segment_length=_PIECE), self._lines)
        points, owners = shapely.get_coordinates(pieces, return_index=True)
        joined = owners[:-1] == owners[1:]
        self._owner = owners[:-1][joined]
        self._tree = shapely.STRtree(_segments(np.stack([points[:-1][joined], points[1:][joined]], axis=1)))
        self.standable = np.ones(len(self._centres), dtype=bool)
        cells, under = self._touching(shapely.points, self._centres)
        self.standable[cells[self._kinds[under] != "low"]] = False
        self.doors: dict[int, list[int]] = {}
        """By step: the doors that it passes."""
        self._lay_steps()
        self.crossed = lru_cache(maxsize=8192)(self._crossed)
        self.is_narrow = lru_cache(maxsize=1024)(self._is_narrow)

    def _crossed(self, one: Cell, other: Cell) -> tuple[int, ...]:
        """The walls that the line between two centres touches."""
        return self._on(self.grid.centre(one), self.grid.centre(other))

    def crosses_near(self, wall: int, one: Cell, other: Cell) -> bool:
        """Whether the line between two centres meets that wall within one cell of the second."""
        start, end = np.array(self.grid.centre(one)), np.array(self.grid.centre(other))
        last_cell = end + (start - end) / max(1.0, self.grid.distance(one, other))
        return wall in self._on(tuple(last_cell), tuple(end))

    def nearest(self, cell: Cell, within: float, wanted: Callable[[int], bool]) -> int | None:
        """The nearest of the walls that are wanted."""
        centre = shapely.Point(self.grid.centre(cell))
        near = [wall for wall in self._around(centre, within) if wanted(wall)]
        return min(near, key=lambda wall: centre.distance(self._lines[wall]), default=None)

    def standable_near(self, cell: Cell, count: int) -> list[Cell]:
        """The nearest cells where one can stand, through walls if need be."""
        distances = np.hypot(*(self._centres - self.grid.centre(cell)).T)
        order = np.argsort(distances, kind="stable")
        return [self.grid.cell(number) for number in order[self.standable[order]][:count].tolist()]

    def _is_narrow(self, cell: Cell) -> bool:
        """Whether two walls face each other across the cell, less than two cells apart."""
        here = np.array(self.grid.centre(cell))
        centre = shapely.Point(here)
        for wall in self._around(centre, _NARROW / 2):
            away = here - shapely.get_coordinates(shapely.shortest_line(self._lines[wall], centre))[0]
            gap = float(np.hypot(*away))
            if self.walls[wall].kind != "low" and gap > 0:
                opposite = here + away / gap * (_NARROW - gap - 2 * TOUCH)
                if any(self.walls[each].kind != "low" for each in self._on(tuple(here), tuple(opposite))):
                    return True
        return False

    def _lay_steps(self) -> None:
        one, other = self._neighbours()
        steps, walls = self._touching(shapely.linestrings, self._centres[np.stack([one, other], axis=1)])
        kinds = self._kinds[walls]
        free = self.standable[one] & self.standable[other]
        free[steps[(kinds == "wall") | (kinds == "window")]] = False
        cost = np.hypot(*(self._centres[one] - self._centres[other]).T)
        cost[np.unique(steps[kinds == "low"])] += _VAULT
        doors: dict[tuple[int, int], list[int]] = defaultdict(list)
        passing = (kinds == "door") & free[steps]
        for step, door in sorted(set(zip(steps[passing].tolist(), walls[passing].tolist(), strict=True))):
            doors[int(one[step]), int(other[step])].append(door)
        own_steps = self._steps_for_doors(doors)
        pairs = np.concatenate([np.stack([one, other], axis=1)[free], np.reshape([*own_steps], (-1, 2))])
        both_ways = np.concatenate([pairs, pairs[:, ::-1]]).astype(np.int32)
        order = np.lexsort(both_ways.T[::-1])
        self.origin, self.end = np.ascontiguousarray(both_ways[order].T)
        self.cost = np.tile(np.concatenate([cost[free], [*own_steps.values()]]), 2)[order]
        self.first_step = np.searchsorted(self.origin, np.arange(len(self._centres) + 1)).astype(np.int32)
        for pair, passed in doors.items():
            for origin, end in (pair, pair[::-1]):
                first, last = self.first_step[origin : origin + 2]
                self.doors[int(first + np.searchsorted(self.end[first:last], end))] = passed
        passing_doors = [(step, door) for step, passed in self.doors.items() for door in passed]
        self.door_steps = np.array(passing_doors, dtype=np.intp).reshape(-1, 2).T
        """The same as `doors`: a row of steps, and a row of doors."""
        offsets = [(self._centres[one] - self._centres[other]).tolist() for one, other in own_steps]
        self.shortcut = min([math.hypot(*each) / self.grid.open_way(*each) for each in offsets], default=1.0)
        """No way is shorter than this share of the one over open ground: a door's own step may cut it."""

    def _neighbours(self) -> tuple[Numbers, Numbers]:
        """Each pair of neighbours once, the lower number first."""
        grid = self.grid
        rows, columns = np.divmod(np.arange(len(self._centres)), grid.columns)
        pairs = []
        for right, down in ((1, 0), (-1, 1), (0, 1), (1, 1)):
            on_map = (columns + right >= 0) & (columns + right < grid.columns) & (rows + down < grid.rows)
            one = np.flatnonzero(on_map)
            pairs.append(np.stack([one, one + down * grid.columns + right]))
        one, other = np.concatenate(pairs, axis=1)
        touch = np.hypot(*(self._centres[one] - self._centres[other]).T) < 1.5
        return one[touch], other[touch]

    def _steps_for_doors(self, doors: dict[tuple[int, int], list[int]]) -> dict[tuple[int, int], float]:
        """A step, with its length, for each door that none passes. It joins the nearest cell on each side."""
        passed = {door for each in doors.values() for door in each}
        missing = [door for door in np.flatnonzero(self._kinds == "door").tolist() if door not in passed]
        if not missing:
            return {}
        cells, steps = shapely.STRtree(_in_batches(shapely.points, self._centres)), {}
        for door in missing:
            start, end = np.array(self.walls[door][:2])
            middle, across = (start + end) / 2, np.array([start[1] - end[1], end[0] - start[0]])
            across *= 3 * TOUCH / np.hypot(*across)
            near = np.sort(cells.query(shapely.Point(middle), "dwithin", _DOOR_REACH))
            sides = [self._facing(middle + side * across, near[self.standable[near]]) for side in (1, -1)]
            between = self._on(tuple(middle + across), tuple(middle - across))
            walled_up = any(self.walls[each].kind in ("wall", "window") for each in between)
            if sides[0] is not None and sides[1] is not None and sides[0] != sides[1] and not walled_up:
                pair = (min(sides[0], sides[1]), max(sides[0], sides[1]))
                if pair in steps or not self._is_step(pair):
                    steps[pair] = float(np.hypot(*(self._centres[pair[0]] - self._centres[pair[1]])))
                    doors[pair].append(door)
        return steps

    def _is_step(self, pair: tuple[int, int]) -> bool:
        one, other = map(self.grid.cell, pair)
        kinds = {self.walls[wall].kind for wall in self._crossed(one, other)}
        return self.grid.are_neighbours(one, other) and kinds.isdisjoint(("wall", "window"))

    def _facing(self, threshold: NDArray[Any], cells: Numbers) -> int | None:
        """The nearest of these cells from which a straight walk leads to that point."""
        by_distance = cells[np.argsort(np.hypot(*(self._centres[cells] - threshold).T), kind="stable")]
        for cell in by_distance.tolist():
            in_the_way = self._on(tuple(self._centres[cell]), tuple(threshold))
            if all(self.walls[wall].kind == "low" for wall in in_the_way):
                return int(cell)
        return None

    def _on(self, start: Point, end: Point) -> tuple[int, ...]:
        return self._around(shapely.linestrings([start, end]), TOUCH)

    def _around(self, shape: Any, within: float) -> tuple[int, ...]:
        return tuple(sorted(set(self._owner[self._tree.query(shape, "dwithin", within)].tolist())))

    def _touching(self, make: Callable[[Any], Any], given: NDArray[Any]) -> tuple[Numbers, Numbers]:
        """Pairs of an item's index and a wall that its shape touches. Few shapes exist at once."""
        found = [np.empty((2, 0), dtype=np.intp)]
        for first in range(0, len(given), _BATCH):
            found.append(self._tree.query(make(given[first : first + _BATCH]), "dwithin", TOUCH))
            found[-1][0] += first
        shape, piece = np.concatenate(found, axis=1)
        return shape, self._owner[piece]


def _segments(ends: NDArray[Any]) -> NDArray[Any]:
    return _in_batches(shapely.linestrings, ends)


def _in_batches(make: Callable[[Any], Any], given: NDArray[Any]) -> NDArray[Any]:
    """One shape for each item. A single call on a large map would keep every other thread waiting."""
    batches = [make(given[first : first + _BATCH]) for first in range(0, len(given), _BATCH)]
    return np.concatenate([np.empty(0, dtype=object), *batches])
