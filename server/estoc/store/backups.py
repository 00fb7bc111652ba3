"""The tables that a backup holds, and the SQL that reads and writes their rows."""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from msgspec.structs import astuple

from estoc.engine.refusal import Refusal
from estoc.store import entry
from estoc.store.database import Batch, Database, Row, Scan, Statement
from estoc.store.entry import Entry
from estoc.store.pictures import PARTS_AT_ONCE
from estoc.text.keys import server_text


class TableSpec(NamedTuple):
    columns: str
    of_campaign: str | None
    """The WHERE clause that picks one campaign's rows. None if the rows belong to no campaign."""
    rows_a_page: int = 200


_OWN = "campaign = ?"

TABLES = {
    "meta": TableSpec("key value", None),
    "campaigns": TableSpec("id name created", "id = ?"),
    "seats": TableSpec("id campaign role name tabletop_user owns created", _OWN),
    "keys": TableSpec("hash seat origin", f"seat IN (SELECT id FROM seats WHERE {_OWN})"),
    "documents": TableSpec("campaign kind id body", _OWN),
    "receipts": TableSpec("campaign command result", _OWN),
    "sessions": TableSpec("id campaign number name started active closed", _OWN),
    "notes": TableSpec(
        "id session at kind author body private", f"session IN (SELECT id FROM sessions WHERE {_OWN})"
    ),
    "encounters": TableSpec(
        "id campaign title ruleset started status winner rounds driven setup session", _OWN
    ),
    "entries": TableSpec(
        " ".join(Entry.__struct_fields__), f"encounter IN (SELECT id FROM encounters WHERE {_OWN})"
    ),
    "pictures": TableSpec("id campaign media_type size wanted digest", _OWN),
    "picture_parts": TableSpec(
        "picture number base64", f"picture IN (SELECT id FROM pictures WHERE {_OWN})", PARTS_AT_ONCE
    ),
}
"""In insertion order: a table comes after those that its foreign keys refer to."""

WEBHOOK = "webhook"
"""The kind of documents that no backup holds: whoever reads a webhook's address can post with it."""

LEFT_OUT = ("tickets", "pairing_codes", "pairing_tries")
"""Not backed up: a restore must not make a used ticket or pairing code valid again."""

EMPTYING: Sequence[Statement] = (
    ("DELETE FROM campaigns", ()),
    ("DELETE FROM meta WHERE key <> 'format'", ()),
)


class Page(NamedTuple):
    table: str
    columns: list[str]
    rows: list[Row]

    def insertion(self) -> Batch:
        marks = ", ".join("?" * len(self.columns))
        return f"INSERT INTO {self.table} ({', '.join(self.columns)}) VALUES ({marks})", self.rows

    def packed_insertion(self) -> Batch:
        """For a page that `pages` gave."""
        if self.table == "entries":
            return entry.APPEND, [Entry(*row).row() for row in self.rows]
        return self.insertion()


async def pages(scan: Scan, campaign: str | None) -> AsyncIterator[Page]:
    """All the rows, or one campaign's, with entries unpacked. Each store keeps its own format number."""
    for table, spec in TABLES.items():
        columns = spec.columns.split()
        select = entry.SELECT if table == "entries" else f"SELECT {', '.join(columns)} FROM {table}"
        if campaign is None:
            query: Statement = select + (" WHERE key <> 'format'" if table == "meta" else ""), ()
        elif spec.of_campaign:
            query = f"{select} WHERE {spec.of_campaign}", (campaign,)
        else:
            continue
        async for found in scan(query):
            rows = [row for row in found if table != "documents" or row[1] != WEBHOOK]
            if table == "entries":
                rows = [astuple(Entry.from_row(row)) for row in rows]
            for first in range(0, len(rows), spec.rows_a_page):
                yield Page(table, columns, rows[first : first + spec.rows_a_page])


async def has_open_fights(scan: Scan, campaign: str) -> bool:
    query = "SELECT id FROM encounters WHERE campaign = ? AND status <> 'closed' LIMIT 1", (campaign,)
    return bool([rows async for rows in scan(query)])


async def count_fights(db: Database, campaign: str) -> int:
    return int((await db.read("SELECT count(*) FROM encounters WHERE campaign = ?", campaign))[0][0])


def rename_campaign(campaign: str, name: str) -> Statement:
    if not 1 <= len(name.strip()) <= 120:
        raise Refusal("invalid", server_text("campaign_name"))
    return "UPDATE campaigns SET name = ? WHERE id = ?", (name.strip(), campaign)


def delete_campaign(campaign: str) -> Statement:
    return "DELETE FROM campaigns WHERE id = ?", (campaign,)
