"""Encounters kept for later, and fights begun by mistake. No request here is a player's."""

import asyncio
import time
from base64 import b64decode

from estoc.campaign import prepared, prepared_files
from estoc.campaign.characters import Cast
from estoc.campaign.scene_tokens import Staged, with_tokens
from estoc.engine import Refusal
from estoc.engine.refusal import within
from estoc.engine.telling import Json, plain_text
from estoc.files.encounter import parse_encounter
from estoc.store import prepared as stored
from estoc.store.campaigns import keep_receipt, stored_receipt
from estoc.table import discarding
from estoc.text.keys import files_text, prepared_text
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.handlers.cast import Change, once
from estoc.web.handlers.play import start_fight
from estoc.wire.requests import prepared as requests


@handles(requests.ListPrepared)
async def list_prepared(connection: Connection, request: requests.ListPrepared) -> Json:
    return {"prepared": await stored.summaries(connection.db, connection.seat.campaign)}


@handles(requests.SavePrepared)
@once
async def save(connection: Connection, request: requests.SavePrepared) -> Change:
    with within("encounter"):
        key, statements = await prepared.save(
            connection.db, connection.seat.campaign, request.encounter, connection.language, request.prepared
        )
    return statements, {"prepared": key}


@handles(requests.OpenPrepared)
async def open_prepared(connection: Connection, request: requests.OpenPrepared) -> Json:
    cast = await Cast.read(connection.db, connection.seat.campaign)
    spec = (await prepared.read(connection.db, cast, request.prepared)).spec
    party = prepared.party_for(spec, cast, connection.language)
    return {
        "encounter": spec.model_dump(mode="json", exclude_unset=True),
        "party": [each.model_dump(mode="json", exclude_unset=True) for each in party],
    }


@handles(requests.CopyPrepared)
@once
async def copy(connection: Connection, request: requests.CopyPrepared) -> Change:
    key, statements = await prepared.copy(
        connection.db, connection.seat.campaign, request.prepared, request.title
    )
    return statements, {"prepared": key}


@handles(requests.DeletePrepared)
@once
async def delete(connection: Connection, request: requests.DeletePrepared) -> Change:
    return (await prepared.remove(connection.db, connection.seat.campaign, request.prepared))[1], {}


@handles(requests.LaunchPrepared)
async def launch(connection: Connection, request: requests.LaunchPrepared) -> Json:
    db, campaign = connection.db, connection.seat.campaign
    cast = await Cast.read(db, campaign)
    found = await prepared.read(db, cast, request.prepared)
    found.check_cast()
    staged = Staged([*found.spec.fighters, *prepared.party_for(found.spec, cast, connection.language)], [])
    if request.tokens is not None:
        staged = await asyncio.to_thread(
            with_tokens, staged.fighters, request.tokens, cast, found.spec.ruleset
        )
    spec = found.spec.model_copy(update={"fighters": staged.fighters, "map": request.map or found.spec.map})
    try:
        started = await start_fight(connection, request, spec, request.seed)
    except Refusal as refusal:
        raise _naming_the_fighter(refusal, staged) from None
    await db.write(stored.note_launch(campaign, request.prepared, started["encounter"], time.time()))
    tokens = [each.token for each in staged.fighters if each.token]
    return started | {"tokens": tokens, "tokenless": staged.tokenless}


def _naming_the_fighter(refusal: Refusal, staged: Staged) -> Refusal:
    """The client has never seen this list of fighters, so a place in it would tell it nothing."""
    match refusal.place:
        case ("fighters", int(index), *_):
            fighter = staged.fighters[index]
            return Refusal(
                refusal.code, files_text("located", where=(fighter.name or fighter.id,), cause=refusal.text)
            )
    return refusal


@handles(requests.ImportPrepared)
@once
async def import_file(connection: Connection, request: requests.ImportPrepared) -> Change:
    try:
        content = b64decode(request.base64, validate=True)
    except ValueError:
        raise Refusal("invalid", prepared_text("error.base64"), ("base64",)) from None
    file = await asyncio.to_thread(parse_encounter, content, request.name, request.map)
    added = await prepared_files.add(connection.db, connection.seat.campaign, file, connection.language)
    return added.statements, {"prepared": added.id, "warnings": list(map(plain_text, added.warnings))}


@handles(requests.ExportPrepared)
async def export_file(connection: Connection, request: requests.ExportPrepared) -> Json:
    name, text, picture = await prepared_files.export(
        connection.db, connection.seat.campaign, request.prepared, picture_beside=True
    )
    return {"name": name, "text": text, "picture": picture and picture.file_name}


@handles(requests.Discard)
async def discard(connection: Connection, request: requests.Discard) -> None:
    campaign, command = connection.seat.campaign, connection.command(request)
    if await stored_receipt(connection.db, campaign, command) is not None:
        return
    table = await connection.table(request.encounter)
    await connection.carry_out(
        table, request, discarding.discard(table, [keep_receipt(campaign, command, {})])
    )
    await table.notice_if_discarded()
    await connection.campaign_sockets.list_encounters()
    await connection.server.cast_news.tell(campaign)
