"""Editing a recap, and posting it to Discord."""

import asyncio

from estoc.chronicle import edits, publishing
from estoc.chronicle.exports import find_subject
from estoc.chronicle.log import Log, open_log
from estoc.chronicle.recap import Recap
from estoc.chronicle.story import Story
from estoc.chronicle.wording import Wording
from estoc.engine.telling import Json
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.wire.requests import publishing as requests


@handles(requests.GetDraft, long=True)
async def draft(connection: Connection, request: requests.GetDraft) -> Json:
    db, campaign = connection.db, connection.seat.campaign
    words, parts = Wording(request.lang or connection.language), []
    async for part in (await find_subject(db, request.log, campaign, gm=False)).parts():
        if isinstance(part, Log):
            parts.append(await _fight_draft(part, words))
        elif part.kind == "note":
            parts.append({"id": part.id, "kind": "note", "title": part.body})
    return {"parts": parts, "webhook": await publishing.has_address(db, campaign)}


@handles(requests.EditRecap)
async def edit_recap(connection: Connection, request: requests.EditRecap) -> None:
    log = await open_log(connection.db, request.encounter, connection.seat.campaign, gm=False)
    passages = request.model_dump()["passages"]
    await edits.keep(log, request.lang or connection.language, request.through, passages)


@handles(requests.SetWebhook)
async def set_webhook(connection: Connection, request: requests.SetWebhook) -> None:
    await publishing.set_address(connection.db, connection.seat.campaign, request.address)


@handles(requests.Publish, long=True)
async def publish(connection: Connection, request: requests.Publish) -> Json:
    db, campaign, words = (
        connection.db,
        connection.seat.campaign,
        Wording(request.lang or connection.language),
    )
    subject = await find_subject(db, request.log, campaign, gm=False)
    passages = await publishing.passages_of(
        subject, words, request.leave_out, brief=request.brief, figures=request.figures
    )
    result: Json = {}

    async def post() -> None:
        again = connection.command(request) if request.again else None
        result.update(await publishing.publish(db, campaign, passages, again=again))

    # It outlives the socket: cut off between a post and its note, it would post that message twice.
    await asyncio.shield(connection.server.spawn(post()))
    return result


async def _fight_draft(log: Log, words: Wording) -> Json:
    story, edit = await Story.of(log), await edits.find(log, words.language)
    told = [{"text": each, "left_out": False} for each in Recap(log, story, words).paragraphs]
    return {
        "id": log.encounter.id,
        "kind": "fight",
        "title": log.encounter.title,
        "passages": edit["passages"] if edit else told,
        "through": story.seq,
        "edited": edit is not None,
        "outdated": edit is not None and edit["through"] != story.seq,
    }
