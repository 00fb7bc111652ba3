"""Moves a damaged SQLite database aside before a restore, so that it can still be salvaged."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout

from estoc.engine.refusal import Refusal
from estoc.store.sqlite import FILE_NAME, LOCK_NAME, is_damage
from estoc.text.keys import server_text


def set_aside_if_damaged(folder: Path) -> Path | None:
    """Returns the folder to which the files were moved, or None if there was no damage."""
    try:
        if not (folder / FILE_NAME).exists():
            return None
        with FileLock(folder / LOCK_NAME, blocking=False):
            if not _is_damaged(folder / FILE_NAME):
                return None
            aside = Path(mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=folder))
            for file in list(folder.glob(f"{FILE_NAME}*")):
                file.rename(aside / file.name)
            return aside
    except Timeout:
        raise Refusal("in_use", server_text("store.in_use", folder=str(folder))) from None
    except OSError as error:
        cause = server_text("store.unusable", folder=str(folder), cause=error.strerror or "")
        raise Refusal("unavailable", cause) from None


def _is_damaged(path: Path) -> bool:
    try:
        # Read-only, or closing would fold the write-ahead log into a file that may be damaged.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        return is_damage(error)
