"""What happens between fights, as the chronicle keeps it: notes of the kind `event`, whose body is JSON."""

from typing import NamedTuple

import orjson

from estoc.campaign import sessions
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.store import sessions as stored
from estoc.store.campaigns import dumps
from estoc.store.database import Database, Statement
from estoc.store.sessions import Note
from estoc.text.keys import sheet_text

RECENT = 30


class Interlude(NamedTuple):
    event: Json
    ruleset: str | None = None
    wounds: dict[str, dict[str, int]] | None = None
    """What it changed, by character, for an undo to take back."""
    undone: bool = False

    @classmethod
    def of(cls, note: Note) -> "Interlude":
        return cls(**orjson.loads(note.body))


async def record(
    db: Database, campaign: str, command: str, author: str, interlude: Interlude, *, private: bool
) -> tuple[list[Statement], Json]:
    """What to commit, and the entry as clients get it."""
    body = dumps(interlude._asdict())
    note, statements = await sessions.add_note(db, campaign, command, "event", author, body, private)
    return statements, entry_form(note)


async def recent(db: Database, campaign: str, *, gm: bool) -> list[Json]:
    """The newest first."""
    return [entry_form(note) for note in await stored.last_events(db, campaign, RECENT, gm=gm)]


async def undone(db: Database, campaign: str, note_id: str) -> tuple[Interlude, Statement]:
    """The entry, and what strikes it. That conflicts if somebody else has just done so."""
    note = await stored.find_note(db, campaign, note_id)
    if note is None or note.kind != "event":
        raise Refusal("not_found", sheet_text("error.no_entry"))
    interlude = Interlude.of(note)
    if interlude.undone:
        raise Refusal("illegal", sheet_text("error.undone"))
    return interlude, stored.rewrite_note(note, dumps(interlude._replace(undone=True)._asdict()))


def entry_form(note: Note) -> Json:
    interlude = Interlude.of(note)
    event = interlude.event | {"seq": 0} | ({"private": True} if note.private else {})
    about = {"id": note.id, "at": note.at, "author": note.author, "ruleset": interlude.ruleset}
    return about | {"event": event, "undone": interlude.undone}
