"""The campaign's characters."""

import asyncio
from base64 import b64decode
from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from typing import TypeVar

from estoc.campaign import editing
from estoc.campaign.characters import Cast
from estoc.campaign.house_rules import Games
from estoc.engine import Refusal
from estoc.engine.lineup import Rules
from estoc.engine.refusal import within
from estoc.engine.telling import Json
from estoc.files.roster import Roster, read_roster
from estoc.files.source import FileRefusal
from estoc.store.campaigns import stored_receipt, write_once
from estoc.store.database import Conflict, Statement
from estoc.text.keys import files_text, server_text
from estoc.web.connection import Connection
from estoc.web.handlers import Handle, handles
from estoc.wire.requests import cast as requests
from estoc.wire.requests.base import Request

R = TypeVar("R", bound=Request)
Change = tuple[Sequence[Statement], Json]

NO_FILE_NAME = ""
_TRIES = 20
"""A write conflicts only if a fight has just changed the same wounds."""


def once(prepare: Callable[[Connection, R], Awaitable[Change]]) -> Handle[R]:
    """Commit what a handler prepares. A repeated request gets its first receipt."""

    @wraps(prepare)
    async def handle(connection: Connection, request: R) -> Json:
        campaign, command = connection.seat.campaign, connection.command(request)
        if (receipt := await stored_receipt(connection.db, campaign, command)) is not None:
            return receipt
        for _ in range(_TRIES):
            try:
                statements, result = await prepare(connection, request)
                receipt = await write_once(connection.db, campaign, command, statements, result)
                break
            except FileRefusal as refusal:
                raise refusal.spelled_out() from None
            except Conflict:
                continue
        else:
            raise Refusal("unavailable", server_text("contended"))
        await connection.campaign_sockets.refresh_seats()
        await connection.server.cast_news.tell(campaign)
        return receipt

    return handle


@handles(requests.ListCast)
async def list_cast(connection: Connection, request: requests.ListCast) -> Json:
    return {"characters": editing.listing(await _cast(connection), await _games(connection))}


@handles(requests.MatchCharacters)
async def match_characters(connection: Connection, request: requests.MatchCharacters) -> Json:
    cast = await _cast(connection)
    members = (cast.match(each.id, each.name) for each in request.characters)
    return {"members": [member.id if member else None for member in members]}


@handles(requests.SaveCharacters)
@once
async def save_characters(connection: Connection, request: requests.SaveCharacters) -> Change:
    games, cast = await _games(connection), await _cast(connection)
    ids = []
    for index, change in enumerate(request.characters):
        with within("characters", index):
            ids.append(editing.save(cast, games, change))
    return cast.statements, {"ids": ids}


@handles(requests.HealCharacters)
@once
async def heal_characters(connection: Connection, request: requests.HealCharacters) -> Change:
    cast = await _cast(connection)
    for character in request.characters:
        cast.heal(cast[character].id, request.ruleset)
    return cast.statements, {}


@handles(requests.DeleteCharacters)
@once
async def delete_characters(connection: Connection, request: requests.DeleteCharacters) -> Change:
    cast = await _cast(connection)
    for character in {cast[each].id for each in request.characters}:
        cast.delete(character)
    return cast.statements, {}


@handles(requests.CheckRoster)
async def check_roster(connection: Connection, request: requests.CheckRoster) -> Json:
    try:
        rules, roster = await _roster(connection, request)
        outcome, members = editing.import_roster(await _cast(connection), rules, roster)
    except FileRefusal as refusal:
        raise refusal.spelled_out() from None
    fighters = [row.form() | {"hero": each.hero} for row, each in zip(roster.rows, members, strict=True)]
    return {"fighters": fighters, "updated": outcome["updated"], "ignored": roster.ignored}


@handles(requests.ImportRoster)
@once
async def import_roster(connection: Connection, request: requests.ImportRoster) -> Change:
    rules, roster = await _roster(connection, request)
    cast = await _cast(connection)
    outcome, _ = editing.import_roster(cast, rules, roster)
    return cast.statements, outcome


async def _cast(connection: Connection) -> Cast:
    return await Cast.read(connection.db, connection.seat.campaign)


async def _games(connection: Connection) -> Games:
    return await Games.read(connection.db, connection.seat.campaign)


async def _roster(connection: Connection, request: requests.Upload) -> tuple[Rules, Roster]:
    """A big workbook takes a second or two, during which other tables must play on."""
    rules = (await _games(connection))[request.ruleset]
    return rules, await asyncio.to_thread(read_roster, content_of(request), NO_FILE_NAME, rules)


def content_of(request: requests.Upload) -> bytes | str:
    if request.text is not None and request.base64 is None:
        return request.text
    if request.base64 is not None and request.text is None:
        try:
            return b64decode(request.base64, validate=True)
        except ValueError:
            pass
    raise Refusal("invalid", files_text("error.upload"))
