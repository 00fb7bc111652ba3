"""How a fight is stored: one row in `encounters`, and its journal of rows in `entries`.

1. Starting a fight inserts its `Encounter`, whose `Setup` fixes the game's data and the seeds.
2. Each step appends an `Entry`, numbered from 1. Entries are never changed. The number and the command's id
   are both unique within a fight, so a second writer or a repeated command fails to insert.
3. An entry holds `play`, from which the server rebuilds the fight, and up to two records of what happened:
   the GM's and the public one. Each record is hashed with the one before it in the same view (`chained`), so
   that an export can be verified.
4. The first entry of a round is a checkpoint, with all that is needed to resume. Loading a fight reads the
   last checkpoint and what follows it (`since_checkpoint`), never the whole journal.
5. An undo appends another checkpoint, whose `undoes` is the first entry that it cancels.

Functions that write return a `Statement`, so that the caller can commit several in one transaction.
`table/recorder.py` builds the entries.
"""

import hashlib
from collections.abc import AsyncIterator
from typing import Any, Literal, NamedTuple

import orjson

from estoc.engine.chance import Seeds
from estoc.store.campaigns import Json, dumps
from estoc.store.database import Database, Row, Statement
from estoc.store.entry import APPEND, SELECT, Entry

Stage = Literal["running", "finished", "closed"]

_PAGE = 200
_PAGE_BYTES = 2**18


class Setup(NamedTuple):
    """What is fixed when a fight starts: the game's data with its house rules, and the seeds."""

    data: Json
    seeds: Seeds
    pilot_seed: str
    seed_chosen: bool
    notes: str = ""
    """The GM's own."""
    history: str = ""
    """Drawn anew by each restore, after which the same numbers may stand for other events."""


class Progress(NamedTuple):
    """What lists and restarts need to know of a fight without reading its entries."""

    status: Stage
    winner: str | None
    rounds: int
    """0 until it has finished."""
    driven: bool
    """It waits on a pilot or a timer, so some server must have it in memory."""


class Encounter(NamedTuple):
    id: str
    campaign: str
    title: str
    ruleset: str
    started: float
    progress: Progress
    setup: Setup


_ENTRIES = f"{SELECT} WHERE encounter = ?"


def canonical(record: Any) -> bytes:
    """The bytes that are hashed: compact UTF-8 JSON with sorted keys."""
    return orjson.dumps(record, option=orjson.OPT_SORT_KEYS)


def digest(record: bytes) -> str:
    return hashlib.sha256(record).hexdigest()


def chained(previous: str, record_digest: str) -> str:
    """The next hash of a chain, which starts from "".

    It is made from the record's digest, so an export can withhold a record and still be verified.
    """
    return digest((previous + record_digest).encode())


def append(entry: Entry) -> Statement:
    return APPEND, entry.row()


def insert_encounter(encounter: Encounter) -> Statement:
    status, winner, rounds, driven = encounter.progress
    columns = "id, campaign, title, ruleset, started, status, winner, rounds, driven, setup"
    values = (*encounter[:5], status, winner, rounds, int(driven), _encoded(encounter.setup))
    return f"INSERT INTO encounters ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values


def update_progress(encounter_id: str, progress: Progress) -> Statement:
    sql = "UPDATE encounters SET status = ?, winner = ?, rounds = ?, driven = ? WHERE id = ?"
    return sql, (progress.status, progress.winner, progress.rounds, int(progress.driven), encounter_id)


def delete_encounter(encounter: Encounter) -> list[Statement]:
    """With its journal, the documents whose ids start with its own, and its session if that is left empty."""
    unused = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE session = sessions.id{more})"
        for table, more in (("notes", ""), ("encounters", " AND id <> ?"))
    )
    session = "(SELECT session FROM encounters WHERE id = ?)"
    return [
        (f"DELETE FROM sessions WHERE id = {session} AND name IS NULL AND {unused}", (encounter.id,) * 2),
        ("DELETE FROM documents WHERE campaign = ? AND id LIKE ?", (encounter.campaign, f"{encounter.id}/%")),
        ("DELETE FROM encounters WHERE id = ?", (encounter.id,)),
    ]


def update_setup(encounter_id: str, setup: Setup) -> Statement:
    return "UPDATE encounters SET setup = ? WHERE id = ?", (_encoded(setup), encounter_id)


def _encoded(setup: Setup) -> str:
    return dumps(setup._asdict() | {"seeds": setup.seeds._asdict()})


async def find_encounter(db: Database, encounter_id: str) -> Encounter | None:
    rows = await db.read(
        "SELECT campaign, title, ruleset, started, status, winner, rounds, driven, setup"
        " FROM encounters WHERE id = ?",
        encounter_id,
    )
    if not rows:
        return None
    campaign, title, ruleset, started, status, winner, rounds, driven, stored = rows[0]
    setup = orjson.loads(stored)
    progress = Progress(status, winner, rounds, bool(driven))
    return Encounter(
        encounter_id,
        campaign,
        title,
        ruleset,
        started,
        progress,
        Setup(**setup | {"seeds": Seeds(**setup["seeds"])}),
    )


async def open_encounters(db: Database, campaign: str) -> list[Json]:
    rows = await db.read(
        "SELECT id, title, ruleset, started FROM encounters"
        " WHERE campaign = ? AND status IN ('running', 'finished') ORDER BY started",
        campaign,
    )
    return [dict(zip(("id", "title", "ruleset", "started"), row, strict=True)) for row in rows]


async def driven_encounters(db: Database) -> dict[str, int]:
    """The ids of the fights that wait on a pilot or a timer, each with the number of its last entry."""
    last = "SELECT max(number) FROM entries WHERE encounter = encounters.id"
    rows = await db.read(f"SELECT id, ({last}) FROM encounters WHERE driven = 1")
    return {row[0]: row[1] for row in rows}


async def since_checkpoint(db: Database, encounter_id: str, up_to: int = 2**31 - 1) -> list[Entry]:
    """The last checkpoint at or before entry `up_to`, and the entries from there to `up_to`."""
    rows = await db.read(
        f"{_ENTRIES} AND number <= ? AND number >= (SELECT number FROM entries WHERE encounter = ?"
        " AND number <= ? AND checkpoint = 1 ORDER BY number DESC LIMIT 1) ORDER BY number",
        *(encounter_id, up_to) * 2,
    )
    return [Entry.from_row(row) for row in rows]


async def entry(db: Database, encounter_id: str, number: int) -> Entry:
    (row,) = await db.read(f"{_ENTRIES} AND number = ?", encounter_id, number)
    return Entry.from_row(row)


def forwards(db: Database, encounter_id: str, after: int = 0) -> AsyncIterator[Entry]:
    return _paged(db, f"{_ENTRIES} AND number > ? ORDER BY number LIMIT ?", (encounter_id,), after)


def backwards(db: Database, encounter_id: str, last: int) -> AsyncIterator[Entry]:
    return _paged(db, f"{_ENTRIES} AND number < ? ORDER BY number DESC LIMIT ?", (encounter_id,), last + 1)


def with_records(
    db: Database, encounter_id: str, *, gm: bool, after: int, up_to: int
) -> AsyncIterator[Entry]:
    """Those that have a record in that view."""
    wanted = f"{'gm' if gm else 'public'}_record IS NOT NULL AND number <= ?"
    sql = f"{_ENTRIES} AND {wanted} AND number > ? ORDER BY number LIMIT ?"
    return _paged(db, sql, (encounter_id, up_to), after)


async def _paged(db: Database, sql: str, params: Row, beyond: int) -> AsyncIterator[Entry]:
    """An entry may take 100 bytes or a megabyte, so a page's length follows from the last one's size."""
    length = 8
    while True:
        page = [Entry.from_row(row) for row in await db.read(sql, *params, beyond, length)]
        for each in page:
            yield each
        if len(page) < length:
            return
        fitting = length * _PAGE_BYTES // sum(each.size for each in page)
        beyond, length = page[-1].number, max(1, min(fitting, 2 * length, _PAGE))


async def undos(db: Database, encounter_id: str, up_to: int) -> list[tuple[int, int]]:
    """For each undo, in order: the first entry that it cancels, and its own number."""
    rows = await db.read(
        "SELECT undoes, number FROM entries WHERE encounter = ? AND undoes IS NOT NULL AND number <= ?"
        " ORDER BY number",
        encounter_id,
        up_to,
    )
    return [(first, number) for first, number in rows]


async def last_hashes(db: Database, encounter_id: str, up_to: int) -> tuple[str, str]:
    """The latest hash of the GM's chain and of the public one, as of entry `up_to`."""
    last = (
        "(SELECT {0} FROM entries WHERE encounter = ? AND number <= ? AND {0} IS NOT NULL"
        " ORDER BY number DESC LIMIT 1)"
    )
    rows = await db.read(
        f"SELECT {last.format('gm_hash')}, {last.format('public_hash')}", *(encounter_id, up_to) * 2
    )
    return rows[0][0], rows[0][1]


async def head(db: Database, encounter_id: str, command: str | None) -> tuple[int, bool]:
    """The number of the last entry, and whether that command has been carried out."""
    rows = await db.read(
        "SELECT (SELECT max(number) FROM entries WHERE encounter = ?),"
        " (SELECT number FROM entries WHERE encounter = ? AND command = ?)",
        encounter_id,
        encounter_id,
        command,
    )
    return rows[0][0] or 0, rows[0][1] is not None
