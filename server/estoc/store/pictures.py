"""Pictures of maps and of characters.

A picture is kept in small parts, so that writing or reading one holds up nothing else. The parts are in base
64, which both stores and the backup file take as any other text.

Whoever knows a picture's id may see it. It is in use for as long as that id is written in one of its
campaign's documents or fights, so nothing has to count references.
"""

import asyncio
import base64
import hashlib
import secrets
import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from estoc.store.database import Database, Scan

SECONDS_UNUSED = 7 * 24 * 3600
"""How long a picture may wait for a use, and how often each is checked for one."""

PARTS_AT_ONCE = 16
_PART_BYTES = 48 * 1024
_USES = (
    "SELECT 1 FROM documents WHERE campaign = ? AND body LIKE ? LIMIT 1",
    "SELECT 1 FROM entries WHERE encounter IN (SELECT id FROM encounters WHERE campaign = ?)"
    " AND play LIKE ? LIMIT 1",
)


class StoredPicture(NamedTuple):
    id: str
    media_type: str
    size: int

    @property
    def file_name(self) -> str:
        return f"{self.id}.{self.media_type.removeprefix('image/')}"


async def keep(db: Database, campaign: str, content: bytes, media_type: str) -> str:
    """Store a picture, and return its id. A campaign keeps the same picture only once."""
    digest = (await asyncio.to_thread(hashlib.sha256, content)).hexdigest()
    renew = "UPDATE pictures SET wanted = ? WHERE campaign = ? AND digest = ? RETURNING id"
    if known := (await db.write((renew, (time.time(), campaign, digest))))[0]:
        return str(known[0][0])
    key = secrets.token_hex(16)
    row = (key, campaign, media_type, len(content), time.time())
    await db.write(("INSERT INTO pictures VALUES (?, ?, ?, ?, ?, NULL)", row))
    parts = list(enumerate(range(0, len(content), _PART_BYTES)))
    for first in range(0, len(parts), PARTS_AT_ONCE):
        rows = [
            (key, number, base64.b64encode(content[start : start + _PART_BYTES]).decode())
            for number, start in parts[first : first + PARTS_AT_ONCE]
        ]
        await db.write(*(("INSERT INTO picture_parts VALUES (?, ?, ?)", row) for row in rows))
    # The digest comes last: it marks the picture as whole.
    await db.write(("UPDATE pictures SET digest = ? WHERE id = ?", (digest, key)))
    return key


async def find(db: Database, key: str) -> StoredPicture | None:
    rows = await db.read("SELECT id, media_type, size FROM pictures WHERE id = ? AND digest IS NOT NULL", key)
    return StoredPicture(*rows[0]) if rows else None


async def chunks(db: Database, picture: StoredPicture) -> AsyncIterator[bytes]:
    """Its bytes, under a megabyte at a time."""
    sql = "SELECT base64 FROM picture_parts WHERE picture = ? AND number >= ? ORDER BY number LIMIT ?"
    first = 0
    while rows := await db.read(sql, picture.id, first, PARTS_AT_ONCE):
        yield b"".join(base64.b64decode(row[0]) for row in rows)
        first += len(rows)


async def content(db: Database, picture: StoredPicture) -> bytes:
    return b"".join([chunk async for chunk in chunks(db, picture)])


async def drop_unused(db: Database, now: float) -> None:
    due = now - SECONDS_UNUSED
    for key, campaign in await db.read("SELECT id, campaign FROM pictures WHERE wanted < ?", due):
        # A snapshot has its own connection, so this long search delays no other read.
        async with db.snapshot() as scan:
            used = await _is_used(scan, campaign, key)
        if used:
            await db.write(("UPDATE pictures SET wanted = ? WHERE id = ?", (now, key)))
        else:
            await db.write(("DELETE FROM pictures WHERE id = ? AND wanted < ?", (key, due)))


async def _is_used(scan: Scan, campaign: str, key: str) -> bool:
    return bool([rows for sql in _USES async for rows in scan((sql, (campaign, f"%{key}%")))])
