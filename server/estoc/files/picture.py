"""Tells a whole PNG, JPEG or WebP picture from anything else."""

import io
from typing import NamedTuple

from estoc.files.source import FileRefusal
from estoc.text.keys import map_file_text

MAX_BYTES = 50_000_000
MAX_PIXELS = 300_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_QUARTER_TURNS = (5, 6, 7, 8)
"""The EXIF orientations for which a browser swaps the width and the height."""


class Picture(NamedTuple):
    content: bytes
    media_type: str
    width: int
    height: int


def read_picture(content: bytes, file: str) -> Picture:
    """This may take a second, so a server calls it in a thread."""
    if len(content) > MAX_BYTES:
        raise too_big(file, MAX_BYTES)
    # A fight with no picture does not pay for this import.
    from PIL import ExifTags, Image

    # Pillow's own limit is below the size of large battle maps.
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            width, height = image.size
            if width * height > MAX_PIXELS:
                raise FileRefusal(file, map_file_text("pixels", limit=MAX_PIXELS // 10**6), code="limit")
            if image.format in ("PNG", "WEBP"):
                image.verify()
                return Picture(content, f"image/{image.format.lower()}", width, height)
            if image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS:
                width, height = height, width
            # A JPEG has no checksum: only decoding it, at its smallest scale, shows that it is whole.
            image.draft(None, (1, 1))
            image.load()
            return Picture(content, "image/jpeg", width, height)
    except (OSError, SyntaxError, ValueError, IndexError):
        raise FileRefusal(file, map_file_text("no_picture")) from None


def too_big(file: str, limit: int) -> FileRefusal:
    return FileRefusal(file, map_file_text("too_big", limit=limit // 10**6), code="limit")
