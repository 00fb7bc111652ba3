"""A fight or a whole session, as a stream of blocks."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import NamedTuple

from estoc.chronicle.blocks import Block, Drawing, Heading, Item, Paragraph
from estoc.chronicle.log import Log, open_log
from estoc.chronicle.maps import round_maps
from estoc.chronicle.recap import Recap
from estoc.chronicle.wording import Wording
from estoc.engine.telling import Json
from estoc.store import sessions
from estoc.store.database import Database
from estoc.store.sessions import GameSession, Note


class SessionLog(NamedTuple):
    """A game session's fights and notes, as the GM or as the players may read them."""

    db: Database
    session: GameSession
    gm: bool

    async def parts(self) -> AsyncIterator[Log | Note]:
        """Its fights and notes, in order of time."""
        fights = await sessions.fights_of(self.db, self.session.id)
        async for note in sessions.notes_of(self.db, self.session.id, gm=self.gm):
            while fights and fights[0].started <= note.at:
                yield await open_log(self.db, fights.pop(0).id, None, gm=self.gm)
            yield note
        for fight in fights:
            yield await open_log(self.db, fight.id, None, gm=self.gm)


async def fight_blocks(
    log: Log, words: Wording, *, brief: bool, level: int = 1, figures: bool = True
) -> AsyncIterator[Block]:
    recap = await Recap.of(log, words)
    yield Heading(level, recap.title, fresh=True)
    yield Paragraph(recap.subtitle, aside=True)
    for paragraph in recap.paragraphs:
        yield Paragraph(paragraph)
    if figures:
        yield Heading(level + 1, words("heading.figures"))
        yield recap.figures
    if recap.has_map:
        yield Drawing(lambda: round_maps(log, words, level + 1))
    if brief:
        return
    yield Heading(level + 1, words("heading.blows"), fresh=True)
    pending: Heading | None = None
    async for event in log.events():
        if event["kind"] == "round" and not event["undone"]:
            # A round in which nothing has happened yet gets no heading.
            pending = Heading(level + 2, words.say(event["text"]))
        elif event["kind"] != "start":
            if pending:
                yield pending
            pending = None
            yield event_item(event, words)


async def session_blocks(log: SessionLog, words: Wording, *, brief: bool) -> AsyncIterator[Block]:
    yield Heading(1, words.session(log.session))
    about = [words.date(log.session.started), *([words("view.gm")] if log.gm else [])]
    yield Paragraph(" · ".join(about), aside=True)
    after_fight = False
    async for part in log.parts():
        if isinstance(part, Log):
            async for block in fight_blocks(part, words, brief=brief, level=2):
                yield block
        else:
            if after_fight:
                yield Heading(2, words("heading.notes"))
            yield note_item(part, words)
        after_fight = isinstance(part, Log)


def event_item(event: Json, words: Wording) -> Item:
    strong = event["kind"] in ("status", "end")
    text, details = words.headline(event), list(words.details(event))
    if "tale" in event:
        told = " ".join(words.say(sentence, prose=True) for sentence in event["tale"])
        text, details = told, [text, *details] if details else []
    return Item(text, details, words.marks(event), event.get("undone", False), strong)


def note_item(note: Note, words: Wording) -> Item:
    first, *others = [line for line in words.worded(note).body.splitlines() if line.strip()] or [""]
    at = f"{datetime.fromtimestamp(note.at):%H:%M}"
    text = words(f"note.{note.kind}", at=at, author=note.author, text=first)
    return Item(text, others, words.marks({"private": note.private}))
