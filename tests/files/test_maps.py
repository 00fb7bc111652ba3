"""Universal VTT files and pictures."""

import base64
import json

import pytest

from estoc import rulesets
from estoc.files.map_file import parse_map
from estoc.files.source import FileRefusal
from tests.support.map_files import inn, picture, saved


def read(drawing):
    return parse_map(saved(drawing), "inn.dd2vtt")


@pytest.mark.parametrize("slit", [0, 0.05])
@pytest.mark.parametrize("origin", [(0, 0), (7, -3), (2.5, 0.25)])
def test_only_the_door_joins_the_rooms(origin, slit):
    found = read(inn(origin, slit))
    ground = found.map.ground()
    locked = ground._replace(barred=frozenset(ground.plan.doors))
    west, east, street, pillar = (2, 2), (9, 2), (0, 0), (3, 5)
    assert ground.ways.region(west) == ground.ways.region(east) != ground.ways.region(street)
    assert len({locked.ways.region(cell) for cell in (west, east, street, pillar)}) == 4
    assert (found.picture.content, found.warnings) == (picture(), [])


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(inn()).encode("utf-8-sig"),
        json.dumps(inn()).encode("utf-16"),
        saved(inn()).replace(b"/", b"\\/").replace(b"\n", b"\r\n"),
        saved(inn(image=base64.encodebytes(picture()).decode())),
        saved(inn(image="data:image/png;base64," + inn()["image"])),
    ],
    ids=["byte-order mark", "UTF-16", "escaped slashes", "wrapped picture", "data address"],
)
def test_however_it_is_saved_it_reads_the_same(content):
    found, clean = parse_map(content, "inn"), read(inn())
    assert (found.map.model_dump(), found.picture) == (clean.map.model_dump(), clean.picture)


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        (
            {"objects_line_of_sight": [[{"x": 1, "y": 1}]]},
            "one end, and is left out: see objects_line_of_sight[1]",
        ),
        ({"objects_line_of_sight": [[{"x": -9, "y": 1}, {"x": -8, "y": 1}]]}, "1 wall is off the map"),
        ({"image": "bm9uZQ=="}, "without its picture"),
        ({"image": "x"}, "without its picture"),
    ],
)
def test_what_is_left_out_is_told(changes, warning):
    assert warning in rulesets.say(read(inn(**changes)).warnings[0])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            saved(inn(resolution={"map_size": {"x": 1000, "y": 1000}})),
            "resolution.map_size: A map of 1000 × 1000",
        ),
        (saved(inn(portals=[{"bounds": [{"x": 1, "y": 1}]}])), "portals[1].bounds"),
        (saved(inn())[:300], "cut short"),
        (b"<svg/>", "neither a Universal VTT map"),
        *((picture(kind)[:-500], "damaged") for kind in ("PNG", "JPEG", "WEBP")),
    ],
    ids=["a million cells", "a door with one end", "cut short", "SVG", "cut PNG", "cut JPEG", "cut WebP"],
)
def test_a_bad_file_is_refused_with_its_cause(content, message):
    with pytest.raises(FileRefusal) as refused:
        parse_map(content, "inn")
    assert message in rulesets.say(refused.value.spelled_out().text)
