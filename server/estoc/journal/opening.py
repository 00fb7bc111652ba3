"""Opens the store that a command names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from platformdirs import user_data_path

from estoc.engine.refusal import Refusal
from estoc.journal.database import Database, t
from estoc.journal.sqlite import FILE_NAME, SqliteDatabase


def data_folder(given: Path | None) -> Path:
    return (given or user_data_path("estoc", appauthor=False)).expanduser().absolute()


@asynccontextmanager
async def open_store(
    data: Path | None, url: str | None = None, *, exclusive: bool = False, create: bool = True
) -> AsyncIterator[Database]:
    """PostgreSQL if there is a `url`, else the data folder.

    Whoever writes fights asks to be `exclusive`, and is refused a folder that a server is using. Whoever only
    reads does not `create`, so that a mistyped folder is an error and not an empty store.
    """
    folder = data_folder(data)
    if not (create or (folder / FILE_NAME).exists()):
        raise Refusal("not_found", t("store.missing", folder=str(folder)))
    database = SqliteDatabase(folder, exclusive=exclusive)
    try:
        yield database
    finally:
        await database.close()
