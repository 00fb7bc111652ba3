"""Writes a long file so that it appears complete or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import BinaryIO

from estoc.engine import Text
from estoc.files.source import FileRefusal
from estoc.store.sqlite import FILE_NAME
from estoc.text.keys import chronicle_text


@contextmanager
def whole_file(file: Path) -> Iterator[BinaryIO]:
    """Write to a temporary file, renamed at the end. Only its owner may read it: it may hold secrets."""
    # Never overwrite the database. File names ignore case on Windows and macOS.
    if file.name.lower().startswith(FILE_NAME):
        raise FileRefusal(str(file), chronicle_text("backup.in_the_store"))
    try:
        if file.exists() and not file.is_file():
            # A pipe or a device is written to, never replaced.
            with file.open("wb") as stream:
                yield stream
            return
        handle, name = mkstemp(prefix=f"{file.name}.", suffix=".part", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as raw:
                yield raw
                raw.flush()
                os.fsync(handle)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        cause = Text("cli.error.unwritable", (("cause", error.strerror or ""),))
        raise FileRefusal(str(file), cause) from None
