"""Universal VTT files (`.dd2vtt`, `.df2vtt`, `.uvtt`): walls, doors and a picture, in JSON."""

import base64
import json
import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import orjson
from pydantic import BaseModel, Field

from estoc.engine import Refusal, Text
from estoc.engine.map_spec import MAX_WALLS, MapSpec, WallSpec
from estoc.engine.refusal import KeyPath, within
from estoc.engine.validation import validated
from estoc.files.picture import Picture, read_picture, too_big
from estoc.files.source import FileRefusal, key_of
from estoc.terrain.grid import Point
from estoc.text.keys import map_file_text

MAX_BYTES = 80_000_000
_MAX_BYTES_WITHOUT_PICTURE = 10_000_000
_IMAGE = re.compile(rb'"image"\s*:\s*"(?:data:[^",]{0,40},)?')
_SLICE = 2**20


class MapFile(NamedTuple):
    map: MapSpec
    picture: Picture | None
    warnings: list[Text]


class _Point(BaseModel):
    x: float
    y: float


class _Size(BaseModel):
    x: float = Field(gt=0, lt=1e9)
    y: float = Field(gt=0, lt=1e9)


class _Resolution(BaseModel):
    map_size: _Size
    map_origin: _Point = _Point(x=0, y=0)


class _Portal(BaseModel):
    bounds: Annotated[list[_Point], Field(min_length=2, max_length=2)]
    closed: bool = True


class _Drawing(BaseModel):
    """Lights and whatever else a file holds mean nothing to a fight."""

    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None


def read_universal_vtt(content: bytes, file: str) -> MapFile:
    """The map, checked and prepared. That may take seconds, so a server calls this in a thread."""
    if len(content) > MAX_BYTES:
        raise too_big(file, MAX_BYTES)
    given, image = _parse(content, file)
    warnings: list[Text] = []
    try:
        spec = _map_of(validated(_Drawing, given), warnings)
    except Refusal as refusal:
        raise FileRefusal(file, refusal.text, refusal.place, code=refusal.code) from None
    picture = None
    try:
        picture = read_picture(_decoded(image), file) if image else None
    except FileRefusal as refusal:
        warnings.append(map_file_text("without_picture", cause=refusal.text))
    except ValueError:
        warnings.append(map_file_text("without_picture", cause=map_file_text("no_picture")))
    return MapFile(spec, picture, warnings)


def _parse(content: bytes, file: str) -> tuple[dict[str, Any], bytes]:
    """The JSON less its picture, and the picture as it is written.

    The picture is cut out first: no other thread runs while a parser works, and it is most of the file.
    """
    image = b""
    if (encoding := json.detect_encoding(content)) != "utf-8":
        content = content.decode(encoding, "replace").encode()
    if (found := _IMAGE.search(content)) and (end := content.find(b'"', found.end())) > 0:
        image, content = content[found.end() : end], content[: found.end()] + content[end:]
    if not content[:1000].lstrip().startswith(b"{"):
        raise FileRefusal(file, map_file_text("no_map"))
    if len(content) > _MAX_BYTES_WITHOUT_PICTURE and not (found and not image):
        raise FileRefusal(file, map_file_text("too_many_walls", limit=MAX_WALLS), code="limit")
    try:
        # Only names and comments could be in another encoding, and those are not read.
        given = orjson.loads(content.decode("utf-8", "replace"))
    except orjson.JSONDecodeError as error:
        raise FileRefusal(file, map_file_text("damaged"), line=error.lineno) from None
    if "resolution" not in given:
        raise FileRefusal(file, map_file_text("no_map"))
    return given, image


def _decoded(image: bytes) -> bytes:
    if b"\\" in image:
        image = b"".join(orjson.loads(b'"%b"' % image).encode().split())
    return b"".join([base64.b64decode(image[at : at + _SLICE]) for at in range(0, len(image), _SLICE)])


def _map_of(drawing: _Drawing, warnings: list[Text]) -> MapSpec:
    # It brings numpy, which a fight without a map does not pay for.
    from estoc.terrain.gaps import slits

    extent = drawing.resolution.map_size
    size = max(1, math.ceil(round(extent.x, 2))), max(1, math.ceil(round(extent.y, 2)))
    walls: list[WallSpec] = []
    pointless, outside = [], 0
    for place, points, kind in _lines(drawing):
        if len(set(points)) < 2:
            pointless.append(key_of(place))
        for start, end in pairwise(points):
            if _is_outside(start, end, size):
                outside += 1
            elif start != end:
                with within(*place):
                    walls.append(validated(WallSpec, {"from": start, "to": end, **kind}))
            _check_count(walls)
    for start, end in slits([(wall.start, wall.end) for wall in walls]):
        walls.append(validated(WallSpec, {"from": start, "to": (round(end[0], 3), round(end[1], 3))}))
    _check_count(walls)
    if pointless:
        warnings.append(map_file_text("one_end", count=len(pointless), first=pointless[0]))
    if outside:
        warnings.append(map_file_text("outside", count=outside))
    if not walls:
        warnings.append(map_file_text("no_walls"))
    spec = MapSpec(size=size, walls=walls)
    try:
        spec.ground()
    except Refusal as refusal:
        place = ("resolution", "map_size") if refusal.place == ("size",) else ("line_of_sight",)
        raise Refusal(refusal.code, refusal.text, place) from None
    return spec


def _lines(drawing: _Drawing) -> Iterator[tuple[KeyPath, list[Point], dict[str, Any]]]:
    """Each line's place in the file, its points from the map's corner, and what kind of wall it is."""
    origin = drawing.resolution.map_origin

    def moved(points: list[_Point]) -> list[Point]:
        return [(round(each.x - origin.x, 3), round(each.y - origin.y, 3)) for each in points]

    for key in ("line_of_sight", "objects_line_of_sight"):
        for index, line in enumerate(getattr(drawing, key) or ()):
            yield (key, index), moved(line), {}
    for index, portal in enumerate(drawing.portals or ()):
        yield ("portals", index), moved(portal.bounds), {"kind": "door", "open": not portal.closed}


def _is_outside(start: Point, end: Point, size: tuple[int, int]) -> bool:
    """A file that shows part of a drawing still holds the walls of all of it."""
    return any(max(ends) < 0 or min(ends) > side for *ends, side in zip(start, end, size, strict=True))


def _check_count(walls: list[WallSpec]) -> None:
    if len(walls) > MAX_WALLS:
        raise Refusal("limit", map_file_text("too_many_walls", limit=MAX_WALLS), ("line_of_sight",))
