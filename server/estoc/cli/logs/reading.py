"""A log on standard output or in a file: whole, or as it grows."""

import asyncio
from pathlib import Path

from estoc.chronicle import exports
from estoc.chronicle.documents import event_item
from estoc.chronicle.log import open_log
from estoc.chronicle.output import whole_file
from estoc.chronicle.wording import Wording
from estoc.cli import terminal
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.store import encounters
from estoc.store.campaigns import find_campaign
from estoc.store.database import Database
from estoc.store.sessions import all_campaigns
from estoc.text.keys import chronicle_text
from estoc.wire.requests.chronicle import Format

_POLL_SECONDS = 0.25


async def export(db: Database, key: str, form: Format, output: Path | None, *, gm: bool, brief: bool) -> None:
    subject = await exports.find_subject(db, key, None, gm=gm)
    *_, chunks, warning = exports.export(subject, form, terminal.language(), brief=brief)
    if warning:
        terminal.warn(warning)
    if output is None:
        async for chunk in chunks:
            terminal.deliver(chunk, None)
        return
    with whole_file(output) as file:
        async for chunk in chunks:
            file.write(chunk.encode())


async def follow(db: Database, key: str | None, campaign: str | None, *, gm: bool) -> None:
    key = key or await _newest_open(db, campaign)
    words, told = Wording(terminal.language()), 0
    while True:
        log = await open_log(db, key, None, gm=gm)
        async for event in log.events(after=told):
            _print(event, words)
        if log.closed:
            return
        told = log.last
        await asyncio.sleep(_POLL_SECONDS)


async def _newest_open(db: Database, campaign: str | None) -> str:
    campaigns = [await find_campaign(db, campaign)] if campaign else await all_campaigns(db)
    fights = [fight for each in campaigns for fight in await encounters.open_encounters(db, each.id)]
    if not fights:
        raise Refusal("not_found", chronicle_text("error.nothing_to_follow"))
    return str(max(fights, key=lambda fight: fight["started"])["id"])


def _print(event: Json, words: Wording) -> None:
    item = event_item(event, words)
    lead = {"start": "", "round": "\n", "end": "\n", "close": ""}.get(event["kind"], "  ")
    terminal.write(lead + " ".join([item.text, *(f"({mark})" for mark in item.marks)]))
    for detail in item.details:
        terminal.write(f"      {detail}")
