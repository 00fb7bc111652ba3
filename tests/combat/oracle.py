"""The rules of space, worked out slowly from a map's description. It shares no code with the server."""

import heapq
import math
from functools import cache
from itertools import product

TOUCH = 0.01
DOOR_REACH = 2.5
"""No cell that a door's own step joins is further than this from the door."""


class Oracle:
    """`doors` gives each door's state, by its index."""

    def __init__(self, map):
        self.map, self.walls = map, map["walls"]
        self.touched = cache(self._touched)
        self.cells = [cell for cell in product(*[range(side) for side in map["size"]]) if self._is_free(cell)]
        self.steps = {cell: {} for cell in self.cells}
        """By its two cells, the walls that each step passes."""
        for one in self.cells:
            for other in product(range(one[0] - 1, one[0] + 2), range(one[1] - 1, one[1] + 2)):
                if other in self.steps and 0 < self.distance(one, other) < 1.5:
                    walls = self.between(one, other)
                    if not self.kinds(walls) & {"wall", "window"}:
                        self.steps[one][other] = walls
        passed = {wall for ends in self.steps.values() for walls in ends.values() for wall in walls}
        for door, wall in enumerate(self.walls):
            if wall["kind"] == "door" and door not in passed:
                self._give_a_step(door)

    def centre(self, cell):
        if self.map["grid"] == "square":
            return cell[0] + 0.5, cell[1] + 0.5
        along, line = cell if self.map["grid"] == "hex-rows" else cell[::-1]
        centre = along + (line + self.map["even"]) % 2 / 2, line * 3**0.5 / 2 + 3**-0.5
        return centre if self.map["grid"] == "hex-rows" else centre[::-1]

    def distance(self, one, other):
        return math.dist(self.centre(one), self.centre(other))

    def between(self, one, other):
        return self.touched(*sorted([self.centre(one), self.centre(other)]))

    def kinds(self, walls):
        return {self.walls[wall]["kind"] for wall in walls}

    def cost(self, one, other, doors):
        """Of one step, in cells. It is infinite if there is no such step."""
        walls = self.steps[one].get(other)
        states = {doors[wall] for wall in walls or () if wall in doors}
        if walls is None or states & {"locked", "secret"}:
            return math.inf
        return self.distance(one, other) + ("closed" in states) + ("low" in self.kinds(walls))

    def reaches(self, one, other, doors, cells=0):
        """Whether a blade does: over one step, or straight up to so many cells."""
        near = self.between(one, other) if self.distance(one, other) <= cells + 1e-6 else None
        walls = self.steps[one].get(other, near)
        return walls is not None and self._shut(walls, doors) <= {"low"}

    def sees(self, one, other, doors):
        clear = self._shut(self.between(one, other), doors) <= {"low", "window"}
        return clear or self.reaches(one, other, doors)

    def costs_from(self, start, doors, blocked=()):
        """Of the shortest way to each cell."""
        costs, queue = {}, [(0, start)]
        while queue:
            cost, cell = heapq.heappop(queue)
            if cell not in costs and cell not in blocked and cost < math.inf:
                costs[cell] = cost
                for end in self.steps[cell]:
                    heapq.heappush(queue, (cost + self.cost(cell, end, doors), end))
        return costs

    def _shut(self, walls, doors):
        return self.kinds(wall for wall in walls if doors.get(wall) != "open")

    def _is_free(self, cell):
        return self.kinds(self.between(cell, cell)) <= {"low"}

    def _touched(self, start, end):
        ends = [(wall["from"], wall["to"]) for wall in self.walls]
        return tuple(index for index, wall in enumerate(ends) if _touch(start, end, *wall))

    def _give_a_step(self, door):
        """It joins the nearest cell on each side from which one can walk straight to the door."""
        (x0, y0), (x1, y1) = self.walls[door]["from"], self.walls[door]["to"]
        middle, away = ((x0 + x1) / 2, (y0 + y1) / 2), 3 * TOUCH / math.dist((x0, y0), (x1, y1))
        sills = [(middle[0] + side * (y0 - y1), middle[1] + side * (x1 - x0)) for side in (away, -away)]
        near = [cell for cell in self.cells if math.dist(self.centre(cell), middle) <= DOOR_REACH]
        sides = [
            min(
                [cell for cell in near if self.kinds(self.touched(self.centre(cell), sill)) <= {"low"}],
                key=lambda cell: (math.dist(self.centre(cell), sill), cell[::-1]),
                default=None,
            )
            for sill in sills
        ]
        one, other = sides
        walled_up = self.kinds(self.touched(*sills)) & {"wall", "window"}
        if one and other and one != other and not walled_up and other not in self.steps[one]:
            self.steps[one][other] = self.steps[other][one] = (door,)


def _touch(a, b, c, d):
    """Whether the segments ab and cd do."""
    if math.dist(a, c) > math.dist(a, b) + math.dist(c, d) + TOUCH:
        return False
    if _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0:
        return True
    return min(_off(a, c, d), _off(b, c, d), _off(c, a, b), _off(d, a, b)) <= TOUCH


def _turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _off(point, start, end):
    """From a point to a segment."""
    point, start, end = complex(*point), complex(*start), complex(*end)
    share = min(1, max(0, ((point - start) / (end - start)).real)) if start != end else 0
    return abs(start + share * (end - start) - point)
