"""Game sessions, the notes that they hold, and the fights that they list."""

from collections.abc import AsyncIterator
from typing import Literal, NamedTuple

from estoc.store.campaigns import Campaign
from estoc.store.database import Database, Row, Statement
from estoc.store.encounters import Stage

NoteKind = Literal["note", "chat", "event"]

_PAGE = 200


class GameSession(NamedTuple):
    id: str
    campaign: str
    number: int
    name: str | None
    started: float
    active: float
    """When it last gained a fight or a note."""
    closed: bool


class Note(NamedTuple):
    id: str
    session: str
    at: float
    kind: NoteKind
    author: str
    body: str
    private: bool


class Fight(NamedTuple):
    """An encounter as lists show it."""

    id: str
    title: str
    ruleset: str
    started: float
    status: Stage
    winner: str | None
    rounds: int


_SESSIONS = f"SELECT {', '.join(GameSession._fields)} FROM sessions"
_NOTES = f"SELECT {', '.join(Note._fields)} FROM notes"
_OF_CAMPAIGN = "session IN (SELECT id FROM sessions WHERE campaign = ?)"


async def all_campaigns(db: Database) -> list[Campaign]:
    return [Campaign(*row) for row in await db.read("SELECT id, name FROM campaigns ORDER BY created, id")]


async def find_session(db: Database, session_id: str) -> GameSession | None:
    rows = await db.read(f"{_SESSIONS} WHERE id = ?", session_id)
    return _session(rows[0]) if rows else None


async def newest_first(db: Database, campaign: str, before: int | None = None) -> AsyncIterator[GameSession]:
    sql = f"{_SESSIONS} WHERE campaign = ? AND number < ? ORDER BY number DESC LIMIT 20"
    before = before or 2**31 - 1
    while rows := await db.read(sql, campaign, before):
        for row in rows:
            yield _session(row)
        before = _session(rows[-1]).number


async def last_session(db: Database, campaign: str) -> GameSession | None:
    rows = await db.read(f"{_SESSIONS} WHERE campaign = ? ORDER BY number DESC LIMIT 1", campaign)
    return _session(rows[0]) if rows else None


async def fights_of(db: Database, session_id: str) -> list[Fight]:
    sql = f"SELECT {', '.join(Fight._fields)} FROM encounters WHERE session = ? ORDER BY started, id"
    return [Fight(*row) for row in await db.read(sql, session_id)]


async def notes_of(db: Database, session_id: str, *, gm: bool) -> AsyncIterator[Note]:
    """A session's notes, oldest first. Private ones are for the `gm` only."""
    sql = f"{_NOTES} WHERE session = ? AND private <= ? AND (at, id) > (?, ?) ORDER BY at, id LIMIT {_PAGE}"
    after, rows = (0.0, ""), None
    while rows is None or len(rows) == _PAGE:
        rows = await db.read(sql, session_id, int(gm), *after)
        for row in rows:
            note = _note(row)
            after = note.at, note.id
            yield note


async def last_events(db: Database, campaign: str, count: int, *, gm: bool) -> list[Note]:
    """The newest notes of the kind `event`, newest first."""
    sql = f"{_NOTES} WHERE {_OF_CAMPAIGN} AND kind = 'event' AND private <= ? ORDER BY at DESC, id LIMIT ?"
    return [_note(row) for row in await db.read(sql, campaign, int(gm), count)]


async def find_note(db: Database, campaign: str, note_id: str) -> Note | None:
    rows = await db.read(f"{_NOTES} WHERE {_OF_CAMPAIGN} AND id = ?", campaign, note_id)
    return _note(rows[0]) if rows else None


def rewrite_note(note: Note, body: str) -> Statement:
    """It conflicts if the note has changed since it was read, by giving it a null body."""
    sql = "UPDATE notes SET body = CASE WHEN body = ? THEN CAST(? AS TEXT) END WHERE id = ?"
    return sql, (note.body, body, note.id)


def touch(session: GameSession) -> Statement:
    """Insert the session, or update its `active` time. Two writers may safely do so at once."""
    sql = (
        "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, 0)"
        " ON CONFLICT (id) DO UPDATE SET active = excluded.active"
    )
    return sql, session[:-1]


def file_under(session_id: str, encounter_id: str) -> Statement:
    return "UPDATE encounters SET session = ? WHERE id = ?", (session_id, encounter_id)


def rename(session_id: str, name: str | None) -> Statement:
    return "UPDATE sessions SET name = ? WHERE id = ?", (name, session_id)


def close(session_id: str) -> Statement:
    return "UPDATE sessions SET closed = 1 WHERE id = ?", (session_id,)


def insert_note(note: Note) -> Statement:
    sql = "INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"
    return sql, (*note[:-1], int(note.private))


def delete_note(campaign: str, note_id: str) -> Statement:
    sql = f"DELETE FROM notes WHERE id = ? AND {_OF_CAMPAIGN}"
    return sql, (note_id, campaign)


def _session(row: Row) -> GameSession:
    return GameSession._make((*row[:-1], bool(row[-1])))


def _note(row: Row) -> Note:
    return Note._make((*row[:-1], bool(row[-1])))
