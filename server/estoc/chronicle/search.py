"""Lists and searches a campaign's sessions. A player's search looks only at what players may read."""

from collections.abc import AsyncIterator
from datetime import date
from typing import NamedTuple

from estoc.chronicle.log import Log, open_log
from estoc.chronicle.wording import Wording
from estoc.engine.fields import Field
from estoc.engine.names import name_key
from estoc.engine.telling import Json, plain_text
from estoc.store import sessions
from estoc.store.database import Database
from estoc.store.sessions import Fight, GameSession, Note


class Query(NamedTuple):
    """Filters, which must all match. Dates are in this machine's time zone, and include both ends."""

    since: date | None = None
    until: date | None = None
    fighter: str = ""
    text: str = ""

    def covers(self, seconds: float) -> bool:
        return (self.since or date.min) <= date.fromtimestamp(seconds) <= (self.until or date.max)


class Listed(NamedTuple):
    session: GameSession
    fights: list[Fight]
    excerpts: dict[str, str]
    """By fight, the first line of its log that holds the text."""


class Search:
    def __init__(self, db: Database, query: Query, words: Wording, *, gm: bool) -> None:
        self._db = db
        self._query = query
        self._words = words
        self._gm = gm
        self._fighter = name_key(query.fighter)
        self._text = name_key(query.text)

    async def sessions(self, campaign: str, before: int | None = None) -> AsyncIterator[Listed]:
        """Newest first, each with those of its fights that match."""
        async for session in sessions.newest_first(self._db, campaign, before):
            fights = await sessions.fights_of(self._db, session.id)
            listed = Listed(session, [], {})
            for fight in fights:
                if self._query.covers(fight.started) and await self._matches(fight, listed):
                    listed.fights.append(fight)
            is_named = self._query.covers(session.started) and self._names(session) and not self._fighter
            if listed.fights or is_named or await self._has_notes(session):
                yield listed

    async def notes(self, session: GameSession) -> AsyncIterator[Note]:
        wanted = "" if self._names(session) else self._text
        async for stored in sessions.notes_of(self._db, session.id, gm=self._gm):
            note = self._words.worded(stored)
            said = name_key(f"{note.author} {note.body}")
            if self._query.covers(note.at) and wanted in said and self._fighter in said:
                yield note

    async def _has_notes(self, session: GameSession) -> bool:
        async for _ in self.notes(session):
            return True
        return False

    def _names(self, session: GameSession) -> bool:
        return self._text in name_key(session.name or "")

    async def _matches(self, fight: Fight, listed: Listed) -> bool:
        titled = self._names(listed.session) or self._text in name_key(fight.title)
        if titled and not self._fighter:
            return True
        log = await open_log(self._db, fight.id, None, gm=self._gm)
        if self._fighter and not await self._has_fighter(log):
            return False
        if not titled and (excerpt := await self._excerpt(log)):
            listed.excerpts[fight.id] = excerpt
        return titled or fight.id in listed.excerpts

    async def _has_fighter(self, log: Log) -> bool:
        async for record in log.standing():
            for key, fighter in record.get("changes", {}).get("fighters", {}).items():
                if fighter:
                    names = key, fighter["name"], fighter.get("gm", {}).get("alias") or ""
                    if any(self._fighter in name_key(each) for each in names):
                        return True
        return False

    async def _excerpt(self, log: Log) -> str | None:
        async for line in self._lines(log):
            if self._text in name_key(line):
                return line
        return None

    async def _lines(self, log: Log) -> AsyncIterator[str]:
        """The events' texts, and then what the fighters carried: no event need name a weapon."""
        async for event in log.events():
            for text in (event["text"], *event.get("lines", ())):
                yield self._words.say(text)
        rules = log.rules
        names: dict[str, str] = {}
        fields = rules.sheet_fields() if rules else ()
        async for record in log.standing():
            changes = record.get("changes", {})
            names |= {who: each["name"] for who, each in changes.get("fighters", {}).items() if each}
            for who, sheet in changes.get("sheets", {}).items():
                for field in fields if sheet else ():
                    if carried := _in_words(field, sheet.get(field.id)):
                        label = plain_text(field.label)
                        yield self._words("search.sheet", name=names[who], label=label, value=carried)


def _in_words(field: Field, value: object) -> list[Json | str]:
    """What a sheet holds in a field of names, such as its weapons. An item may have a name of its own."""
    if field.kind not in ("choice", "list", "text") or not value:
        return []
    labels = {each.value: plain_text(each.label) for each in field.choices if each.label}
    items = value if isinstance(value, list) else [value]
    parts = [part for item in items for part in (item.values() if isinstance(item, dict) else [item])]
    return [labels.get(part, part) for part in parts if isinstance(part, str)]
