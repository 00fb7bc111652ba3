"""What `estoc log` does."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from estoc.store.connect import open_store
from estoc.store.database import Database

T = TypeVar("T")


def with_store(
    data: Path | None, url: str | None, work: Callable[[Database], Awaitable[T]], *, exclusive: bool = False
) -> T:
    """Work on a store that exists already. Unless `exclusive`, a server may be using it."""

    async def run() -> T:
        async with open_store(data, url, exclusive=exclusive, create=False) as db:
            return await work(db)

    return asyncio.run(run())
