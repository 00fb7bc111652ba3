"""Pictures and Universal VTT files, made for the tests."""

import base64
import io
import json
from random import Random

from PIL import Image


def picture(kind="PNG", size=(120, 80), **options):
    """Noise, which no format can shrink."""
    file = io.BytesIO()
    Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1])).save(file, kind, **options)
    return file.getvalue()


def inn(origin=(0, 0), slit=0.0, **changes):
    """Two closed rooms and a pillar. The door between the rooms straddles two cells."""

    def line(*points):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in points]

    return {
        "format": 0.3,
        "resolution": {"map_origin": line((0, 0))[0], "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 10},
        "line_of_sight": [
            line((1, 1), (11, 1), (11, 1), (11, 7), (1, 7), (1, 1)),
            line((6, 1), (6, 3.5 - slit)),
            line((6, 4.5 + slit), (6, 7)),
        ],
        "objects_line_of_sight": [line((3.2, 5.2), (3.8, 5.2), (3.8, 5.8), (3.2, 5.8), (3.2, 5.2))],
        "portals": [
            {"bounds": line((6, 3.55), (6, 4.45)) if slit else line((6, 3.5), (6, 4.5)), "closed": True}
        ],
        "lights": [],
        "image": base64.b64encode(picture()).decode(),
    } | changes


def saved(drawing):
    return json.dumps(drawing, indent="\t").encode()
