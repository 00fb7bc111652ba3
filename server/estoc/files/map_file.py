"""A map from a file: a Universal VTT file, or a bare picture."""

from pathlib import Path

from estoc.engine.map_spec import MapSpec
from estoc.files.picture import read_picture
from estoc.files.source import read_bytes
from estoc.files.universal_vtt import MAX_BYTES, MapFile, read_universal_vtt
from estoc.text.keys import map_file_text

_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")
_CELLS_ON_THE_LONG_SIDE = 30


def read_map(path: Path) -> MapFile:
    return parse_map(read_bytes(path, MAX_BYTES), str(path))


def parse_map(content: bytes, file: str) -> MapFile:
    """What it is comes from its content, whatever its name."""
    if not content.startswith(_SIGNATURES):
        return read_universal_vtt(content, file)
    picture = read_picture(content, file)
    scale = _CELLS_ON_THE_LONG_SIDE / max(picture.width, picture.height)
    columns, rows = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    guessed = map_file_text("guessed_grid", columns=columns, rows=rows)
    return MapFile(MapSpec(size=(columns, rows), walls=[]), picture, [guessed])
