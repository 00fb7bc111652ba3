"""Opens an SQLite or a PostgreSQL store, from a command's options."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from estoc.engine.refusal import Refusal
from estoc.store.database import Database
from estoc.store.sqlite import FILE_NAME, SqliteDatabase
from estoc.text.keys import server_text


def data_folder(given: Path | None) -> Path:
    folder = given or user_data_path("estoc", appauthor=False)
    # `expanduser` raises for `~name` if there is no such user. It is then taken as a folder's name.
    with suppress(RuntimeError):
        folder = folder.expanduser()
    return folder.absolute()


@asynccontextmanager
async def open_store(
    data: Path | None, url: str | None = None, *, exclusive: bool = False, create: bool = True
) -> AsyncIterator[Database]:
    """Open PostgreSQL if there is a `url`, else the SQLite store in the data folder.

    Pass `exclusive` in order to write fights: a folder that a server is using is then refused. Pass
    `create=False` when only reading, so that a mistyped name is an error and not a new, empty store.
    """
    if url:
        database = await _postgres(url, create=create)
    else:
        database = _sqlite(data_folder(data), exclusive=exclusive, create=create)
    try:
        yield database
    finally:
        await database.close()


def _sqlite(folder: Path, *, exclusive: bool, create: bool) -> Database:
    # If the folder cannot be read, opening the database below gives the better error message.
    with suppress(OSError):
        if not (create or (folder / FILE_NAME).exists()):
            raise Refusal("not_found", server_text("store.missing", folder=str(folder)))
    return SqliteDatabase(folder, exclusive=exclusive)


async def _postgres(url: str, *, create: bool) -> Database:
    if not url.startswith(("postgresql://", "postgres://")):
        raise Refusal("invalid", server_text("store.bad_url"))
    try:
        from estoc.store.postgres import PostgresDatabase
    except ImportError:
        raise Refusal("invalid", server_text("store.no_driver")) from None
    return await PostgresDatabase.open(url, create=create)
