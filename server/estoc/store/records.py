"""One view's records of a fight, read a page at a time."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from estoc.store import encounters
from estoc.store.database import Database

_PAGE = 100


class Record(NamedTuple):
    number: int
    """The entry's number. Never send it to players: a gap would show that something was kept from them."""
    body: str
    hash: str
    undone: bool


async def records(
    db: Database, encounter_id: str, *, gm: bool, after: int = 0, up_to: int
) -> AsyncIterator[Record]:
    view = "gm" if gm else "public"
    undos = await encounters.undos(db, encounter_id, up_to)
    sql = (
        f"SELECT number, {view}_record, {view}_hash FROM entries WHERE encounter = ?"
        f" AND number > ? AND number <= ? AND {view}_record IS NOT NULL ORDER BY number LIMIT {_PAGE}"
    )
    while rows := await db.read(sql, encounter_id, after, up_to):
        undos = [(first, undo) for first, undo in undos if undo > after]
        for number, body, record_hash in rows:
            yield Record(number, body, record_hash, any(first <= number < undo for first, undo in undos))
        after = rows[-1][0]
