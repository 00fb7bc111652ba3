"""Finds the slits that a drawing program leaves where walls and doors were meant to meet."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from estoc.terrain.geometry import TOUCH
from estoc.terrain.grid import Point

_SLIT = 0.15
"""In cells. Nobody passes through less, but a step between two centres could."""


def slits(lines: Sequence[tuple[Point, Point]]) -> Iterator[tuple[Point, Point]]:
    """The short lines that join each loose end to the nearest wall that it almost touches."""
    tree = shapely.STRtree([shapely.LineString(line) for line in lines])
    loose = [end for end, count in Counter(end for line in lines for end in line).items() if count == 1]
    joined = set()
    for end in loose:
        point = shapely.Point(end)
        near = tree.geometries[tree.query(point, "dwithin", _SLIT)]
        if len(near) < 2:
            continue
        # The nearest of all is the wall that ends here.
        distances = shapely.distance(point, near)
        second = np.argsort(distances)[1]
        x, y = shapely.shortest_line(point, near[second]).coords[1]
        if distances[second] > TOUCH and ((x, y), end) not in joined:
            joined.add((end, (x, y)))
            yield end, (x, y)
