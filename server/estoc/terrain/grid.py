"""Square and hexagonal grids. Hexes are numbered as Foundry numbers them."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

Cell = tuple[int, int]
"""A column and a row, from 0."""
Point = tuple[float, float]
GridKind = Literal["square", "hex-rows", "hex-columns"]

_HEX_SPACING = math.sqrt(3) / 2
_HEX_RADIUS = 1 / math.sqrt(3)
_DIAGONAL_MORE = math.sqrt(2) - 1
_LONGEST_STEP = 1.5
"""Above a square's diagonal, and below the √3 between two hexes that do not touch."""


class Grid(NamedTuple):
    columns: int
    rows: int
    kind: GridKind = "square"
    even: bool = False
    """Whether the first line of hexes is whole. If not, it starts half a hex off the map."""

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def cells(self) -> Iterator[Cell]:
        """In the order of their numbers."""
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def number(self, cell: Cell) -> int:
        return cell[1] * self.columns + cell[0]

    def cell(self, number: int) -> Cell:
        return number % self.columns, number // self.columns

    def centre(self, cell: Cell) -> Point:
        column, row = cell
        if self.kind == "square":
            return column + 0.5, row + 0.5
        if self.kind == "hex-rows":
            return column + 0.5 * ((row + self.even) % 2), row * _HEX_SPACING + _HEX_RADIUS
        return column * _HEX_SPACING + _HEX_RADIUS, row + 0.5 * ((column + self.even) % 2)

    def distance(self, one: Cell, other: Cell) -> float:
        """Between their centres, in a straight line."""
        return math.dist(one, other) if self.kind == "square" else math.dist(*map(self.centre, (one, other)))

    def open_way(self, right: float, down: float) -> float:
        """The length of the shortest steps over open ground, between two centres that far apart."""
        right, down = abs(right), abs(down)
        if self.kind == "square":
            return right + _DIAGONAL_MORE * down if right > down else down + _DIAGONAL_MORE * right
        along, across = (right, down) if self.kind == "hex-rows" else (down, right)
        lines = across / _HEX_SPACING
        return max(lines, along + lines / 2)

    def are_neighbours(self, one: Cell, other: Cell) -> bool:
        return 0 < self.distance(one, other) < _LONGEST_STEP

    def edge(self) -> list[Cell]:
        across = [(column, row) for row in (0, self.rows - 1) for column in range(self.columns)]
        down = [(column, row) for column in (0, self.columns - 1) for row in range(self.rows)]
        return sorted({*across, *down})


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))
