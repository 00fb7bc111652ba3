"""Game sessions: the evenings into which a campaign's encounters and notes fall."""

import time

from estoc.engine import Refusal
from estoc.store import sessions
from estoc.store.database import Database, Statement
from estoc.store.encounters import Encounter
from estoc.store.seats import hashed
from estoc.store.sessions import GameSession, Note, NoteKind
from estoc.text.keys import chronicle_text

LULL_SECONDS = 8 * 3600
"""After so long without a new fight or note, the evening is over."""


def is_over(session: GameSession, now: float) -> bool:
    return session.closed or now - session.active > LULL_SECONDS


async def current(db: Database, campaign: str, now: float) -> GameSession:
    """The session under way, or the next one. Its id comes from its number, so that two writers agree."""
    last = await sessions.last_session(db, campaign)
    if last and not is_over(last, now):
        return last._replace(active=now)
    number = last.number + 1 if last else 1
    return GameSession(hashed(f"{campaign}/session/{number}")[:12], campaign, number, None, now, now, False)


async def find(db: Database, campaign: str, session_id: str) -> GameSession:
    found = await sessions.find_session(db, session_id)
    if found is None or found.campaign != campaign:
        raise Refusal("not_found", chronicle_text("error.no_session", id=session_id[:80]))
    return found


async def enrol(db: Database, encounter: Encounter) -> list[Statement]:
    """What to commit with a new encounter, after its row, to put it in the current session."""
    session = await current(db, encounter.campaign, encounter.started)
    return [sessions.touch(session), sessions.file_under(session.id, encounter.id)]


def change(session: GameSession, name: str | None, *, close: bool) -> list[Statement]:
    """With no `name` it keeps its own, and with an empty one it loses it."""
    renaming = [] if name is None else [sessions.rename(session.id, name or None)]
    return [*renaming, sessions.close(session.id)] if close else renaming


async def add_note(
    db: Database,
    campaign: str,
    key: str,
    kind: NoteKind,
    author: str,
    body: str,
    private: bool = False,
    session_id: str | None = None,
) -> tuple[Note, list[Statement]]:
    """The note, and what to commit. It goes to the current session unless told, and once for each `key`."""
    now = time.time()
    session = await (find(db, campaign, session_id) if session_id else current(db, campaign, now))
    note = Note(hashed(f"{campaign}/note/{key}")[:16], session.id, now, kind, author, body, private)
    return note, [sessions.touch(session), sessions.insert_note(note)]
