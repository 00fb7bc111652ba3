"""Adds notes, and names or closes sessions. A server caches none of these, so it may be running."""

import time

from estoc.campaign import sessions
from estoc.chronicle.wording import Wording
from estoc.cli import terminal
from estoc.cli.logs.listing import headline
from estoc.engine import Refusal
from estoc.engine.validation import validated
from estoc.store.campaigns import DEFAULT_CAMPAIGN, find_campaign, new_id
from estoc.store.database import Database
from estoc.store.sessions import last_session
from estoc.text.keys import chronicle_text
from estoc.wire.requests.chronicle import AddNote, ChangeSession


async def note(db: Database, campaign: str | None, session: str | None, text: str, *, private: bool) -> None:
    asked = validated(AddNote, {"id": new_id(), "text": text, "session": session})
    found = await find_campaign(db, campaign or DEFAULT_CAMPAIGN)
    made, statements = await sessions.add_note(
        db, found.id, asked.id, "note", "", asked.text, private, session
    )
    await db.write(*statements)
    await _show(db, found.id, made.session)


async def change(
    db: Database, campaign: str | None, key: str | None, name: str | None, *, close: bool
) -> None:
    found = await find_campaign(db, campaign or DEFAULT_CAMPAIGN)
    session = await (sessions.find(db, found.id, key) if key else last_session(db, found.id))
    if session is None or (not key and sessions.is_over(session, time.time())):
        raise Refusal("not_found", chronicle_text("error.no_current_session"))
    asked = validated(ChangeSession, {"id": new_id(), "session": session.id, "name": name})
    await db.write(*sessions.change(session, asked.name, close=close))
    await _show(db, found.id, session.id)


async def _show(db: Database, campaign: str, key: str) -> None:
    terminal.write(headline(await sessions.find(db, campaign, key), Wording(terminal.language())))
