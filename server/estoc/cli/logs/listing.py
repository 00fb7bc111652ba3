"""Sessions and their fights, for people or for programs."""

import time
from collections.abc import Iterator
from datetime import date, datetime

from estoc.campaign.sessions import is_over
from estoc.chronicle.documents import note_item
from estoc.chronicle.search import Listed, Query, Search
from estoc.chronicle.wording import Wording
from estoc.cli import terminal
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.store.campaigns import Campaign, find_campaign
from estoc.store.database import Database
from estoc.store.sessions import Fight, GameSession, all_campaigns
from estoc.text.keys import chronicle_text


def day(given: str | None, option: str) -> date | None:
    try:
        return None if given is None else date.fromisoformat(given)
    except ValueError:
        raise Refusal("invalid", chronicle_text("error.date", found=str(given)[:80]), (option,)) from None


async def show(db: Database, campaign: str | None, query: Query, *, as_json: bool) -> None:
    words = Wording(terminal.language())
    search = Search(db, query, words, gm=True)
    campaigns = [await find_campaign(db, campaign)] if campaign else await all_campaigns(db)
    found = [(each, listed) for each in campaigns async for listed in search.sessions(each.id)]
    if as_json:
        terminal.write_json([fight for each in found for fight in _forms(*each)])
        return
    if not found:
        terminal.write(chronicle_text("list.empty"))
    for each, listed in found:
        terminal.write(headline(listed.session, words) + (f" · {each.name}" if campaigns[1:] else ""))
        for fight in listed.fights:
            terminal.write(f"  {fight.id}  {_summary(fight, words)}")
            if excerpt := listed.excerpts.get(fight.id):
                terminal.write(f"      {excerpt}")
        chat = 0
        async for note in search.notes(listed.session):
            if note.kind == "chat" and not (query.text or query.fighter):
                chat += 1
            else:
                item = note_item(note, words)
                terminal.write("  " + " ".join([item.text, *item.details, *(f"({x})" for x in item.marks)]))
        if chat:
            terminal.write(f"  {words('list.chat', count=chat)}")
        terminal.write()


def headline(session: GameSession, words: Wording) -> str:
    parts = [words.session(session), words.date(session.started)]
    if not is_over(session, time.time()):
        parts.append(words("session.current"))
    return f"{session.id}  {' · '.join(parts)}"


def _summary(fight: Fight, words: Wording) -> str:
    parts = [f"{datetime.fromtimestamp(fight.started):%H:%M}", fight.title, words.game(fight.ruleset)]
    parts.append(words(f"stage.{fight.status}"))
    if fight.winner:
        parts.append(words("winner", side=fight.winner))
    return " · ".join(parts)


def _forms(campaign: Campaign, listed: Listed) -> Iterator[Json]:
    session = {"id": listed.session.id, "number": listed.session.number, "name": listed.session.name}
    for fight in reversed(listed.fights):
        yield fight._asdict() | {"campaign": campaign.name, "session": session}
