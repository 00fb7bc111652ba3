"""Sessions, notes, recaps and exports."""

import asyncio
import time
from collections import deque
from tempfile import TemporaryFile

from estoc.campaign import sessions
from estoc.chronicle import exports
from estoc.chronicle.log import open_log
from estoc.chronicle.recap import Recap
from estoc.chronicle.search import Listed, Query, Search
from estoc.chronicle.wording import Wording
from estoc.engine import Refusal
from estoc.engine.forms import describe
from estoc.engine.telling import Json
from estoc.store import backup_file, backups, encounters
from estoc.store import sessions as stored
from estoc.store.campaigns import Campaign, write_once
from estoc.store.seats import Seat, seats_news
from estoc.text.keys import chronicle_text
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.wire.requests import chronicle

_SESSIONS_A_PAGE = 5
_NOTES_LISTED = 200


def as_gm(seat: Seat, view: chronicle.LogView) -> bool:
    if view == "gm" and seat.role != "gm":
        raise Refusal("forbidden", chronicle_text("error.gm_view"))
    return view == "gm"


@handles(chronicle.ListSessions, long=True)
async def list_sessions(connection: Connection, request: chronicle.ListSessions) -> Json:
    query = Query(request.since, request.until, request.fighter, request.text)
    search = Search(connection.db, query, Wording(request.lang or connection.language), gm=connection.is_gm)
    page: list[Json] = []
    async for listed in search.sessions(connection.seat.campaign, request.before):
        if len(page) == _SESSIONS_A_PAGE:
            return {"sessions": page, "before": page[-1]["number"]}
        page.append(await _session_form(listed, search))
    return {"sessions": page, "before": None}


@handles(chronicle.ChangeSession)
async def change_session(connection: Connection, request: chronicle.ChangeSession) -> None:
    found = await sessions.find(connection.db, connection.seat.campaign, request.session)
    changes = sessions.change(found, request.name, close=request.close)
    await write_once(connection.db, found.campaign, connection.command(request), changes, {})


@handles(chronicle.AddNote)
async def add_note(connection: Connection, request: chronicle.AddNote) -> Json:
    db, seat, command = connection.db, connection.seat, connection.command(request)
    note, statements = await sessions.add_note(
        db, seat.campaign, command, "note", seat.name, request.text, request.private, request.session
    )
    return await write_once(
        db, seat.campaign, command, statements, {"note": note.id, "session": note.session}
    )


@handles(chronicle.LogChat)
async def log_chat(connection: Connection, request: chronicle.LogChat) -> Json:
    db, campaign, command = connection.db, connection.seat.campaign, f"chat/{request.id}"
    note, statements = await sessions.add_note(db, campaign, command, "chat", request.author, request.text)
    return await write_once(db, campaign, command, statements, {"note": note.id, "session": note.session})


@handles(chronicle.DeleteNote)
async def delete_note(connection: Connection, request: chronicle.DeleteNote) -> None:
    await connection.db.write(stored.delete_note(connection.seat.campaign, request.note))


@handles(chronicle.GetRecap, long=True)
async def recap(connection: Connection, request: chronicle.GetRecap) -> Json:
    gm = as_gm(connection.seat, request.view)
    log = await open_log(connection.db, request.encounter, connection.seat.campaign, gm=gm)
    told, rules = await Recap.of(log, Wording(request.lang or connection.language)), log.rules
    return {
        "title": told.title,
        "subtitle": told.subtitle,
        "paragraphs": told.paragraphs,
        "figures": told.figures._asdict(),
        "ruleset": rules and describe(rules),
    }


@handles(chronicle.ExportLog, long=True)
async def export_log(connection: Connection, request: chronicle.ExportLog) -> Json:
    gm = as_gm(connection.seat, request.view)
    subject = await exports.find_subject(connection.db, request.log, connection.seat.campaign, gm=gm)
    made = exports.export(subject, request.format, request.lang or connection.language, brief=request.brief)
    async for text in made.chunks:
        await _send(connection, request.id, text)
    warning = {"warning": made.warning} if made.warning else {}
    return {"file_name": made.file_name, "media_type": made.media_type, **warning}


@handles(chronicle.ExportCampaign, long=True)
async def export_campaign(connection: Connection, request: chronicle.ExportCampaign) -> Json:
    campaign = Campaign(connection.seat.campaign, connection.seat.campaign_name)
    # Through a file, so that a slow reader does not keep the store's snapshot open.
    with TemporaryFile("w+", encoding="utf-8", newline="") as spool:
        async with connection.db.snapshot() as scan:
            # Checked on the snapshot: a fight begun after an earlier check would give away its seeds.
            if await backups.has_open_fights(scan, campaign.id):
                raise Refusal("illegal", chronicle_text("error.open_fights"))
            async for line in backup_file.lines(scan, campaign):
                await asyncio.to_thread(spool.write, line)
        spool.seek(0)
        while text := await asyncio.to_thread(spool.read, exports.CHUNK):
            await _send(connection, request.id, text)
    name = exports.file_stem(campaign.name, time.time()) + backup_file.SUFFIX
    return {"file_name": name, "media_type": "application/octet-stream"}


@handles(chronicle.DeleteCampaign)
async def delete_campaign(connection: Connection, request: chronicle.DeleteCampaign) -> None:
    campaign = connection.seat.campaign
    if request.name != connection.seat.campaign_name:
        raise Refusal(
            "invalid", chronicle_text("error.wrong_name", name=connection.seat.campaign_name), ("name",)
        )
    if await encounters.open_encounters(connection.db, campaign):
        raise Refusal("illegal", chronicle_text("error.open_fights"))
    await connection.db.write(backups.delete_campaign(campaign), news=seats_news(campaign))
    # Not awaited: the receipt must leave before this seat is dismissed with the others.
    connection.server.spawn(connection.server.hear(seats_news(campaign)))


async def _send(connection: Connection, request_id: str, text: str) -> None:
    await connection.sender.drain()
    connection.send({"type": "chunk", "id": request_id, "text": text})


async def _session_form(listed: Listed, search: Search) -> Json:
    found, count = listed.session, 0
    notes: deque[Json] = deque(maxlen=_NOTES_LISTED)
    async for note in search.notes(found):
        count += 1
        said = {"kind": note.kind, "author": note.author, "text": note.body, "private": note.private}
        notes.append({"id": note.id, "at": note.at, **said})
    return {
        "id": found.id,
        "number": found.number,
        "name": found.name,
        "started": found.started,
        "over": sessions.is_over(found, time.time()),
        "encounters": [each._asdict() | {"excerpt": listed.excerpts.get(each.id)} for each in listed.fights],
        "notes": list(notes),
        "earlier_notes": count - len(notes),
    }
