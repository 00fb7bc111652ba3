"""One view's records of a fight, read a page at a time."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from estoc.store import encounters
from estoc.store.database import Database


class Record(NamedTuple):
    number: int
    """The entry's number. Never send it to players: a gap would show that something was kept from them."""
    body: str
    hash: str
    undone: bool


async def records(
    db: Database, encounter_id: str, *, gm: bool, after: int = 0, up_to: int
) -> AsyncIterator[Record]:
    undos = await encounters.undos(db, encounter_id, up_to)
    async for entry in encounters.with_records(db, encounter_id, gm=gm, after=after, up_to=up_to):
        number = entry.number
        body, record_hash = (
            (entry.gm_record, entry.gm_hash) if gm else (entry.public_record, entry.public_hash)
        )
        yield Record(
            number, body or "", record_hash or "", any(first <= number < undo for first, undo in undos)
        )
