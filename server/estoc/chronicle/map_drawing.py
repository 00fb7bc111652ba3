"""A scene's map as SVG, for a page that has no script. Lengths are in cells.

Tokens and arrows have the table's classes, so its style sheet draws them. The table paints its ground on a
canvas, which `maps.css` imitates.
"""

import cmath
import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import product

from estoc.engine.scene import HEALTH
from estoc.engine.telling import Json
from estoc.terrain.grid import Cell, Grid, Point

_STROKES = {
    "low": 2,
    "wall": 3,
    "window": 2,
    "threshold": 1,
    "open": 2,
    "closed": 2,
    "locked": 2,
    "secret": 2,
}
"""By kind of wall or state of door, how many strokes `maps.css` lays one on another."""
_OPEN_ANGLE = 1.2
_SIDE_COLOURS = 4
_WINDOW = 30, 20
"""Of a larger map, only the part round the fighters is shown: at least this much."""


class MapDrawing:
    def __init__(self, plan: Json, key: str) -> None:
        self.plan = plan
        self._key = key
        columns, rows = plan["size"]
        self._grid = Grid(columns, rows, plan.get("grid", "square"), plan.get("even", False))
        corners = [self._corners(cell) for cell in ((columns - 1, 0), (0, rows - 1))]
        self._width = columns if self._grid.kind != "hex-columns" else max(x for x, _ in corners[0])
        self._height = rows if self._grid.kind != "hex-rows" else max(y for _, y in corners[1])

    def ground(self, picture: str | None) -> str:
        """What each round's drawing refers to. `picture` is the id of an image one unit square."""
        grid, size = self._grid, f'width="{self._width:.3f}" height="{self._height:.3f}"'
        across, down = (
            far - near for far, near in zip(grid.centre((2, 2)), grid.centre((0, 0)), strict=True)
        )
        tile = self._outlines(product(range(-1, 3), repeat=2))
        floor = f'<rect class="floor" {size}/>'
        if picture:
            floor += f'<use href="#{picture}" transform="scale({self._width:.3f} {self._height:.3f})"/>'
        walls = [each for each in self.plan.get("walls", ()) if each.get("kind") != "door"]
        exits = self._outlines(self.plan.get("exits") or ())
        return (
            f'<pattern id="{self._key}-grid" patternUnits="userSpaceOnUse" width="{across:.5f}"'
            f' height="{down:.5f}"><path class="grid" d="{tile}"/></pattern>'
            f'<g id="{self._key}">{floor}<rect {size} fill="url(#{self._key}-grid)"/>'
            f'<path class="exits" d="{exits}"/><g opacity="{0.45 if picture else 1}">'
            f"{_strokes([(each.get('kind', 'wall'), each['from'], each['to']) for each in walls])}</g></g>"
        )

    def moment(self, scene: Json, paths: Sequence[Sequence[Cell]], label: str) -> str:
        fighters = [scene["fighters"][who] for who in scene["order"]]
        sides = list(dict.fromkeys(each["side"] for each in fighters))
        shown = [each for each in fighters if each.get("at") and each["status"] != "fled"]
        shown.sort(key=lambda each: each["status"] == "active")
        cells = [*(each["at"] for each in shown), *(cell for path in paths for cell in path)]
        return (
            f'<svg class="map-world" role="img" aria-label="{escape(label)}" viewBox="{self._box(cells)}">'
            f'<use href="#{self._key}"/>{_strokes(list(self._doors(scene)))}'
            f'<g class="map-marks">{"".join(map(self._arrow, paths))}</g>'
            f"{''.join(self._token(each, sides.index(each['side'])) for each in shown)}</svg>"
        )

    def _box(self, cells: Sequence[Cell]) -> str:
        points = [self._grid.centre(cell) for cell in cells] or [(0, 0)]
        spans = []
        for values, whole, least in zip(
            zip(*points, strict=True), (self._width, self._height), _WINDOW, strict=True
        ):
            length = min(whole, max(least, max(values) - min(values) + 6))
            spans.append((max(0, min(whole - length, (min(values) + max(values) - length) / 2)), length))
        (left, width), (top, height) = spans
        return f"{left - 0.2:.2f} {top - 0.2:.2f} {width + 0.4:.2f} {height + 0.4:.2f}"

    def _doors(self, scene: Json) -> Iterator[tuple[str, Point, Point]]:
        for index, state in (scene.get("doors") or {}).items():
            door = self.plan["walls"][int(index)]
            if state != "open":
                yield state, door["from"], door["to"]
                continue
            hinge = complex(*door["from"])
            length, angle = cmath.polar(complex(*door["to"]) - hinge)
            tip = hinge + cmath.rect(min(0.8, length), angle + _OPEN_ANGLE)
            yield "threshold", door["from"], door["to"]
            yield "open", door["from"], (tip.real, tip.imag)

    def _arrow(self, path: Sequence[Cell]) -> str:
        line = _line(map(self._grid.centre, path))
        return (
            f'<g class="mark-arrow tone-plan"><path class="halo" d="{line}"/><path class="shaft" d="{line}"/>'
            f'<path class="shaft start" d="{_line([self._grid.centre(path[0])] * 2)}"/></g>'
        )

    def _token(self, fighter: Json, side: int) -> str:
        x, y = self._grid.centre(fighter["at"])
        down = fighter["status"] != "active"
        lost = next((rank / 4 for rank, (word, _) in enumerate(HEALTH) if word == fighter["health"]), 0)
        flags = {"hero": fighter["hero"], "down": down, "lurking": fighter["visibility"] == "hidden"}
        classes = " ".join([f"side-{side % _SIDE_COLOURS}", *(flag for flag, on in flags.items() if on)])
        wounds = f'<circle class="token-wounds" r="39" pathLength="1" stroke-dasharray="{lost} 1"/>'
        return (
            f'<g class="map-token {classes}" transform="translate({x:.2f} {y:.2f})">'
            f'<title>{escape(fighter["name"])}</title><g class="token-body">'
            '<circle class="token-shadow" r="43" cx="3" cy="5"/><circle class="token-rim" r="42"/>'
            f'<circle class="token-face" r="35"/><text>{escape(_initials(fighter["name"]))}</text>'
            + ('<path class="token-cross" d="M-30-30 30 30M30-30-30 30"/>' if down else wounds)
            + "</g></g>"
        )

    def _corners(self, cell: Sequence[int]) -> list[Point]:
        shapes = {"square": (4, 2**-0.5, 45), "hex-rows": (6, 3**-0.5, 30), "hex-columns": (6, 3**-0.5, 0)}
        count, radius, first = shapes[self._grid.kind]
        centre = complex(*self._grid.centre((cell[0], cell[1])))
        turns = (first / 360 + corner / count for corner in range(count))
        return [
            (each.real, each.imag) for each in (centre + cmath.rect(radius, cmath.tau * at) for at in turns)
        ]

    def _outlines(self, cells: Iterable[Sequence[int]]) -> str:
        return "".join(f"{_line(self._corners(cell))}z" for cell in cells)


def _strokes(walls: Sequence[tuple[str, Point, Point]]) -> str:
    lines = {look: "".join(_line(ends) for kind, *ends in walls if kind == look) for look in _STROKES}
    return "".join(
        f'<path class="stroke {look}-{layer}" d="{line}"/>'
        for look, line in lines.items()
        for layer in range(_STROKES[look] if line else 0)
    )


def _line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x, 3):g} {round(y, 3):g}" for x, y in points)


def _initials(name: str) -> str:
    """`G3` for `Garde 3`, `Au` for `Aude de Brissac`, as at the table."""
    word = next((each for each in name.split() if each[0].isupper() and each[2:]), name)
    number = re.search(r"\d{1,3}$", name)
    return word[:1].upper() + (number[0] if number else word[1:2])
